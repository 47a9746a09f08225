// What the player has been told by hints, and has yet to do about it.
import type { ExposedTile, Minesweeper, SeenBoard } from '@tilegames/engine/mines';
import type { ExplainedHint } from '@tilegames/engine/mines/solver';

export type ShownHint = ExplainedHint & {
  /** Proven mines without a flag, which the hint's reasons count as found. */
  readonly found: readonly number[];
};

type Board = Minesweeper | SeenBoard;

interface Last {
  readonly hint: ShownHint;
  /** The board as it was when the hint was given. */
  readonly tiles: readonly ExposedTile[];
  readonly mineCount: number;
}

/** The hints of one game. */
export class ShownHints {
  #last: Last | undefined;
  /** Every mine that a hint has pointed out. */
  readonly #mines: number[] = [];

  /** Whether the player has left such a mine without a flag. To be told of more would not help them. */
  passesOverMines(board: Board): boolean {
    return this.#mines.some((index) => board.tile(index) !== 'flag');
  }

  add(board: Board, hint: ShownHint): void {
    const { rows, cols, mineCount } = board.setup;
    const tiles = Array.from({ length: rows * cols }, (_, index) => board.tile(index));
    this.#last = { hint, tiles, mineCount };
    this.#mines.push(...hint.mined);
  }

  /** The last hint and, as its `rest`, those of its tiles that have yet to be played, if it still has any. */
  rest(board: Board | undefined): { hint: ShownHint; rest: ShownHint } | undefined {
    const rest = board && this.#last && restOf(board, this.#last);
    if (!rest) this.#last = undefined;
    return rest && { hint: this.#last!.hint, rest };
  }
}

function restOf(board: Board, { hint, tiles, mineCount }: Last): ShownHint | undefined {
  const isRevealed = (index: number): boolean => typeof board.tile(index) === 'number';
  // Its reasons rest on the numbers and the flags, and whatever is revealed changes the chances of a guess.
  const stands = (tile: ExposedTile, index: number): boolean => {
    if (hint.safe.includes(index)) return true;
    if (typeof tile === 'number' || tile === 'flag') return board.tile(index) === tile;
    return hint.kind !== 'guess' || !isRevealed(index);
  };
  if (!Object.is(mineCount, board.setup.mineCount) || !tiles.every(stands)) return undefined;
  const safe = hint.safe.filter((index) => !isRevealed(index));
  const mined = hint.mined.filter((index) => board.tile(index) !== 'flag');
  const shared = hint.shared.filter((index) => !isRevealed(index));
  return hint.kind === 'guess' || safe.length + mined.length > 0
    ? { ...hint, safe, mined, shared }
    : undefined;
}
