// The verdict on one case: what its output got wrong, together with how its run ended.
import { inputOf, outputOf } from '@tilegames/transcript';
import { quote } from '@tilegames/console/text';
import type { Attempt, Case, Compare } from '../model/assignment.ts';
import { badEnding, crashOf, erredEarlier, isBinary, stderrExcerpt } from '../running/ending.ts';
import type { RunResult } from '../model/run.ts';
import { excerpt } from './excerpt.ts';
import type { Comparison, Finding, Match } from '../model/finding.ts';
import type { Spacing } from '../model/options.ts';
import type { CaseStatus } from '../model/results.ts';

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
const MAX_TYPED = 200;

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
    typed: finding.typed?.slice(-MAX_TYPED),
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
  if (comparison.findings[0]!.rule || !(silent || binary)) return comparison;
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

/** Adds how the run ended: as a finding of its own, unless an earlier one explains it. */
function withEnding(
  testCase: Case,
  run: RunResult,
  comparison: Comparison,
  ending?: string,
): Finding[] {
  const { findings, derailed, endRule } = comparison;
  const last = findings.at(-1);
  if (derailed) return last ? [...findings.slice(0, -1), explain(last, testCase, run, ending)] : [];

  const isEarlier = ending !== undefined && erredEarlier(run);
  const rule = isEarlier ? undefined : endRule;
  const typed = inputOf(testCase).split('\n').filter(Boolean);
  const atEnd = (kind: string, summary: string, notes: string[] = []): Finding[] => [
    ...findings,
    {
      rule,
      cause: `${rule ?? 'any'}:${kind}`,
      summary,
      typed,
      notes,
      ...NO_TEXTS,
    },
  ];
  if (isEarlier) return atEnd('checker', `The program printed all of its output, but ${ending}.`);
  if (ending) return atEnd(run.end, `After the last of its output, the program ${ending}.`);
  if (run.exitCode !== testCase.exitCode) {
    return atEnd(
      'code',
      `The exit code is ${String(run.exitCode)}, and should be ${testCase.exitCode}.`,
      testCase.exitCode === 0 && !CHOSEN_CODES.includes(run.exitCode) ? [VOID_MAIN] : [],
    );
  }
  const lacking = testCase.stderr.find((text) => !run.stderr.includes(text));
  return lacking ? atEnd('stderr', `Standard error lacks ${quote(lacking)}.`) : [...findings];
}

function explain(finding: Finding, testCase: Case, run: RunResult, ending?: string): Finding {
  const notes = [...(finding.notes ?? [])];
  const unread = run.read === 'nothing' && inputOf(testCase).trim() !== '';
  if (unread && !crashOf(run)) notes.push('The program never read its input.');
  if (!ending) return { ...finding, notes };

  if (!finding.stops) {
    // A finding that comes with advice needs nothing added about what it led to.
    if (finding.notes?.length) return { ...finding, notes };
    const ranOut = run.read === 'all' && run.end !== 'exit' && inputOf(testCase) !== '';
    notes.push(`Later, ${ranOut ? 'at the end of its input, ' : ''}the program ${ending}.`);
    return { ...finding, notes };
  }
  if (run.incomplete) {
    notes.push('Output that was still in a buffer is lost. In C, fflush(stdout) sends it on.');
  }
  return {
    ...finding,
    cause: testCase.assignment?.diagnose ? finding.cause : `stops:${run.end}:${run.signal ?? ''}`,
    summary: `The program ${ending}${run.stdout ? '' : ', and printed nothing'}.`,
    notes,
  };
}
