// A cell is a place on the board, counted row by row. Tile `t` belongs in cell `t - 1`.
import { BLANK } from '../layout.ts';

/** The cells that the blank visits, one after another. */
export type Route = number[];

export const NO_CELL = -1;

/** The geometry of a board, as tables. */
export class Geometry {
  readonly size: number;
  readonly area: number;
  readonly rows: Uint8Array;
  readonly cols: Uint8Array;
  /** Four entries a cell: the cells above, left, right and below, or `NO_CELL`. */
  readonly neighbours: Int8Array;

  constructor(size: number) {
    this.size = size;
    this.area = size * size;
    const cells = Array.from({ length: this.area }, (_, cell) => cell);
    this.rows = Uint8Array.from(cells, (cell) => Math.floor(cell / size));
    this.cols = Uint8Array.from(cells, (cell) => cell % size);
    this.neighbours = Int8Array.from(
      cells.flatMap((cell) =>
        [cell - size, cell - 1, cell + 1, cell + size].map((other) =>
          other in cells && this.distance(cell, other) === 1 ? other : NO_CELL,
        ),
      ),
    );
  }

  distance(a: number, b: number): number {
    return Math.abs(this.rows[a]! - this.rows[b]!) + Math.abs(this.cols[a]! - this.cols[b]!);
  }

  /** Keeps the blank out of a cell from now on. */
  close(cell: number): void {
    this.neighbours.forEach((neighbour, side) => {
      if (neighbour === cell) this.neighbours[side] = NO_CELL;
    });
  }
}

/** Takes the blank along a route, changing `tiles`, and gives the tiles that slid. */
export function follow(tiles: Uint8Array, route: Route): number[] {
  let blank = tiles.indexOf(BLANK);
  return route.map((cell) => {
    const tile = (tiles[blank] = tiles[cell]!);
    tiles[(blank = cell)] = BLANK;
    return tile;
  });
}
