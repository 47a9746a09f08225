import type { Colours } from '@tilegames/console/display';
import { plural, printable } from '@tilegames/console/text';
import stringWidth from 'string-width';
import {
  firstOf,
  hasMarks,
  isFaultless,
  markOf,
  namesOf,
  tally,
  type CaseResult,
  type CaseStatus,
  type Mark,
  type Obstacle,
  type Report,
  type Submission,
} from '../model/results.ts';
import { describeFailure, printableLines } from './failure-text.ts';
import { formatFailure, indent, pad, PLAIN } from './terminal.ts';

const SHOWN_FAILURES = 20;
const SHOWN_BROKEN = 8;
const SHOWN_UNTESTED = 5;
const NAME_WIDTH = 40;
const HEADINGS = {
  name: 'Submission',
  score: 'Score',
  cases: 'Cases',
  mark: 'Mark',
  lost: 'Broken',
};

/** How cases that did not pass are counted, where that is not just by their status. */
const LABELS: Readonly<Partial<Record<CaseStatus, string>>> = {
  timeout: 'timed out',
  'output-limit': 'printed too much',
  'not-run': 'not run',
};

export function formatText(report: Report, colours: Colours = PLAIN): string {
  if (report.isClass) return `${formatClass(report, colours)}\n`;
  return `${formatOne(firstOf(report), report, report.warnings, colours)}\n`;
}

/** A student's feedback, for a course system that shows only plain text. */
export function formatStudentText(report: Report): string {
  const { name, mark } = firstOf(report);
  const sum = mark && sumOf(mark).map(([label, amount]) => printable(`${label}: ${amount}`));
  const comment = mark?.comment && `Comment:\n${indent(printableLines(mark.comment))}`;
  const paragraphs = [printable(`${report.title}: ${name}`), sum?.join('\n'), comment];
  return [...paragraphs.filter(Boolean), formatText(report)].join('\n\n');
}

/** The lines of a mark's sum, with its result. */
export function sumOf({ steps, final, outOf }: Mark): Mark['steps'] {
  return [...steps, ['Mark', final === undefined ? 'not final yet' : `${final} of ${outOf}`]];
}

/** The paragraphs on what did not stop the grading: warnings, and what was done to the submission. */
export function formatRemarks(
  {
    notes = [],
    doubts = [],
    buildWarnings,
  }: Pick<Submission, 'notes' | 'doubts' | 'buildWarnings'>,
  warnings: readonly string[],
): string[] {
  return [
    warnings.map((warning) => `Warning: ${printable(warning)}`).join('\n'),
    doubts.map((doubt) => `Needs a look: ${printable(doubt)}`).join('\n'),
    notes.map((note) => `Note: ${printable(note)}`).join('\n'),
    buildWarnings ? `The compiler warned:\n${indent(printableLines(buildWarnings))}` : '',
  ].filter(Boolean);
}

export function formatObstacle({ summary, output }: Obstacle): string {
  return printable(summary) + (output ? `\n${indent(printableLines(output))}` : '');
}

function formatOne(
  submission: Submission,
  report: Report,
  warnings: readonly string[],
  colours: Colours,
): string {
  const { failures, obstacle, cases } = submission;
  const unshown = failures.length - SHOWN_FAILURES;
  const ran = cases.some(({ status }) => status !== 'not-run');
  const untested = ran && printable(namesOf(submission, 'untested').join(', '));
  return [
    ...formatRemarks(submission, warnings).map((remark) => colours.yellow(remark)),
    ...failures
      .slice(0, SHOWN_FAILURES)
      .map((failure) => formatFailure(describeFailure(failure, submission, report), colours)),
    unshown > 0 && `… and ${plural(unshown, 'more cause')}, which the other formats list.`,
    obstacle && `${colours.red(colours.bold('✗'))} ${formatObstacle(obstacle)}`,
    untested && `Not tested, as the runs do not show whether they are kept: ${untested}`,
    formatScore(submission, colours),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Such as `2 failed` and `1 timed out`. */
function countByStatus(cases: readonly CaseResult[]): string[] {
  const statuses = cases.map(({ status }) => status).filter((status) => status !== 'passed');
  return [...new Set(statuses)]
    .sort((a, b) => Number(b === 'failed') - Number(a === 'failed'))
    .map(
      (each) => `${statuses.filter((status) => status === each).length} ${LABELS[each] ?? each}`,
    );
}

function formatScore(submission: Submission, colours: Colours): string {
  const { passed, failed, score, maxScore } = tally(submission);
  const counts = [
    `${passed} of ${plural(passed + failed, 'case')} passed`,
    ...countByStatus(submission.cases),
  ];
  const paint = isFaultless(submission) ? colours.green : colours.red;
  const cases = passed + failed > 0 ? `${counts.join(', ')}. ` : '';
  return paint(`${cases}Score: ${score} of ${maxScore}.`);
}

/** The last line of a report. */
export function formatTotals(report: Report, colours: Colours): string {
  if (!report.isClass) return formatScore(firstOf(report), colours);
  let [count, clean, isAllCases] = [0, 0, firstOf(report).cases.length > 0];
  for (const submission of report.submissions) {
    count++;
    clean += Number(isFaultless(submission));
    isAllCases &&= isFaultless(submission) || tally(submission).failed > 0;
  }
  const paint = clean === count ? colours.green : colours.red;
  const feat = isAllCases ? 'passed every case' : 'kept every rule';
  return paint(`${clean} of ${plural(count, 'submission')} ${feat}.`);
}

/** Accounts for every point that a row of a class has lost. */
function formatLosses(submission: Submission): string {
  const { obstacle, cases } = submission;
  if (obstacle) return indent(formatObstacle(obstacle), '    ').trimStart();
  const broken = [...(submission.penalties ?? []), ...namesOf(submission, 'broken')];
  const untested = namesOf(submission, 'untested');
  const more = broken.length > SHOWN_BROKEN ? ` and ${broken.length - SHOWN_BROKEN} more` : '';
  // A crash that no rule is blamed for would otherwise pass for wrong output.
  const unexplained = cases.filter(
    ({ status, failure }) => status !== 'failed' && failure && !failure.rule,
  );
  const which =
    untested.length > SHOWN_UNTESTED ? plural(untested.length, 'rule') : untested.join(', ');
  const asides = [which && `not tested: ${which}`, ...countByStatus(unexplained)].filter(Boolean);
  const aside = asides.map((each) => ` (${each})`).join('');
  return printable(broken.slice(0, SHOWN_BROKEN).join(', ') + more + aside).trimStart();
}

function formatClass(report: Report, colours: Colours): string {
  const withMarks = hasMarks(report);
  const rows = Array.from(report.submissions, (submission) => {
    const { passed, failed, score, maxScore } = tally(submission);
    return {
      sign: isFaultless(submission) ? colours.green('✓') : colours.red('✗'),
      name: printable(submission.name) + (submission.late ? ' (late)' : ''),
      score: `${score}/${maxScore}`,
      cases: passed + failed > 0 ? `${passed}/${passed + failed}` : '–',
      mark: String(markOf(submission) ?? '–'),
      lost: formatLosses(submission),
      doubts: (submission.doubts ?? []).map((doubt) => `\n    Needs a look: ${printable(doubt)}`),
      // Whoever asks for some students by name wants to see their failures.
      inFull: report.outOf !== undefined && formatOne(submission, report, [], colours),
    };
  });
  const widest = (column: 'name' | 'score' | 'cases' | 'mark', least: number): number =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[column])), least);
  const nameWidth = Math.min(NAME_WIDTH, widest('name', 10));
  const [scoreWidth, casesWidth] = [widest('score', 5) + 2, widest('cases', 7) + 2];
  const markWidth = widest('mark', 4) + 2;
  const line = ({ name, score, cases, mark, lost }: typeof HEADINGS): string =>
    `${pad(name, nameWidth)}${score.padStart(scoreWidth)}${cases.padStart(casesWidth)}${withMarks ? mark.padStart(markWidth) : ''}  ${lost}`.trimEnd();

  const table = [
    colours.dim(`  ${line(HEADINGS)}`),
    ...rows.map((row) => `${row.sign} ${line(row)}${row.doubts.join('')}`),
  ];
  return [
    ...(report.alert === undefined ? [] : [colours.bold(colours.yellow(printable(report.alert)))]),
    ...rows.flatMap(({ name, inFull }) =>
      inFull ? `${colours.bold(name)}\n\n${indent(inFull)}` : [],
    ),
    table.join('\n'),
    ...formatRemarks({}, report.warnings).map((remark) => colours.yellow(remark)),
    formatTotals(report, colours),
  ].join('\n\n');
}
