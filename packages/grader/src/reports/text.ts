import type { Colours } from '@tilegames/console/display';
import { plural, printable } from '@tilegames/console/text';
import pc from 'picocolors';
import { tally, type Obstacle, type Report, type Submission } from '../results.ts';
import { describeFailure, printableLines, type FailureText } from './failure-text.ts';
import type { Row, Span } from './marks.ts';

const PLAIN = pc.createColors(false);
const SIDE_WIDTH = 36;
const SHOWN_FAILURES = 20;
const SHOWN_UNTESTED = 5;

const indent = (text: string, by = '  '): string => text.replace(/^(?=.)/gm, by);

export function formatText(report: Report, colours: Colours = PLAIN): string {
  const [only] = report.submissions;
  return `${report.isClass ? formatClass(report, colours) : formatOne(only!, report, colours)}\n`;
}

export function formatObstacle({ summary, output }: Obstacle): string {
  return printable(summary) + (output ? `\n${indent(printableLines(output))}` : '');
}

export function formatFailure(failure: FailureText, colours: Colours = PLAIN): string {
  const { heading, rule, summary, facts, notes, stderr, reproduce } = failure;
  const { bold, dim, red, yellow } = colours;
  const blocks = [
    facts.map(([label, value]) => `${dim(label.padEnd(10))} ${value}`).join('\n'),
    formatSides(failure, colours),
    stderr && `${dim('Standard error')}\n${indent(stderr)}`,
    notes.map((note) => yellow(note)).join('\n'),
    `${dim('Reproduce ')} ${reproduce}`,
  ];
  const top = `${red(bold(`✗ ${heading}:`))} ${bold(summary)}${rule ? `\n  The rule: ${rule}` : ''}`;
  return [top, ...blocks.filter(Boolean).map((block) => indent(block))].join('\n\n');
}

const widthOf = (spans: readonly Span[]): number =>
  spans.reduce((sum, { text }) => sum + text.length, 0);

/** Side by side if they fit, and otherwise one above the other. Carets mark without colour too. */
function formatSides({ rows, sides }: FailureText, colours: Colours): string {
  if (rows.length === 0) return '';
  const paints = [colours.green, colours.red] as const;
  const draw = (row: Row, side: 0 | 1): [line: string, carets: string] => [
    row[side]
      .map(({ text, marked }) => (marked ? colours.inverse(paints[side](text)) : text))
      .join(''),
    row[side].map(({ text, marked }) => (marked ? '^' : ' ').repeat(text.length)).join(''),
  ];
  // Under a whole line that the other side lacks, carets would add nothing.
  const pointed = (row: Row): boolean =>
    !colours.isColorSupported &&
    row.every((spans) => spans.length > 0) &&
    row.flat().some(({ marked }) => marked);

  const width = Math.max(sides[0].length, ...rows.map(([expected]) => widthOf(expected)));
  if (width > SIDE_WIDTH || rows.some(([, actual]) => widthOf(actual) > 2 * SIDE_WIDTH - width)) {
    const block = (side: 0 | 1): string => {
      const lines = rows.flatMap((row) => {
        const [line, carets] = draw(row, side);
        return row[side].length
          ? [line, ...(pointed(row) && carets.trim() ? [carets.trimEnd()] : [])]
          : [];
      });
      return `${colours.dim(sides[side])}\n${indent(lines.join('\n') || '(nothing)')}`;
    };
    return `${block(0)}\n${block(1)}`;
  }
  const bar = colours.dim(' │ ');
  const lines = rows.flatMap((row) => {
    const [left, right] = [draw(row, 0), draw(row, 1)];
    const gap = ' '.repeat(width - widthOf(row[0])) + bar;
    return [left[0] + gap + right[0], ...(pointed(row) ? [left[1] + gap + right[1]] : [])];
  });
  return [colours.dim(`${sides[0].padEnd(width)} │ ${sides[1]}`), ...lines]
    .map((line) => line.trimEnd())
    .join('\n');
}

function namesOf({ rules }: Submission, status: string): string {
  return printable(rules.flatMap((rule) => (rule.status === status ? [rule.name] : [])).join(', '));
}

function formatOne(submission: Submission, report: Report, colours: Colours): string {
  const { failures, obstacle, cases } = submission;
  const hidden = failures.length - SHOWN_FAILURES;
  const ran = cases.some(({ status }) => status !== 'not-run');
  const untested = ran && namesOf(submission, 'untested');
  return [
    ...failures
      .slice(0, SHOWN_FAILURES)
      .map((failure) => formatFailure(describeFailure(failure, submission, report), colours)),
    hidden > 0 && `… and ${plural(hidden, 'more cause')}, which the other formats list.`,
    obstacle && `${colours.red(colours.bold('✗'))} ${formatObstacle(obstacle)}`,
    untested && `Not tested, as the program went wrong before it came to them: ${untested}`,
    formatTotals(report, colours),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The last line of a report. */
export function formatTotals({ isClass, submissions }: Report, colours: Colours): string {
  const tallies = submissions.map(tally);
  const clean = tallies.filter(({ failed }) => failed === 0).length;
  const paint = clean === tallies.length ? colours.green : colours.red;
  if (isClass)
    return paint(`${clean} of ${plural(tallies.length, 'submission')} passed every case.`);

  const { passed, score, maxScore } = tallies[0]!;
  const { cases } = submissions[0]!;
  const labels = {
    failed: 'failed',
    crashed: 'crashed',
    timeout: 'timed out',
    'output-limit': 'printed too much',
    'not-run': 'not run',
  };
  const rest = Object.entries(labels).flatMap(([wanted, label]) => {
    const count = cases.filter(({ status }) => status === wanted).length;
    return count ? [`, ${count} ${label}`] : [];
  });
  return paint(
    `${passed} of ${plural(cases.length, 'case')} passed${rest.join('')}. Score: ${score} of ${maxScore}.`,
  );
}

/** Names the points that a row of a class has lost besides its broken rules. */
function untestedAside(submission: Submission): string {
  const count = submission.rules.filter(({ status }) => status === 'untested').length;
  if (count === 0) return '';
  const which = count > SHOWN_UNTESTED ? plural(count, 'rule') : namesOf(submission, 'untested');
  return ` (not tested: ${which})`;
}

function formatClass(report: Report, colours: Colours): string {
  const names = report.submissions.map(({ name }) => printable(name));
  const width = Math.min(
    40,
    names.reduce((most, name) => Math.max(most, name.length), 10),
  );
  const lines = report.submissions.map((submission, index) => {
    const { passed, failed, score, maxScore } = tally(submission);
    const { obstacle, failures } = submission;
    const causes = failures.map(({ rule, finding }) => printable(rule ?? finding.summary));
    const lost = obstacle
      ? indent(formatObstacle(obstacle), '    ').trimStart()
      : [...new Set(causes)].slice(0, 8).join(', ') + untestedAside(submission);
    const figures = `${score}/${maxScore}`.padStart(7) + `${passed}/${passed + failed}`.padStart(9);
    const paint = failed ? colours.red : colours.green;
    return `${paint(failed ? '✗' : '✓')} ${names[index]!.padEnd(width)}${figures}  ${lost}`.trimEnd();
  });
  const head = colours.dim(`  ${'Submission'.padEnd(width)}  Score    Cases  Broken`);
  return [head, ...lines, '', formatTotals(report, colours)].join('\n');
}
