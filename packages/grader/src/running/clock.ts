import { toBytes } from '../host/bytes.ts';
import type { Pulse } from './execute.ts';
import type { RunResult } from '../model/run.ts';

/** Waiting for a processor is not the program's doing, and counts for no more than this. */
const WAITING_SHARE = 0.1;
const MAX_FREE_SLEEP = 600;

export interface TimeLimit {
  readonly seconds: number;
  /** The seconds that it may sleep besides, once it has begun on its input. This may change. */
  readonly maySleep?: () => number;
  /** What it should print. Sleep after which it prints more of that is free. */
  readonly expected?: string;
}

/**
 * Says when a run's time is up. Work counts, and so does the sleep that it is in now, since that
 * may never end. Sleep from which it has woken counts only beyond what it is allowed.
 */
export class Clock {
  readonly #limit: TimeLimit;
  /** The rest of the expected output, until the program strays from it. */
  #ahead: Buffer | 'astray' | undefined;
  #awake = 0;
  #cpu = 0;
  /** Seconds asleep: now, before waking, and before printing what is expected. */
  readonly #sleep = { current: 0, woken: 0, earned: 0 };
  /** The seconds of sleep that do not count. */
  #free = 0;

  constructor(limit: TimeLimit) {
    this.#limit = limit;
  }

  /** Takes note of a pulse, and says whether the time is up. */
  advance({ seconds, activity, printed, inputUntouched }: Pulse): boolean {
    // Where the system does not tell work from sleep, output is the one sign of life.
    const { cpuSeconds = 0, asleep = true, stirred = false } = activity ?? {};
    const idle = asleep ? Math.max(0, seconds - cpuSeconds) : 0;
    const sleep = this.#sleep;
    this.#cpu += cpuSeconds;
    this.#awake += seconds - idle;
    sleep.current += idle;
    if (stirred || printed.length > 0) {
      sleep.woken += sleep.current;
      sleep.current = 0;
    }
    if (printed.length > 0 && this.#isExpected(printed)) {
      sleep.earned += sleep.woken;
      sleep.woken = 0;
    }

    const allowed = inputUntouched ? 0 : (this.#limit.maySleep?.() ?? 0);
    this.#free = Math.min(MAX_FREE_SLEEP, sleep.earned + Math.min(sleep.woken, allowed));
    const work = Math.max(Math.min(this.#cpu, this.#awake), WAITING_SHARE * this.#awake);
    return work + sleep.current + sleep.woken + sleep.earned - this.#free > this.#limit.seconds;
  }

  /** The times of a run that is over. Those of a time-out do not depend on the machine's load. */
  timesOf({
    end,
    seconds,
  }: Pick<RunResult, 'end' | 'seconds'>): Pick<RunResult, 'seconds' | 'slept'> {
    const { current, woken, earned } = this.#sleep;
    return end === 'timeout'
      ? { seconds: this.#limit.seconds + Math.floor(this.#free), slept: woken + earned }
      : { seconds, slept: current + woken + earned };
  }

  #isExpected(printed: Uint8Array): boolean {
    const ahead = this.#ahead ?? toBytes(this.#limit.expected ?? '');
    const follows = ahead !== 'astray' && ahead.subarray(0, printed.length).equals(printed);
    this.#ahead = follows ? ahead.subarray(printed.length) : 'astray';
    return follows;
  }
}
