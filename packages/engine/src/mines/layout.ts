import { checkInteger, refuse } from '../check.ts';
import { TileGamesError } from '../error.ts';
import { checkGrid, forEachNeighbour, type Grid } from './grid.ts';
import type { Count } from './vocabulary.ts';

const MINE = -1;

/** The tiles of a given position that are not concealed, by index. */
export interface GivenTiles {
  readonly revealed: readonly number[];
  readonly flags: readonly number[];
}

/** Where the mines are. A layout never changes, so games can share one. */
export class Layout {
  readonly rows: number;
  readonly cols: number;
  /** The index of each mine, counted row by row, in the order of placing. */
  readonly mines: readonly number[];
  /** The first click that the layout was made for, if it was made for one. */
  readonly start: number | undefined;
  /** What a game on this layout starts with, if it is a given position. */
  readonly given: GivenTiles | undefined;
  /** The first click that the layout was made for, even once a restart has let it serve any. */
  readonly opening: number | undefined;
  readonly #counts: Int8Array;

  /** Throws `invalid-layout` for a mine that is off the board or listed twice, or is given as revealed. */
  constructor(
    grid: Grid,
    mines: Iterable<number>,
    start?: number,
    { given, opening = start }: Partial<Pick<Layout, 'given' | 'opening'>> = {},
  ) {
    ({ rows: this.rows, cols: this.cols } = checkGrid(grid));
    this.mines = Object.freeze([...mines]);

    const counts = (this.#counts = new Int8Array(this.rows * this.cols));
    const checkIndex = (name: string, index: number): number =>
      checkInteger(name, index, 0, counts.length - 1, 'invalid-layout');
    this.start = start === undefined ? start : checkIndex('start', start);
    this.opening = opening === undefined ? opening : checkIndex('opening', opening);
    const countMine = (neighbour: number): void => {
      if (counts[neighbour] !== MINE) counts[neighbour]!++;
    };
    for (const mine of this.mines) {
      checkIndex("a mine's index", mine);
      if (counts[mine] === MINE) {
        throw new TileGamesError('invalid-layout', `the mine at index ${mine} is listed twice`);
      }
      counts[mine] = MINE;
      forEachNeighbour(this, mine, countMine);
    }

    const checkGiven = (name: string, tiles: readonly number[], mined: boolean): number[] =>
      [...new Set(tiles)].map((index) =>
        (counts[checkIndex(name, index)] === MINE) === mined
          ? index
          : refuse(name, index, mined ? 'a mine' : 'safe', 'invalid-layout'),
      );
    this.given = given && {
      revealed: checkGiven('a revealed tile', given.revealed, false),
      flags: checkGiven('a flagged tile', given.flags, true),
    };
  }

  /** What lies under the tile at `index`. */
  tile(index: number): Count | 'mine' {
    const count = this.#counts[index];
    return count === MINE ? 'mine' : (count as Count);
  }
}
