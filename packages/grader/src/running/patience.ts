// How long to wait for a program, and when to stop giving it cases.
import { inputOf, outputOf } from '@tilegames/transcript';
import type { Attempt, Case } from '../model/assignment.ts';
import type { Options } from '../model/options.ts';
import { wasCutShort } from './ending.ts';
import { Pace } from './pace.ts';
import { mapInPool } from './pool.ts';
import type { RunResult } from '../model/run.ts';
import type { Runner } from './runner.ts';

/** After this many time-outs, a program is taken for one that hangs. */
const MAX_TIMEOUTS = 3;
const MIN_SECONDS = 1;
/** The cases that a program which sleeps is given at a time. */
const WHILE_ASLEEP = 16;

export function secondsFor(testCase: Case, timeout: number): number {
  return timeout + (testCase.assignment?.pauses?.(testCase) ?? 0);
}

/** Runs one program on cases, and learns as it goes how long a run is worth waiting for. */
export class Patience {
  readonly #runner: Runner;
  readonly #options: Pick<Options, 'timeout' | 'jobs'>;
  readonly #pace = new Pace();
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
    const width = (): number => Math.max(this.#options.jobs, this.#pace.sleeps ? WHILE_ASLEEP : 0);
    await mapInPool(tellingFirst(cases), width, async (testCase) => {
      const run = await this.#run(testCase);
      if (run) kept.set(testCase, keep({ case: testCase, run }));
    });
    return cases.map((testCase) => kept.get(testCase));
  }

  async #run(testCase: Case): Promise<RunResult | undefined> {
    const kind = inputOf(testCase).trim() ? 'withInput' : 'without';
    const hangs = this.#timeouts >= MAX_TIMEOUTS;
    if (hangs && !this.#ended[kind] && !this.#ended.withInput) return undefined;

    // The cases of an assignment are all small, so one that takes ten times any other has hung.
    const { timeout } = this.#options;
    const brief = Math.min(timeout, Math.max(MIN_SECONDS, 10 * this.#slowest));
    const seconds = secondsFor(testCase, hangs && testCase.assignment ? brief : timeout);
    const maySleep = this.#pace.allowanceFor(testCase);
    const first = await this.#runner(testCase, { seconds, maySleep, unbuffered: hangs });
    if (first.end === 'timeout') this.#timeouts++;
    this.#pace.learn(testCase, first);

    const mayLackOutput = wasCutShort(first) && !hangs && first.stdout !== outputOf(testCase);
    const run = mayLackOutput ? await this.#recover(testCase, first, brief) : first;
    if (run.end !== 'timeout') {
      this.#ended[kind] = true;
      this.#slowest = Math.max(this.#slowest, run.seconds - secondsFor(testCase, 0));
    }
    return run;
  }

  /** C holds back what it prints to a pipe, and a crash loses it. A second run shows how far it got. */
  async #recover(testCase: Case, run: RunResult, brief: number): Promise<RunResult> {
    const dozed = run.end === 'timeout' && (run.slept ?? 0) > run.seconds / 2;
    const shorter = secondsFor(testCase, (dozed ? this.#options.timeout : brief) / 2);
    const seconds = run.end === 'timeout' ? shorter : 2 * run.seconds + brief;
    const maySleep = this.#pace.allowanceFor(testCase);
    const second = await this.#runner(testCase, { seconds, maySleep, unbuffered: true });
    if (dozed && second.end === 'exit') {
      // It was making progress all along, and its buffer hid that.
      this.#timeouts--;
      this.#pace.learn(testCase, second);
      return second;
    }
    const isSame =
      second.end === run.end &&
      second.signal === run.signal &&
      second.exitCode === run.exitCode &&
      second.stdout.startsWith(run.stdout);
    return isSame
      ? { ...run, stdout: second.stdout, incomplete: second.incomplete }
      : { ...run, incomplete: true };
  }
}

/** The shortest case of each rule, then the next of each, so that the first runs say the most. */
function tellingFirst(cases: readonly Case[]): Case[] {
  const seen = new Map<string | undefined, number>();
  // A case without input says the least.
  const lengthOf = (testCase: Case): number => inputOf(testCase).length || Number.MAX_VALUE;
  return cases
    .map((testCase) => ({ testCase, length: lengthOf(testCase) }))
    .sort((a, b) => a.length - b.length)
    .map(({ testCase }) => {
      const rank = seen.get(testCase.rule) ?? 0;
      seen.set(testCase.rule, rank + 1);
      return { testCase, rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ testCase }) => testCase);
}
