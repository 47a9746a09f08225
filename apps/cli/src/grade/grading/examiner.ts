import { inputOf } from '@tilegames/conformance';
import type { Case } from '../case.ts';
import type { Match } from '../judging/match.ts';
import { judge, notRun, type Verdict } from '../judging/verdict.ts';
import { mapInPool } from '../running/pool.ts';
import type { Run, Runner } from '../running/run.ts';

/** The time-outs that a program is allowed before it is taken for one that hangs. */
const PATIENCE = 3;
const MIN_SECONDS = 1;

export interface Terms {
  readonly match: Match;
  /** Seconds for each case, besides the pauses that its assignment allows. */
  readonly timeout: number;
  readonly jobs: number;
}

export function secondsFor(testCase: Case, timeout: number): number {
  return timeout + (testCase.assignment?.pauses(testCase) ?? 0);
}

/** Puts cases to one program, and learns as it goes how long that is worth waiting for. */
export class Examiner {
  readonly #runner: Runner;
  readonly #terms: Terms;
  #timeouts = 0;
  #slowest = 0;
  /** Whether any run has ended by itself, among the cases with input and those without. */
  readonly #ended = { withInput: false, without: false };

  constructor(runner: Runner, terms: Terms) {
    this.#runner = runner;
    this.#terms = terms;
  }

  async examineAll(cases: readonly Case[], onCase?: () => void): Promise<Verdict[]> {
    const verdicts = new Map<Case, Verdict>();
    await mapInPool(variedFirst(cases), this.#terms.jobs, async (testCase) => {
      verdicts.set(testCase, await this.examine(testCase));
      onCase?.();
    });
    return cases.map((testCase) => verdicts.get(testCase)!);
  }

  async examine(testCase: Case): Promise<Verdict> {
    const kind = inputOf(testCase).trim() ? 'withInput' : 'without';
    const hangs = this.#timeouts >= PATIENCE;
    if (hangs && !this.#ended[kind] && !this.#ended.withInput) return notRun(testCase);

    // The games of an assignment are all small, so one that takes ten times any other has hung.
    const { timeout, match } = this.#terms;
    const brief = Math.min(timeout, Math.max(MIN_SECONDS, 10 * this.#slowest));
    const seconds = secondsFor(testCase, hangs && testCase.assignment ? brief : timeout);
    const run = await this.#runner(testCase, { seconds, unbuffered: hangs });
    if (run.end === 'timeout') {
      this.#timeouts++;
    } else {
      this.#ended[kind] = true;
      this.#slowest = Math.max(this.#slowest, run.seconds - secondsFor(testCase, 0));
    }
    const verdict = judge(testCase, run, match);
    const cutShort = verdict.findings.length > 0 && (run.signal ?? run.end === 'timeout');
    return !hangs && (cutShort || verdict.status === 'crashed')
      ? judge(testCase, await this.#recover(testCase, run, brief), match)
      : verdict;
  }

  /** C holds back what it prints to a pipe, and a crash loses it. A second run shows how far it got. */
  async #recover(testCase: Case, run: Run, brief: number): Promise<Run> {
    const seconds =
      run.end === 'timeout' ? secondsFor(testCase, brief / 2) : 2 * run.seconds + brief;
    const { stdout } = await this.#runner(testCase, { seconds, unbuffered: true });
    return stdout.startsWith(run.stdout) ? { ...run, stdout } : run;
  }
}

/** The first case of each rule, then the second of each, so that early time-outs say the most. */
function variedFirst(cases: readonly Case[]): Case[] {
  const seen = new Map<string | undefined, number>();
  return cases
    .map((testCase) => {
      const rank = seen.get(testCase.rule) ?? 0;
      seen.set(testCase.rule, rank + 1);
      return { testCase, rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ testCase }) => testCase);
}
