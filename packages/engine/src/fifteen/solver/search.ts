// IDA* (Korf, 1985) on any size, without tables. The bound is each tile's distance from home, plus
// two slides for each tile that must leave its home row or column to let others past.
import { BLANK } from '../layout.ts';
import { NO_CELL, type Geometry, type Route } from './geometry.ts';

export interface SearchResult {
  /** A shortest route, unless the budget ran out. */
  readonly route: Route | undefined;
  /** No route is shorter than this. */
  readonly atLeast: number;
}

/** Looks for a shortest route among at most `budget` boards. */
export function search(geometry: Geometry, start: Uint8Array, budget: number): SearchResult {
  const { size, rows, cols, neighbours } = geometry;
  const tiles = start.slice();
  const route: Route = [];

  /** The extra slides in one line: `lines` is `rows` with a step of 1, or `cols` with `size`. */
  function detours(lines: Uint8Array, first: number, step: number): number {
    const places = lines === rows ? cols : rows;
    // A bit for each pile of a patience sort: as many tiles can stay as there are piles.
    let piles = 0;
    let leaving = 0;
    for (let cell = first, end = first + size * step; cell < end; cell += step) {
      const tile = tiles[cell]!;
      if (tile === BLANK || lines[tile - 1] !== lines[first]) continue;
      const bit = 1 << places[tile - 1]!;
      const above = piles & -bit;
      if (above) leaving++;
      piles ^= bit | (above & -above);
    }
    return 2 * leaving;
  }

  const rowDetours = (row: number): number => detours(rows, row * size, 1);
  const colDetours = (col: number): number => detours(cols, col, size);

  /** Slides a tile, and gives the change in the bound. Only its home lines can matter. */
  function slide(from: number, to: number): number {
    const home = tiles[from]! - 1;
    const sideways = rows[from] === rows[to];
    const lines = sideways ? cols : rows;
    const line = lines[home]!;
    const away = Math.abs(lines[to]! - line) - Math.abs(lines[from]! - line);
    const crosses = lines[from] === line || lines[to] === line;
    const before = crosses ? (sideways ? colDetours(line) : rowDetours(line)) : 0;
    tiles[to] = home + 1;
    tiles[from] = BLANK;
    return crosses ? away + (sideways ? colDetours(line) : rowDetours(line)) - before : away;
  }

  /** Whether `left` slides solve the board. If so, the route holds them, last first. */
  function descend(blank: number, back: number, left: number, bound: number): boolean {
    if (bound === 0) return true;
    for (let side = 4 * blank; side < 4 * blank + 4; side++) {
      const cell = neighbours[side]!;
      if (cell === NO_CELL || cell === back || --work < 0) continue;
      const nextBound = bound + slide(cell, blank);
      if (nextBound < left && descend(cell, blank, left - 1, nextBound)) {
        route.push(cell);
        return true;
      }
      tiles[cell] = tiles[blank]!;
      tiles[blank] = BLANK;
    }
    return false;
  }

  let work = budget;
  let bound = 0;
  tiles.forEach((tile, cell) => (bound += tile === BLANK ? 0 : geometry.distance(cell, tile - 1)));
  for (let line = 0; line < size; line++) bound += rowDetours(line) + colDetours(line);

  // The bound has the parity of every solution's length.
  for (let atLeast = bound; ; atLeast += 2) {
    const found = descend(start.indexOf(BLANK), NO_CELL, atLeast, bound);
    if (found || work < 0) return { route: found ? route.reverse() : undefined, atLeast };
  }
}
