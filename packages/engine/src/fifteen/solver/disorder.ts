import { BLANK } from '../layout.ts';
import type { Geometry } from './geometry.ts';

/** What makes one board look worse than another. */
export interface Weights {
  /** A tile costs its distance from home to this power. Above 1, stragglers are fetched early. */
  readonly power: number;
  /** What a tile weighs more for each step that its home is from the blank's. */
  readonly slope: number;
  /** The cost of two tiles that are in their home line but the wrong way round. */
  readonly clash: number;
  /** The cost of each step between the blank and the first tile that is not home. */
  readonly pull: number;
}

/** Costs are whole numbers, in this many parts of a slide. */
export const UNIT = 16;

/** A guess at how far a board is from solved, which is 0 only when it is. It is no lower bound. */
export class Disorder {
  readonly #geometry: Geometry;
  /** By tile and cell. */
  readonly #away: Int32Array;
  /** By two tiles, of which the first stands before the second. */
  readonly #rowClashes: Int32Array;
  readonly #colClashes: Int32Array;

  constructor(geometry: Geometry, { power, slope, clash }: Weights) {
    const { area, rows, cols } = geometry;
    const weight = (tile: number): number =>
      UNIT * (1 + slope * geometry.distance(tile - 1, area - 1));
    const table = (cost: (tile: number, other: number) => number): Int32Array =>
      new Int32Array(area * area).map((_, n) =>
        n < area ? 0 : Math.round(cost(Math.floor(n / area), n % area)),
      );
    const clashes = (lines: Uint8Array): Int32Array =>
      table((tile, later) =>
        later !== BLANK && later < tile && lines[tile - 1] === lines[later - 1]
          ? clash * (weight(tile) + weight(later))
          : 0,
      );
    this.#geometry = geometry;
    this.#away = table((tile, cell) => weight(tile) * geometry.distance(tile - 1, cell) ** power);
    this.#rowClashes = clashes(rows);
    this.#colClashes = clashes(cols);
  }

  of(tiles: Uint8Array): number {
    const { area, rows, cols } = this.#geometry;
    return tiles.reduce((sum, tile, cell) => {
      if (tile === BLANK) return sum;
      const inRow = rows[tile - 1] === rows[cell] ? this.#inRow(tiles, 0, tile, cell) : 0;
      const inCol = cols[tile - 1] === cols[cell] ? this.#inCol(tiles, 0, tile, cell) : 0;
      // Each clash is met twice.
      return sum + this.#away[tile * area + cell]! + (inRow + inCol) / 2;
    }, 0);
  }

  /** What a slide would add, on the board that starts at `offset`. */
  change(boards: Uint8Array, offset: number, from: number, to: number): number {
    const { area, rows, cols } = this.#geometry;
    const tile = boards[offset + from]!;
    const away = this.#away[tile * area + to]! - this.#away[tile * area + from]!;
    if (rows[from] === rows[to]) {
      if (cols[tile - 1] === cols[to]) return away + this.#inCol(boards, offset, tile, to);
      if (cols[tile - 1] === cols[from]) return away - this.#inCol(boards, offset, tile, from);
    } else {
      if (rows[tile - 1] === rows[to]) return away + this.#inRow(boards, offset, tile, to);
      if (rows[tile - 1] === rows[from]) return away - this.#inRow(boards, offset, tile, from);
    }
    return away;
  }

  #inRow(boards: Uint8Array, offset: number, tile: number, cell: number): number {
    const first = offset + cell - this.#geometry.cols[cell]!;
    return this.#inLine(this.#rowClashes, boards, first, 1, tile, offset + cell);
  }

  #inCol(boards: Uint8Array, offset: number, tile: number, cell: number): number {
    const { size, cols } = this.#geometry;
    return this.#inLine(this.#colClashes, boards, offset + cols[cell]!, size, tile, offset + cell);
  }

  #inLine(
    clashes: Int32Array,
    boards: Uint8Array,
    first: number,
    step: number,
    tile: number,
    at: number,
  ): number {
    const { size, area } = this.#geometry;
    let sum = 0;
    for (let n = first, end = first + size * step; n < end; n += step) {
      sum += clashes[n < at ? boards[n]! * area + tile : tile * area + boards[n]!]!;
    }
    return sum;
  }
}
