import { checkInteger } from '../../check.ts';

export interface SolverOptions {
  /**
   * The most steps of search to take, on top of a few passes over the board. Steps are counted,
   * not timed, so a slow machine gives the same answer. The default is 5,000,000 for a position,
   * and 100,000,000 for a whole layout.
   */
  readonly budget?: number | undefined;
}

export const POSITION_STEPS = 5_000_000;
export const LAYOUT_STEPS = 100_000_000;

/** The steps of search that are left. Each kind of work is priced so that steps take alike. */
export class Budget {
  #left: number;
  readonly #whole: Budget | undefined;

  constructor(steps: number, whole?: Budget) {
    this.#left = steps;
    this.#whole = whole;
  }

  static of({ budget }: SolverOptions, otherwise = POSITION_STEPS): Budget {
    return new Budget(checkInteger('budget', budget ?? otherwise, 0, Number.MAX_SAFE_INTEGER));
  }

  get spent(): boolean {
    return this.#left < 0;
  }

  /** Pays for work, and says whether there was enough. */
  spend(steps: number): boolean {
    this.#whole?.spend(steps);
    return (this.#left -= steps) >= 0;
  }

  /** Pays for work only if there is enough. */
  afford(steps: number): boolean {
    return steps <= this.#left && this.spend(steps);
  }

  /** A share for work that may never finish, so that something is left to fall back on. */
  share(fraction: number): Budget {
    return new Budget(this.#left * fraction, this);
  }
}
