// Computes the table of each pattern. `patterns.ts` says what an entry means.
import { refuse } from '../../check.ts';
import { NO_CELL } from './geometry.ts';
import { cellsOf, ENTRY_COUNT, GRID, indexOf, PATTERNS, regionOf } from './patterns.ts';

/** Changes whenever the bytes of `buildTables` do. Keep it with any copy of them that is stored. */
export const TABLES_VERSION = 2;

/** The tables end with their version. This byte also keeps tables without one from passing for them. */
const LENGTH = ENTRY_COUNT + 1;

const placementsOf = (pattern: readonly number[]): number =>
  pattern.reduce((product, _, placed) => product * (16 - placed), 1);

/**
 * Computes the tables with which `solve` is optimal on 4 by 4: 34 MB, in some seconds.
 * `onProgress` is told the share that is done, from 0 to 1.
 */
export function buildTables(onProgress?: (share: number) => void): Uint8Array {
  const tables = new Uint8Array(LENGTH).fill(TABLES_VERSION, -1);
  const total = PATTERNS.reduce((sum, { tiles }) => sum + placementsOf(tiles), 0);
  let done = 0;
  for (const { tiles, offset } of PATTERNS) {
    for (const filled of fill(tables.subarray(offset), tiles))
      onProgress?.((done += filled) / total);
  }
  return tables;
}

/** Catches the wrong bytes, but not damaged ones: whoever stores the tables must see to that. */
export function checkTables(tables: Uint8Array): Uint8Array {
  if (tables.length === LENGTH) return tables;
  const expected = `${LENGTH}, as this version's buildTables gives`;
  return refuse('the length of the tables', tables.length, expected);
}

/**
 * Searches breadth first from the goal, and yields how many entries each step has reached first.
 * Other tiles slide for free, so the blank is in a whole region at once: a set of cells, a bit each.
 */
function* fill(table: Uint8Array, pattern: readonly number[]): Iterable<number> {
  const count = pattern.length;
  const reached = new Uint8Array(16 ** count);
  let frontier = new Uint8Array(reached.length);
  let next = new Uint8Array(reached.length);

  const home = indexOf(pattern.map((tile) => tile - 1));
  reached[home] = frontier[home] = pairsOf(regionOf(15, cellsOf(home, count)));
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
  /** For each entry, the pairs of cells where the blank has been at all, a slide ago, and just now. */
  readonly reached: Uint8Array;
  readonly frontier: Uint8Array;
  readonly next: Uint8Array;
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
        if (to === NO_CELL || ((blanks >> (to >> 1)) & ~(taken >> to) & 1) === 0) continue;
        const moved = index + ((to - from) << shift);
        const known = reached[moved]!;
        if (known & (1 << (from >> 1))) continue;
        if (known === 0) filled++;
        const pairs = pairsOf(regionOf(from, taken ^ (1 << from) ^ (1 << to)));
        if (slides & 2) table[moved]! |= pairs;
        reached[moved] = known | pairs;
        next[moved]! |= pairs;
        grew = true;
      }
    }
  }
  return { filled, grew };
}

/** A bit for each pair that has one of these cells. */
function pairsOf(cells: number): number {
  let pairs = (cells | (cells >> 1)) & 0x5555;
  pairs = (pairs | (pairs >> 1)) & 0x3333;
  pairs = (pairs | (pairs >> 2)) & 0x0f0f;
  return (pairs | (pairs >> 4)) & 0xff;
}
