/** A stopwatch over a source of time that is passed in. */
export class Clock {
  readonly #now: () => number;
  #banked = 0;
  /** When the clock was last started, if it is running. */
  #since: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Whole milliseconds. If the source of time is set back, no banked time is lost. */
  get ms(): number {
    const running = this.#since === undefined ? 0 : Math.max(0, this.#now() - this.#since);
    return Math.round(this.#banked + running);
  }

  /** Starts or stops the clock, going on from `ms`. */
  set(running: boolean, ms = this.ms): void {
    this.#banked = ms;
    this.#since = running ? this.#now() : undefined;
  }
}

/** A rate. A game that is won with its first move takes no time, so none counts as under 0.1 s. */
export function perSecond(count: number, ms: number): number {
  return (1000 * count) / Math.max(ms, 100);
}
