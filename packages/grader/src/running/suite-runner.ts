// Running one program on many cases: how long each gets, and when one is run a second time.
// Nothing here goes by which run happens to end first, so the number of jobs changes no result.
import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { inputOf, outputOf } from '@tilegames/transcript';
import { host } from '../host/index.ts';
import type { Attempt, Case, Runs } from '../model/assignment.ts';
import type { RunResult } from '../model/run.ts';
import type { RunCase, RunRequest } from './case-runner.ts';
import { wasCutShort } from './ending.ts';
import { fitsByLine, turnsByPrefix } from './turns-by-prefix.ts';

/** The number of small cases that get the full time first, and of hangs in a row that end the waiting. */
const FULL_TIME_RUNS = 3;
/** After those, a small case gets this many times the work of the slowest of them. */
const MARGIN = 10;
const LEAST_WORK_SECONDS = 0.05;

/** A small case is a built-in or random one. A right program takes about as long for each. */
const isSmall = ({ assignment, playthrough }: Case): boolean =>
  assignment?.smallCases === true || playthrough !== undefined;
const worksTooLong = ({ tooLong }: RunResult): boolean => tooLong === 'work';

export class SuiteRunner implements Runs {
  readonly #runCase: RunCase;
  readonly #timeout: number;
  readonly #unbuffered: boolean;
  /** What each case's first run did, to tell whether a later one does the same. */
  readonly #firstRuns = new WeakMap<Case, { digest: string; end: RunResult['end'] }>();
  /** The work that a small case is allowed at first, once that is known. */
  #briefSeconds: number | undefined;
  #keepsHanging = false;

  constructor(runCase: RunCase, timeout: number, unbuffered = false) {
    this.#runCase = runCase;
    this.#timeout = timeout;
    this.#unbuffered = unbuffered;
  }

  /**
   * Any case gets its full time, but a program that hangs in hundreds of small ones would take too
   * long. So these first get a short time, and then the full one until three in a row have hung.
   */
  async run<Kept>(cases: readonly Case[], keep: (attempt: Attempt) => Kept): Promise<Kept[]> {
    const kept = new Map<Case, Kept>();
    const finish = async (testCase: Case, run: RunResult): Promise<void> => {
      this.#firstRuns.set(testCase, { digest: digestOf(run), end: run.end });
      kept.set(testCase, keep({ case: testCase, run: await this.#withLostOutput(testCase, run) }));
    };
    const inFull = async (wave: readonly Case[]): Promise<RunResult[]> => {
      const runs = await Promise.all(wave.map((each) => this.#runFirst(each)));
      await Promise.all(runs.map((run, n) => finish(wave[n]!, run)));
      return runs;
    };

    const small = mostTellingFirst(cases.filter(isSmall));
    if (this.#briefSeconds === undefined && small.length > FULL_TIME_RUNS) {
      const first = small.splice(0, FULL_TIME_RUNS);
      await this.#learnPace(first[0]!, await inFull(first));
    }
    const stopped = new Map<Case, RunResult>();
    const others = cases.filter((each) => !isSmall(each));
    await Promise.all([
      ...others.map(async (each) => finish(each, await this.#runFirst(each))),
      ...small.map(async (each) => {
        const run = await this.#runFirst(each, this.#briefSeconds);
        if (worksTooLong(run) && this.#briefSeconds !== undefined) stopped.set(each, run);
        else await finish(each, run);
      }),
    ]);

    const slow = small.filter((each) => stopped.has(each));
    while (slow.length > 0 && !this.#keepsHanging) {
      const runs = await inFull(slow.splice(0, FULL_TIME_RUNS));
      this.#keepsHanging = runs.length === FULL_TIME_RUNS && runs.every(worksTooLong);
    }
    await Promise.all(slow.map((each) => finish(each, stopped.get(each)!)));
    return cases.map((each) => kept.get(each)!);
  }

  observe(cases: readonly Case[]): Promise<Attempt[]> {
    return Promise.all(cases.map(async (each) => ({ case: each, run: await this.#observe(each) })));
  }

  /**
   * Runs a case again, and says how that differs from the first time: not at all, by chance, or
   * only in that output comes in another order when none of it is held back.
   */
  async repeat(testCase: Case): Promise<'same' | 'varies' | 'buffering'> {
    const first = this.#firstRuns.get(testCase);
    if (first?.end !== 'exit') return 'same';
    const request = this.#requestFor(testCase);
    const direct = await this.#runCase(testCase, { ...request, unbuffered: true });
    if (digestOf(direct) === first.digest) return 'same';
    const again = await this.#runFirst(testCase);
    if (digestOf(again) !== first.digest) return 'varies';
    const isReordered =
      direct.stdout.length === again.stdout.length && direct.stdout !== again.stdout;
    return isReordered ? 'buffering' : 'same';
  }

  #requestFor({ assignment }: Case, workLimit?: number): RunRequest {
    const seconds = this.#timeout + (assignment?.longestPause ?? 0);
    return { seconds, workLimit, unbuffered: this.#unbuffered };
  }

  /**
   * Runs a case, and again unbuffered if it pauses for too long: with its output held back, a program
   * that pauses after each line looks like one that is stuck.
   */
  async #runFirst(testCase: Case, workLimit?: number): Promise<RunResult> {
    const request = this.#requestFor(testCase, workLimit);
    const run = await this.#runCase(testCase, request);
    if (run.tooLong !== 'pause') return run;
    return this.#runCase(testCase, { ...request, unbuffered: true, byLine: canFeed(testCase) });
  }

  async #learnPace(like: Case, runs: readonly RunResult[]): Promise<void> {
    this.#keepsHanging = runs.every(worksTooLong);
    // With nothing to do, even a program that hangs in each game may show how long it takes to start.
    const empty = { ...like, args: [], dialogue: [] };
    const shown = this.#keepsHanging ? [await this.#runFirst(empty, this.#timeout / 4)] : runs;
    const work = shown.filter((run) => !worksTooLong(run)).map((run) => run.cpuSeconds ?? 0);
    const brief = Math.max(LEAST_WORK_SECONDS, MARGIN * Math.max(0, ...work));
    this.#briefSeconds = Math.min(this.#timeout, brief);
  }

  /** C holds back what it prints to a pipe, and a crash loses it. A second run shows how far it got. */
  async #withLostOutput(testCase: Case, run: RunResult): Promise<RunResult> {
    const wasUnbuffered = this.#unbuffered || run.tooLong === 'pause';
    if (wasUnbuffered || !wasCutShort(run) || run.stdout === outputOf(testCase)) return run;
    const request = this.#requestFor(testCase, this.#workLimitOfRerun(testCase, run.end));
    const isSame = ({ end, signal, exitCode, stdout }: RunResult): boolean =>
      end === run.end &&
      signal === run.signal &&
      exitCode === run.exitCode &&
      stdout.startsWith(run.stdout);
    const second = await this.#runCase(testCase, { ...request, unbuffered: true });
    if (isSame(second)) return { ...run, stdout: second.stdout, incomplete: second.incomplete };
    // With no buffer, a program's other memory lies elsewhere, and a stray pointer may do no harm.
    const third = await this.#runCase(testCase, { ...request, unbuffered: 'whole lines' });
    return { ...run, stdout: isSame(third) ? third.stdout : run.stdout, incomplete: true };
  }

  /** A hang that is known need not be sat out again. */
  #workLimitOfRerun(testCase: Case, end: RunResult['end'] | undefined): number | undefined {
    const hangs = end ? end === 'timeout' : isSmall(testCase) && this.#keepsHanging;
    if (!hangs) return undefined;
    return (isSmall(testCase) ? this.#briefSeconds : undefined) ?? Math.min(this.#timeout, 1);
  }

  async #observe(testCase: Case): Promise<RunResult> {
    const first = this.#firstRuns.get(testCase);
    const workLimit = this.#workLimitOfRerun(testCase, first?.end);
    const request = { ...this.#requestFor(testCase, workLimit), unbuffered: true };
    let run = await this.#runCase(testCase, { ...request, byLine: canFeed(testCase) });
    // It may have waited for its input in a way that is not known to us.
    if (run.tooLong === 'pause' && run.turns && first && first.end !== 'timeout') {
      run = await this.#runCase(testCase, request);
    }
    return run.turns ? run : turnsByPrefix(testCase, run, this.#runCase);
  }
}

/** Until the clock's next second, a program that takes its seed from the clock does the same. */
export function nextSecond(): Promise<void> {
  // C's time() may lag by a tick of the system.
  return setTimeout(1020 - (Date.now() % 1000));
}

function canFeed(testCase: Case): boolean {
  return host.hasProc && fitsByLine(testCase);
}

function digestOf({ stdout, files, exitCode, signal }: RunResult): string {
  const hash = createHash('sha1').update(`${exitCode ?? signal ?? ''} `);
  for (const text of [stdout, ...files.values()]) hash.update(text);
  return hash.digest('base64');
}

/** The shortest case of each rule, then the next of each, so that the first runs say the most. */
function mostTellingFirst(cases: readonly Case[]): Case[] {
  const seen = new Map<string | undefined, number>();
  return cases
    .map((testCase) => ({ testCase, length: inputOf(testCase).length }))
    .sort((a, b) => a.length - b.length || (a.testCase.name < b.testCase.name ? -1 : 1))
    .map(({ testCase }) => {
      const rank = seen.get(testCase.rule) ?? 0;
      seen.set(testCase.rule, rank + 1);
      return { testCase, rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ testCase }) => testCase);
}
