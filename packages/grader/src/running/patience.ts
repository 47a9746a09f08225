// How long to wait for a program, and when to stop giving it cases.
import { inputOf, outputOf } from '@tilegames/conformance';
import type { Attempt, Case } from '../assignment.ts';
import type { Options } from '../options.ts';
import { badEnding } from './ending.ts';
import { mapInPool } from './pool.ts';
import type { Run } from './run.ts';
import type { Runner } from './runner.ts';

/** After this many time-outs, a program is taken for one that hangs. */
const MAX_TIMEOUTS = 3;
const MIN_SECONDS = 1;

export function secondsFor(testCase: Case, timeout: number): number {
  return timeout + (testCase.assignment?.pauses?.(testCase) ?? 0);
}

/** Runs one program on cases, and learns as it goes how long a run is worth waiting for. */
export class Patience {
  readonly #runner: Runner;
  readonly #options: Pick<Options, 'timeout' | 'jobs'>;
  #timeouts = 0;
  #slowest = 0;
  /** Whether any run has ended by itself, among the cases with input and those without. */
  readonly #ended = { withInput: false, without: false };

  constructor(runner: Runner, options: Pick<Options, 'timeout' | 'jobs'>) {
    this.#runner = runner;
    this.#options = options;
  }

  /** Gives what `keep` makes of each run, in the order of the cases. One that is not run has nothing. */
  async runAll<Kept>(
    cases: readonly Case[],
    keep: (attempt: Attempt) => Kept,
  ): Promise<(Kept | undefined)[]> {
    const kept = new Map<Case, Kept>();
    await mapInPool(variedFirst(cases), this.#options.jobs, async (testCase) => {
      const run = await this.#run(testCase);
      if (run) kept.set(testCase, keep({ case: testCase, run }));
    });
    return cases.map((testCase) => kept.get(testCase));
  }

  async #run(testCase: Case): Promise<Run | undefined> {
    const kind = inputOf(testCase).trim() ? 'withInput' : 'without';
    const hangs = this.#timeouts >= MAX_TIMEOUTS;
    if (hangs && !this.#ended[kind] && !this.#ended.withInput) return undefined;

    // The cases of an assignment are all small, so one that takes ten times any other has hung.
    const { timeout } = this.#options;
    const brief = Math.min(timeout, Math.max(MIN_SECONDS, 10 * this.#slowest));
    const seconds = secondsFor(testCase, hangs && testCase.assignment ? brief : timeout);
    const run = await this.#runner(testCase, { seconds, unbuffered: hangs });
    if (run.end === 'timeout') {
      this.#timeouts++;
    } else {
      this.#ended[kind] = true;
      this.#slowest = Math.max(this.#slowest, run.seconds - secondsFor(testCase, 0));
    }
    const cutShort = run.end !== 'output-limit' && badEnding(run) !== undefined;
    const mayLackOutput = cutShort && !hangs && run.stdout !== outputOf(testCase);
    return mayLackOutput ? this.#recover(testCase, run, brief) : run;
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
