import { checkInteger } from '../check.ts';
import { TileGamesError } from '../error.ts';
import { checkGrid, forEachNeighbour, type Grid } from './grid.ts';
import type { Count } from './vocabulary.ts';

const MINE = -1;

/** Where the mines are. A layout never changes, so games can share one. */
export class Layout {
  readonly rows: number;
  readonly cols: number;
  /** The index of each mine, counted row by row, in the order of placing. */
  readonly mines: readonly number[];
  /** The first click that the layout was made for, if it was made for one. */
  readonly start: number | undefined;
  readonly #counts: Int8Array;

  /** Throws `invalid-layout` for a mine that is off the board or listed twice. */
  constructor(grid: Grid, mines: Iterable<number>, start?: number) {
    ({ rows: this.rows, cols: this.cols } = checkGrid(grid));
    this.mines = Object.freeze([...mines]);

    const counts = (this.#counts = new Int8Array(this.rows * this.cols));
    this.start =
      start === undefined
        ? start
        : checkInteger('start', start, 0, counts.length - 1, 'invalid-layout');
    const countMine = (neighbour: number): void => {
      if (counts[neighbour] !== MINE) counts[neighbour]!++;
    };
    for (const mine of this.mines) {
      checkInteger("a mine's index", mine, 0, counts.length - 1, 'invalid-layout');
      if (counts[mine] === MINE) {
        throw new TileGamesError('invalid-layout', `the mine at index ${mine} is listed twice`);
      }
      counts[mine] = MINE;
      forEachNeighbour(this, mine, countMine);
    }
  }

  /** What lies under the tile at `index`. */
  tile(index: number): Count | 'mine' {
    const count = this.#counts[index];
    return count === MINE ? 'mine' : (count as Count);
  }
}
