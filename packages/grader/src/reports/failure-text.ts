// What every report says about a failure, as plain text that is safe to show.
import { stripVTControlCharacters } from 'node:util';
import { plural, printable } from '@tilegames/console/text';
import { linesOf } from '../model/lines.ts';
import type { Failure, Report, Submission } from '../model/results.ts';
import { markDifferences, type Row } from './differences.ts';
import { shell } from './shells.ts';

const SHOWN_LINES = 24;
const SHOWN_CASES = 4;

export interface FailureText {
  readonly heading: string;
  readonly rule: string | undefined;
  readonly summary: string;
  /** Where it happened. */
  readonly facts: readonly (readonly [label: string, value: string])[];
  /** What a terminal showed before the lines that the sides have. */
  readonly before: string;
  /** The headings of the two sides. */
  readonly sides: readonly [string, string];
  readonly rows: readonly Row[];
  readonly notes: readonly string[];
  readonly stderr: string;
  readonly reproduce: string | undefined;
}

/** Lines of a program's own words, without their colours, and with nothing a terminal would obey. */
export function printableLines(text: string): string {
  return stripVTControlCharacters(text)
    .split(/\r?\n/)
    .map((line) => printable(line.replaceAll('\t', '    ')))
    .join('\n');
}

export function describeFailure(
  failure: Failure,
  submission: Submission,
  report: Report,
): FailureText {
  const { rule, cases, example, finding, passesWith } = failure;
  const { turn, typed = [], file } = finding;
  const others = cases.filter((name) => name !== example.name);
  const more = others.length > SHOWN_CASES ? ` and ${others.length - SHOWN_CASES} more` : '';
  const lines = typed.slice(-SHOWN_LINES).map((line) => `${line.slice(0, 80)}↵`);
  const name = example.name + (example.hidden ? ' (hidden)' : '');
  const facts: Record<string, string | undefined> = {
    // A source rule or a check has no case.
    Case: cases.length > 0 ? [name, example.title].filter(Boolean).join(': ') : undefined,
    Arguments: shell.format(example.args),
    Turn: turn === 0 ? 'before anything is typed' : turn?.toString(),
    Typed: (typed.length > SHOWN_LINES ? '… ' : '') + lines.join(' '),
    'Also in': others.slice(0, SHOWN_CASES).join(', ') + more,
  };
  const looser = passesWith
    ? [`With --match ${passesWith}, ${others.length ? 'these cases' : 'this case'} would pass.`]
    : [];
  // The line that led to the wrong turn stands at the top of both sides.
  const shown = linesOf(finding.before ?? '');
  const answer = (file ?? !(finding.expected || finding.actual)) ? '' : (shown.pop() ?? '');
  const where = file ? ` ${printable(file)}` : '';
  return {
    heading: printable(
      rule ?? (others.length ? plural(cases.length, 'case') : `case ${example.name}`),
    ),
    rule: failure.ruleText && printable(failure.ruleText),
    summary: printable(finding.summary),
    facts: Object.entries(facts).flatMap(([label, value]) =>
      value ? [[label, printable(value)] as const] : [],
    ),
    sides: [`Expected${where}`, `Actual${where}`],
    before: printableLines(shown.join('').trimEnd()),
    rows: [
      ...markDifferences(answer, answer),
      ...markDifferences(finding.expected, finding.actual, finding.match),
    ],
    notes: [...(finding.notes ?? []), ...looser].map(printableLines),
    stderr: printableLines(failure.stderr),
    reproduce: report.reproduce(submission, failure),
  };
}
