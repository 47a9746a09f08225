// Additive pattern databases for 4 by 4 (Korf and Felner, "Disjoint pattern database heuristics",
// 2002). A pattern's *cost* is the fewest slides of its tiles that take them home, when other tiles
// slide for free. No tile is in two patterns, so the sum of the costs is still a lower bound.
//
// The cost also depends on where the blank is shut in, and a byte has room for that. Each slide
// changes a cost by exactly one, so the cost's second bit is enough to tell up from down. And two
// free cells side by side cost the same. So an entry is that bit, for each of eight pairs of cells.
import { BLANK } from '../layout.ts';
import { Geometry, NO_CELL } from './geometry.ts';

export const GRID = new Geometry(4);

export interface Pattern {
  readonly tiles: readonly number[];
  /** Where its table starts. */
  readonly offset: number;
}

/** The split matters: others of 6, 6 and 3 tiles make the search up to three times as long. */
export const PATTERNS: readonly Pattern[] = [
  { tiles: [5, 6, 9, 10, 13, 14], offset: 0 },
  { tiles: [4, 7, 8, 11, 12, 15], offset: 16 ** 6 },
  { tiles: [1, 2, 3], offset: 2 * 16 ** 6 },
];
export const ENTRY_COUNT = 2 * 16 ** 6 + 16 ** 3;

/** An entry's index is its tiles' cells, four bits each. That leaves gaps, but a slide is one sum. */
export function indexOf(cells: readonly number[]): number {
  return cells.reduce((index, cell, n) => index | (cell << (4 * n)), 0);
}

/** What a slide adds to a cost, 1 or -1, given the entry and the blank's cell that it leads to. */
export function costChange(cost: number, entry: number, blank: number): number {
  return 1 - 2 * ((((cost + 1) >> 1) ^ (entry >> (blank >> 1))) & 1);
}

/** A pattern's whole cost on a board, which is found by counting the slides on a way home. */
export function costOf(tables: Uint8Array, { tiles, offset }: Pattern, board: Uint8Array): number {
  const entryAt = (cells: readonly number[]): number => tables[offset + indexOf(cells)]!;

  function slidesHome(cells: readonly number[], blank: number, lastBits: number): number {
    const region = regionOf(blank, cellsOf(indexOf(cells), cells.length));
    for (const [n, from] of cells.entries()) {
      for (const to of GRID.neighbours.subarray(4 * from, 4 * from + 4)) {
        if (to === NO_CELL || (region & (1 << to)) === 0) continue;
        const moved = cells.map((cell, other) => (other === n ? to : cell));
        if (costChange(lastBits, entryAt(moved), from) < 0)
          return 1 + slidesHome(moved, from, lastBits - 1);
      }
    }
    return 0;
  }

  const cells = tiles.map((tile) => board.indexOf(tile));
  const blank = board.indexOf(BLANK);
  const distance = cells.reduce((sum, cell, n) => sum + GRID.distance(cell, tiles[n]! - 1), 0);
  return slidesHome(cells, blank, 2 * ((entryAt(cells) >> (blank >> 1)) & 1) + (distance & 1));
}

/** The set of an index's cells, a bit each. */
export function cellsOf(index: number, count: number): number {
  let cells = 0;
  for (let shift = 0; shift < 4 * count; shift += 4) cells |= 1 << ((index >> shift) & 15);
  return cells;
}

/** The cells that can be reached from one without crossing those that are taken. */
export function regionOf(cell: number, taken: number): number {
  const free = ~taken & 0xffff;
  for (let region = 1 << cell; ;) {
    const sideways = ((region & 0x7777) << 1) | ((region & 0xeeee) >> 1);
    const grown = (region | sideways | (region << 4) | (region >> 4)) & free;
    if (grown === region) return region;
    region = grown;
  }
}
