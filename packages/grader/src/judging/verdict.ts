// The verdict on one case: what its output got wrong, together with how its run ended.
import { inputOf, outputOf } from '@tilegames/transcript';
import { quote } from '@tilegames/console/text';
import type { Attempt, Case, Compare } from '../model/assignment.ts';
import { badEnding, crashOf, erredEarlier, isBinary, stderrExcerpt } from '../running/ending.ts';
import type { RunResult } from '../model/run.ts';
import { LATER_CRASH } from './blame.ts';
import { excerpt } from './excerpt.ts';
import type { Blame, Comparison, Finding, Match, Penalty } from '../model/finding.ts';
import type { Spacing } from '../model/options.ts';
import type { CaseStatus } from '../model/results.ts';
import { lineByLine, placeAfter } from './turns.ts';

/** All that is kept of a run. Its size does not depend on how much the program printed. */
export interface Verdict extends Required<Pick<Comparison, 'findings' | 'tested'>> {
  readonly case: Case;
  readonly status: CaseStatus;
  readonly seconds: number;
  /** The strictest `--match` under which a failed case would pass. */
  readonly passesWith?: Spacing | undefined;
  /** The end of what a failed run printed on standard error. */
  readonly stderr?: string;
}

const NO_TEXTS = { expected: '', actual: '' };

/** The exit codes that people write themselves. Any other is likely to be an accident. */
const CHOSEN_CODES: readonly (number | null)[] = [1, 2, 255];
const VOID_MAIN =
  'In C, main has to be declared int and return 0: a void main exits with any code.';

export function notRun(testCase: Case): Verdict {
  return { case: testCase, status: 'not-run', seconds: 0, findings: [], tested: [] };
}

export function judge(attempt: Attempt, compare: Compare, match: Match): Verdict {
  const { case: testCase, run } = attempt;
  const comparison = compareIfText(attempt, compare, match);
  const { tested = [] } = comparison;
  const ending = badEnding(run, testCase.exitCode) ?? earlyExit(testCase, run, comparison);
  const findings = withEnding(testCase, run, comparison, ending);
  if (findings.length === 0)
    return { case: testCase, status: 'passed', seconds: run.seconds, findings, tested };

  const passes = (spacing: Spacing): boolean =>
    withEnding(testCase, run, compareIfText(attempt, compare, { ...match, spacing })).length === 0;
  const couldPass = !ending && match.spacing !== 'words' && passes('words');
  const passesWith = couldPass ? (passes('trim') ? 'trim' : 'words') : undefined;
  const kept = findings.map((finding) => ({
    ...finding,
    ...excerpt(finding.expected, finding.actual),
  }));
  const stderr = stderrExcerpt(run);
  return {
    case: testCase,
    status: run.end === 'exit' || run.end === 'cap' ? (ending ? 'crashed' : 'failed') : run.end,
    seconds: run.seconds,
    tested,
    passesWith,
    // A copy, since a slice of a string keeps the whole of it alive.
    ...structuredClone({ findings: kept, stderr }),
  };
}

function compareIfText(attempt: Attempt, compare: Compare, match: Match): Comparison {
  const { case: testCase, run } = attempt;
  const comparison = compare(attempt, match);
  if (comparison.findings.length === 0) return comparison;
  const silent = !run.stdout && outputOf(testCase) !== '' && !testCase.assignment?.diagnose;
  const binary = isBinary(run.stdout) && !isBinary(outputOf(testCase));
  // There is no line to point at in such output.
  const { rule } = comparison.findings[0]!;
  if (!(silent || binary) || (rule && testCase.assignment?.diagnose)) return comparison;
  const finding: Finding = {
    cause: silent ? 'silence' : 'binary',
    summary: silent ? 'The program printed nothing.' : 'The program printed binary data, not text.',
    expected: outputOf(testCase).split('\n', 4).join('\n'),
    actual: run.stdout.slice(0, 24),
    stops: silent,
  };
  return { findings: [finding], derailed: true };
}

function earlyExit(
  { exitCode }: Case,
  run: RunResult,
  { findings }: Comparison,
): string | undefined {
  const gaveUp = run.exitCode && run.exitCode !== exitCode && findings.at(-1)?.stops;
  return gaveUp ? `gave up with exit code ${run.exitCode}` : undefined;
}

/** Adds how the run ended. A crash is always a finding of its own. */
function withEnding(
  testCase: Case,
  run: RunResult,
  comparison: Comparison,
  ending?: string,
): Finding[] {
  const { findings, derailed, ending: { rule, suspects } = {} } = comparison;
  const last = findings.at(-1);
  if (derailed)
    return last ? [...findings.slice(0, -1), ...addEndingTo(last, testCase, run, ending)] : [];

  const atEnd = (blame: Blame, summary: string, notes: string[] = []): Finding[] => [
    ...findings,
    { ...blame, summary, notes, ...placeAtEnd(testCase, run), ...NO_TEXTS },
  ];
  if (ending && erredEarlier(run)) {
    const summary = `The program printed all of its output, but ${ending}.`;
    return atEnd({ penalty: 'crash', cause: ':crash' }, summary);
  }
  if (ending) {
    const blame = { rule, suspects, penalty: penaltyFor(run), cause: causeFor(run, rule) };
    return atEnd(blame, `After the last of its output, the program ${ending}.`);
  }
  const blame = { rule, suspects, penalty: 'ending' } as const;
  if (run.exitCode !== testCase.exitCode) {
    return atEnd(
      { ...blame, cause: `${rule ?? ''}:exit code` },
      `The exit code is ${String(run.exitCode)}, and should be ${testCase.exitCode}.`,
      testCase.exitCode === 0 && !CHOSEN_CODES.includes(run.exitCode) ? [VOID_MAIN] : [],
    );
  }
  const lacking = testCase.stderr.find((text) => !run.stderr.includes(text));
  if (!lacking) return [...findings];
  return atEnd(
    { ...blame, cause: `${rule ?? ''}:stderr` },
    `Standard error lacks ${quote(lacking)}.`,
  );
}

function penaltyFor(run: RunResult): Penalty {
  if (run.end === 'timeout' || run.end === 'output-limit') return 'hang';
  return run.end === 'cap' || crashOf(run) ? 'crash' : 'ending';
}

const causeFor = (run: RunResult, rule = ''): string => `${rule}:${penaltyFor(run)}`;

function placeAtEnd(testCase: Case, run: RunResult): Pick<Finding, 'typed' | 'before'> {
  const { typed, before = '' } = placeAfter(
    lineByLine(run.turns ?? testCase.dialogue).slice(0, -1),
  );
  const last = lineByLine(run.turns ?? []).at(-1)!.output;
  return { typed, before: run.turns && excerpt(before + last, before + last).actual };
}

/** The finding at which a run derailed, and what its ending adds to that. */
function addEndingTo(finding: Finding, testCase: Case, run: RunResult, ending?: string): Finding[] {
  const notes = [...(finding.notes ?? [])];
  const unread = run.read === 'nothing' && inputOf(testCase).trim() !== '';
  if (unread && !crashOf(run)) notes.push('The program never read its input.');
  if (!ending) return [{ ...finding, notes }];

  const { rule } = finding;
  const penalty = penaltyFor(run);
  if (finding.stops) {
    if (run.incomplete)
      notes.push('Output that was still in a buffer is lost. In C, fflush(stdout) sends it on.');
    // Wrong output elsewhere does not excuse a crash or a hang. Only the same ending from an earlier cause does.
    const yieldsTo = finding.yieldsTo?.map((cause) =>
      cause.endsWith(':crash') ? cause : causeFor(run, cause),
    );
    const summary = `The program ${ending}${run.stdout ? '' : ', and printed nothing'}.`;
    return [{ ...finding, penalty, cause: causeFor(run, rule), yieldsTo, summary, notes }];
  }
  // A program that has left its case may well run out of input, and nothing says what it should do then.
  const ranOut = run.read === 'all' && inputOf(testCase) !== '' && run.signal === null;
  if (penalty === 'crash' && !ranOut) {
    const summary = `After an earlier mistake, the program ${ending}.`;
    const crash = {
      penalty,
      cause: LATER_CRASH,
      indirect: true,
      summary,
    };
    return [
      { ...finding, notes },
      { ...crash, ...placeAtEnd(testCase, run), ...NO_TEXTS },
    ];
  }
  // A finding that comes with advice needs nothing added about what it led to.
  if (!finding.notes?.length)
    notes.push(`Later, ${ranOut ? 'at the end of its input, ' : ''}the program ${ending}.`);
  return [{ ...finding, notes }];
}
