/** A stopwatch over a source of time that is passed in. */
export class Clock {
  readonly #now: () => number;
  #banked = 0;
  /** When the present run began, while there is one. */
  #since: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Whole milliseconds. A source that is set back takes none away. */
  get ms(): number {
    const run = this.#since === undefined ? 0 : Math.max(0, this.#now() - this.#since);
    return Math.round(this.#banked + run);
  }

  /** Starts or stops the clock, going on from `ms`. */
  set(running: boolean, ms = this.ms): void {
    this.#banked = ms;
    this.#since = running ? this.#now() : undefined;
  }
}
