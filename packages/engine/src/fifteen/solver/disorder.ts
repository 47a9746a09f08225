import { BLANK } from '../layout.ts';
import { NO_CELL, type Geometry } from './geometry.ts';

/** Costs are whole numbers, in this many parts. */
export const UNIT = 16;

// A tile costs the square of its distance from home, so that none is left behind. The other costs
// were found by trial on boards from 5 by 5 to 9 by 9. Those of a pair are borne by both tiles.
/** What a tile weighs more for each step that its home is from the middle, which is solved last. */
const RIM = 0.25;
/** Two tiles that are in their home line, but the wrong way round. */
const CLASH = 2.7;
/** For two tiles that touch, each step that their homes are from touching in the same way. */
const MISFIT = 0.25;
/** Two tiles that touch, and have to get past each other. */
const CROSSING = 0.6;

/** The rows down and columns right to each side, in the order of the geometry's neighbours. */
const SIDES = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
] as const;

/** A guess at how far a board is from solved, which is 0 only when it is. It is no lower bound. */
export class Disorder {
  readonly #geometry: Geometry;
  /** By tile and cell. */
  readonly #away: Int32Array;
  /** By two tiles, of which the first stands before the second. */
  readonly #rowClashes: Int32Array;
  readonly #colClashes: Int32Array;
  /** By a tile, one that touches it, and the side. It is 0 for the blank and for itself. */
  readonly #misfits: Int16Array;
  /** As the geometry's neighbours, but beyond an edge is the cell itself. */
  readonly #beside: Uint8Array;

  constructor(geometry: Geometry) {
    const { size, area, rows, cols, neighbours } = geometry;
    const middle = (size - 1) / 2;
    const weight = (tile: number): number =>
      UNIT * (1 + RIM * (Math.abs(rows[tile - 1]! - middle) + Math.abs(cols[tile - 1]! - middle)));
    const table = (cost: (tile: number, other: number) => number): Int32Array =>
      new Int32Array(area * area).map((_, n) =>
        n < area ? 0 : Math.round(cost(Math.floor(n / area), n % area)),
      );
    const clashes = (lines: Uint8Array): Int32Array =>
      table((tile, later) =>
        later !== BLANK && later < tile && lines[tile - 1] === lines[later - 1]
          ? CLASH * (weight(tile) + weight(later))
          : 0,
      );
    this.#geometry = geometry;
    this.#away = table(
      (tile, cell) =>
        weight(tile) *
        ((rows[tile - 1]! - rows[cell]!) ** 2 + (cols[tile - 1]! - cols[cell]!) ** 2),
    );
    this.#rowClashes = clashes(rows);
    this.#colClashes = clashes(cols);
    this.#misfits = new Int16Array(4 * area * area);
    SIDES.forEach(([down, right], side) => {
      table((tile, other) => {
        if (other === BLANK || other === tile) return 0;
        const below = rows[other - 1]! - rows[tile - 1]!;
        const beyond = cols[other - 1]! - cols[tile - 1]!;
        const steps = Math.abs(below - down) + Math.abs(beyond - right);
        const crossed = below * down + beyond * right < 0;
        return (MISFIT * steps + (crossed ? CROSSING : 0)) * (weight(tile) + weight(other));
      }).forEach((cost, n) => (this.#misfits[4 * n + side] = cost));
    });
    this.#beside = Uint8Array.from(neighbours, (cell, n) => (cell === NO_CELL ? n >> 2 : cell));
  }

  of(tiles: Uint8Array): number {
    const { area, rows, cols } = this.#geometry;
    return tiles.reduce((sum, tile, cell) => {
      if (tile === BLANK) return sum;
      const inRow = rows[tile - 1] === rows[cell] ? this.#inRow(tiles, 0, tile, cell) : 0;
      const inCol = cols[tile - 1] === cols[cell] ? this.#inCol(tiles, 0, tile, cell) : 0;
      // Each pair is met twice.
      const pairs = inRow + inCol + this.#around(tiles, 0, tile, cell);
      return sum + this.#away[tile * area + cell]! + pairs / 2;
    }, 0);
  }

  /** What a slide would add, on the board that starts at `offset`. */
  change(boards: Uint8Array, offset: number, from: number, to: number): number {
    const { area, rows, cols } = this.#geometry;
    const tile = boards[offset + from]!;
    const near =
      this.#away[tile * area + to]! +
      this.#around(boards, offset, tile, to) -
      (this.#away[tile * area + from]! + this.#around(boards, offset, tile, from));
    if (rows[from] === rows[to]) {
      if (cols[tile - 1] === cols[to]) return near + this.#inCol(boards, offset, tile, to);
      if (cols[tile - 1] === cols[from]) return near - this.#inCol(boards, offset, tile, from);
    } else {
      if (rows[tile - 1] === rows[to]) return near + this.#inRow(boards, offset, tile, to);
      if (rows[tile - 1] === rows[from]) return near - this.#inRow(boards, offset, tile, from);
    }
    return near;
  }

  #around(boards: Uint8Array, offset: number, tile: number, cell: number): number {
    const misfits = this.#misfits;
    const beside = this.#beside;
    const first = tile * this.#geometry.area;
    let sum = 0;
    for (let side = 0; side < 4; side++)
      sum += misfits[4 * (first + boards[offset + beside[4 * cell + side]!]!) + side]!;
    return sum;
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
