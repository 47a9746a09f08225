import type { Status } from '@tilegames/engine';

/** How far a game has come, wherever it is held. A `Session` has all of this. */
export interface Progress {
  readonly status: Status;
  readonly timedOut: boolean;
  readonly paused: boolean;
  /** Whether the clock has been started. */
  readonly started: boolean;
  readonly ms: number;
  /** What the timer shows. A `position` has no timer. */
  readonly seconds: number | undefined;
}
