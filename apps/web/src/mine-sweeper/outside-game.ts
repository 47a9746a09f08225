import type { Status } from '@tilegames/engine';
import type { MinesView, SeenBoard } from '@tilegames/engine/mines';
import type { Progress } from '../game/progress.ts';

/** One moment of a game that the page holds: a `view`, or without one, a `position`. */
export class OutsideGame implements Progress {
  readonly board: SeenBoard;
  readonly view: MinesView | undefined;
  readonly status: Status;
  readonly paused: boolean;
  readonly started: boolean;
  /** When the view came. Its clock is not ours, so it runs on while the page is hidden. */
  readonly #since = performance.now();

  constructor(board: SeenBoard, view?: MinesView) {
    this.board = board;
    this.view = view;
    this.status = view?.status ?? 'playing';
    this.paused = !!view?.paused;
    this.started =
      !!view && !view.waiting && (view.ms > 0 || view.tiles.some((tile) => tile !== 'concealed'));
  }

  get ms(): number {
    const isRunning = this.started && !this.paused && this.status === 'playing';
    const ms = (this.view?.ms ?? 0) + (isRunning ? performance.now() - this.#since : 0);
    return Math.min(Math.round(ms), 1000 * (this.view?.timeLimit ?? Infinity));
  }

  get seconds(): number | undefined {
    const gone = Math.floor(this.ms / 1000);
    return this.view && (this.view.timeLimit ? this.view.timeLimit - gone : gone);
  }

  get timedOut(): boolean {
    return this.status === 'lost' && this.ms / 1000 === this.view?.timeLimit;
  }

  get state(): MinesView {
    const { status, ms, paused, board, view } = this;
    const { rows, cols, rules } = board.setup;
    const own = {
      status,
      ms,
      paused,
      rows,
      cols,
      minesLeft: board.minesLeft,
      tiles: [...board.tiles],
    };
    return { ...view, ...own, ...(rules !== 'classic' && { rules }) };
  }
}
