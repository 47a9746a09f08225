// Additive pattern databases for 4 by 4 (Korf and Felner, "Disjoint pattern database heuristics",
// 2002). For each way that a pattern's tiles can stand, its table holds the fewest slides of those
// tiles that take them home. No tile is in two patterns, so the sum is still a lower bound.
import { refuse } from '../../check.ts';
import { Geometry, NO_CELL } from './geometry.ts';

/** Changes whenever the bytes of `buildTables` do. Keep it with any copy of them that is stored. */
export const TABLES_VERSION = 1;

export const GRID = new Geometry(4);

/** The split matters: others of 6, 6 and 3 tiles make the search up to three times as long. */
export const PATTERNS = [
  [5, 6, 9, 10, 13, 14],
  [4, 7, 8, 11, 12, 15],
  [1, 2, 3],
];

/** An entry's index is its tiles' cells, four bits each. That leaves gaps, but a slide is one sum. */
const lengthOf = (pattern: readonly number[]): number => 16 ** pattern.length;

/** Where the table after these patterns' starts. */
export function offsetAfter(patterns: readonly (readonly number[])[]): number {
  return patterns.reduce((sum, pattern) => sum + lengthOf(pattern), 0);
}

const placementsOf = (pattern: readonly number[]): number =>
  pattern.reduce((product, _, placed) => product * (16 - placed), 1);

/**
 * Computes the tables with which `solve` is optimal on 4 by 4: 34 MB, in some seconds.
 * `onProgress` is told the share that is done, from 0 to 1.
 */
export function buildTables(onProgress?: (share: number) => void): Uint8Array {
  const tables = new Uint8Array(offsetAfter(PATTERNS));
  const total = PATTERNS.reduce((sum, pattern) => sum + placementsOf(pattern), 0);
  let done = 0;
  PATTERNS.forEach((pattern, n) => {
    const table = tables.subarray(offsetAfter(PATTERNS.slice(0, n)));
    for (const filled of fill(table, pattern)) onProgress?.((done += filled) / total);
  });
  return tables;
}

/** Catches the wrong bytes, but not damaged ones: whoever stores the tables must see to that. */
export function checkTables(tables: Uint8Array): Uint8Array {
  const length = offsetAfter(PATTERNS);
  if (tables.length === length) return tables;
  return refuse('the length of the tables', tables.length, `${length}`);
}

/**
 * Searches breadth first from the goal, and yields how many entries each step has filled. Other
 * tiles slide for free, so the blank is in a whole region at once: a set of cells, a bit each.
 */
function* fill(table: Uint8Array, pattern: readonly number[]): Iterable<number> {
  const count = pattern.length;
  const reached = new Uint16Array(lengthOf(pattern));
  let frontier = new Uint16Array(reached.length);
  let next = new Uint16Array(reached.length);

  const home = pattern.reduce((index, tile, n) => index | ((tile - 1) << (4 * n)), 0);
  reached[home] = frontier[home] = regionOf(15, cellsOf(home, count));
  yield 1;

  for (let slides = 1, grew = true; grew; slides++) {
    const step = expand({ count, slides, table, reached, frontier, next });
    [frontier, next, grew] = [next, frontier.fill(0), step.grew];
    yield step.filled;
  }
}

interface Expansion {
  readonly count: number;
  readonly slides: number;
  readonly table: Uint8Array;
  /** For each entry, the cells where the blank has been at all, a slide ago, and just now. */
  readonly reached: Uint16Array;
  readonly frontier: Uint16Array;
  readonly next: Uint16Array;
}

function expand({ count, slides, table, reached, frontier, next }: Expansion): {
  filled: number;
  grew: boolean;
} {
  const { neighbours } = GRID;
  let filled = 0;
  let grew = false;
  // Going through the entries in order, not through a queue, keeps the processor's cache warm.
  for (let index = 0; index < frontier.length; index++) {
    const blanks = frontier[index]!;
    if (blanks === 0) continue;
    const taken = cellsOf(index, count);
    for (let shift = 0; shift < 4 * count; shift += 4) {
      const from = (index >> shift) & 15;
      for (let side = 4 * from; side < 4 * from + 4; side++) {
        const to = neighbours[side]!;
        if (to === NO_CELL || (blanks & (1 << to)) === 0) continue;
        const moved = index + ((to - from) << shift);
        const known = reached[moved]!;
        if (known & (1 << from)) continue;
        if (known === 0) {
          table[moved] = slides;
          filled++;
        }
        const region = regionOf(from, taken ^ (1 << from) ^ (1 << to));
        reached[moved] = known | region;
        next[moved]! |= region;
        grew = true;
      }
    }
  }
  return { filled, grew };
}

function cellsOf(index: number, count: number): number {
  let cells = 0;
  for (let shift = 0; shift < 4 * count; shift += 4) cells |= 1 << ((index >> shift) & 15);
  return cells;
}

/** The cells that can be reached from one without crossing those that are taken. */
function regionOf(cell: number, taken: number): number {
  const free = ~taken & 0xffff;
  for (let region = 1 << cell; ;) {
    const sideways = ((region & 0x7777) << 1) | ((region & 0xeeee) >> 1);
    const grown = (region | sideways | (region << 4) | (region >> 4)) & free;
    if (grown === region) return region;
    region = grown;
  }
}
