// IDA* on 4 by 4, bounded by the pattern tables. The board's mirror image in its main diagonal is
// just as far from the goal, so it is looked up too, and the larger bound counts.
import { BLANK } from '../layout.ts';
import { GRID, offsetAfter, PATTERNS } from './tables.ts';
import { NO_CELL, type Route } from './geometry.ts';

const mirror = (cell: number): number => ((cell & 3) << 2) | (cell >> 2);

/** A shortest route, given the tables of `buildTables`. */
export function searchWithTables(start: Uint8Array, tables: Uint8Array): Route {
  const { neighbours } = GRID;
  const tiles = start.slice();
  const route: Route = [];

  /** The board's entry in each table, and then the image's. */
  const entries = new Int32Array(2 * PATTERNS.length);
  /** For each tile, and from 16 on for its image: its entry, and the place of its cell in that. */
  const entryOf = new Uint8Array(32);
  const shiftOf = new Uint8Array(32);
  let [boardBound, imageBound] = [0, 0];
  PATTERNS.forEach((pattern, board) => {
    const image = PATTERNS.length + board;
    entries[board] = entries[image] = offsetAfter(PATTERNS.slice(0, board));
    pattern.forEach((tile, n) => {
      const twin = mirror(tile - 1) + 1;
      entryOf[tile] = board;
      entryOf[16 + twin] = image;
      shiftOf[tile] = shiftOf[16 + twin] = 4 * n;
      entries[board]! += tiles.indexOf(tile) << (4 * n);
      entries[image]! += mirror(tiles.indexOf(twin)) << (4 * n);
    });
    boardBound += tables[entries[board]]!;
    imageBound += tables[entries[image]]!;
  });

  /** Whether `left` slides solve the board. If so, the route holds them, last first. */
  function descend(
    blank: number,
    back: number,
    left: number,
    bound: number,
    imageBound: number,
  ): boolean {
    if (bound === 0) return true;
    for (let side = 4 * blank; side < 4 * blank + 4; side++) {
      const cell = neighbours[side]!;
      if (cell === NO_CELL || cell === back) continue;
      const tile = tiles[cell]!;

      const board = entryOf[tile]!;
      const before = entries[board]!;
      const after = before + ((blank - cell) << shiftOf[tile]!);
      const nextBound = bound - tables[before]! + tables[after]!;
      if (nextBound >= left) continue;

      const image = entryOf[16 + tile]!;
      const imageBefore = entries[image]!;
      const imageAfter = imageBefore + ((mirror(blank) - mirror(cell)) << shiftOf[16 + tile]!);
      const nextImageBound = imageBound - tables[imageBefore]! + tables[imageAfter]!;
      if (nextImageBound >= left) continue;

      tiles[blank] = tile;
      entries[board] = after;
      entries[image] = imageAfter;
      if (descend(cell, blank, left - 1, nextBound, nextImageBound)) {
        route.push(cell);
        return true;
      }
      tiles[cell] = tile;
      entries[board] = before;
      entries[image] = imageBefore;
    }
    return false;
  }

  // Both bounds have the parity of every solution's length.
  let length = Math.max(boardBound, imageBound);
  while (!descend(start.indexOf(BLANK), NO_CELL, length, boardBound, imageBound)) length += 2;
  return route.reverse();
}
