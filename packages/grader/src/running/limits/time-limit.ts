// When a run's time is up. A run may work for so many seconds of processor time. It may also pause
// for as long, and that count starts anew whenever it gets on with its case.
import type { Activity } from './monitor.ts';

/** A run that neither works nor sleeps, as on a disk that does not answer, ends after this long. */
const MAX_SECONDS = 3600;

export interface Timeouts {
  /** The limit on work, and on each pause. */
  readonly seconds: number;
  /** A shorter limit on work. */
  readonly workLimit?: number | undefined;
}

export interface TimeUp {
  readonly tooLong: 'work' | 'pause';
  readonly seconds: number;
}

/** Waiting for a busy processor is neither work nor a pause, so the machine's load does not count. */
export class TimeLimit {
  cpuSeconds = 0;
  readonly #timeouts: Timeouts;
  #pauseSeconds = 0;
  #seconds = 0;
  #progress = 0;

  constructor(timeouts: Timeouts) {
    this.#timeouts = timeouts;
  }

  /** `progress` is any count that grows while the run gets on with its case. */
  advance(seconds: number, activity: Activity | undefined, progress: number): TimeUp | undefined {
    const { seconds: limit, workLimit } = this.#timeouts;
    this.#seconds += seconds;
    // Where the system does not tell work from sleep, all time is taken for a pause.
    this.cpuSeconds += activity?.cpuSeconds ?? seconds;
    if (activity?.asleep ?? true) {
      this.#pauseSeconds += Math.max(0, seconds - (activity?.cpuSeconds ?? 0));
    }
    if (progress > this.#progress) [this.#progress, this.#pauseSeconds] = [progress, 0];

    const allowed = workLimit ?? (activity ? limit : Infinity);
    if (this.cpuSeconds > allowed) return { tooLong: 'work', seconds: allowed };
    if (this.#pauseSeconds > limit) return { tooLong: 'pause', seconds: limit };
    const longest = Math.max(MAX_SECONDS, 10 * limit);
    return this.#seconds > longest ? { tooLong: 'work', seconds: longest } : undefined;
  }
}
