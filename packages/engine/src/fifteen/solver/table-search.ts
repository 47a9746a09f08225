// IDA* on 4 by 4, bounded by the pattern tables. The board's mirror image in its main diagonal is
// just as far from the goal, so both are looked up, as two *views* of one board.
//
// The search goes depth first, but with a batch of boards at each step in place of one. The tables
// are far larger than the processor's cache, and it can wait for a batch's entries all at once. A
// batch also shows which of its boards are repeated, and which are the best to go on with.
import { BLANK } from '../layout.ts';
import { NO_CELL, type Route } from './geometry.ts';
import { costChange, costOf, GRID, indexOf, PATTERNS } from './patterns.ts';

const BATCH = 512;
const MOST_SLIDES = 4 * BATCH;
/** The hardest boards take this many. */
const MOST_MOVES = 80;
const HASH_BITS = 13;

// A node is a board, as 16 numbers on the stack. It is known by where they start.
const NODE = 16;
/** After the tiles, a byte each, come each view's places in the tables, with their costs on top. */
const ENTRIES = 4;
const COST_SHIFT = 26;
const PLACE_MASK = (1 << COST_SHIFT) - 1;
/** For each view, the sum of its costs. */
const BOUNDS = 10;
const BLANK_CELL = 12;
/** The cell that the blank has just left. */
const BACK = 13;
const PARENT = 14;

/** Knuth's multiplicative hash, which is best in its high bits. */
const mix = (value: number): number => Math.imul(value, 0x9e3779b1);

type Search = (start: Uint8Array, tables: Uint8Array) => Route;

/** Made only once. V8 then takes its arrays for constants, which saves a third of the time. */
let search: Search | undefined;

/** A shortest route, given the tables of `buildTables`. */
export const searchWithTables: Search = (start, tables) => (search ??= makeSearch())(start, tables);

function makeSearch(): Search {
  const { neighbours } = GRID;
  /** By view and cell, the cell that the view sees there. */
  const seen = new Uint8Array(32).map((_, n) => (n < 16 ? n : ((n & 3) << 2) | ((n >> 2) & 3)));
  const seenTile = (view: number, tile: number): number => tile && seen[16 * view + tile - 1]! + 1;

  /** By view and tile: the tile's entry in a node, and the place of its cell in that entry. */
  const entryOf = new Uint8Array(32);
  const shiftOf = new Uint8Array(32);
  for (const view of [0, 1]) {
    PATTERNS.forEach((pattern, p) => {
      pattern.tiles.forEach((tile, n) => {
        entryOf[16 * view + seenTile(view, tile)] = ENTRIES + view * PATTERNS.length + p;
        shiftOf[16 * view + seenTile(view, tile)] = 4 * n;
      });
    });
  }

  /** Each batch's children go on top of the nodes that are still to be searched. */
  const stack = new Int32Array(NODE * MOST_SLIDES * MOST_MOVES);
  const tiles = new Uint8Array(stack.buffer);
  /** By hash, the node that last had it. */
  const hashed = new Int32Array(1 << HASH_BITS);

  /** The slides of one batch. Each is the sum of its node and the cell of the tile that moves. */
  const slides = new Int32Array(MOST_SLIDES);
  /** By view and slide, what the slide leads to. */
  const entries = new Int32Array(2 * MOST_SLIDES);
  const bounds = new Int32Array(2 * MOST_SLIDES);
  /** The numbers of the slides that may still lead to a solution, and what is known of each. */
  const open = new Int32Array(MOST_SLIDES);
  const bytes = new Uint8Array(MOST_SLIDES);
  const sums = new Uint8Array(MOST_SLIDES);
  const sorted = new Int32Array(MOST_SLIDES);
  const starts = new Int32Array(2 * MOST_MOVES + 2);

  function solve(start: Uint8Array, tables: Uint8Array): Route {
    setRoot(start, tables);
    // Both bounds have the parity of every solution's length.
    for (let length = Math.max(stack[BOUNDS]!, stack[BOUNDS + 1]!); ; length += 2) {
      let node = descend(tables, 0, NODE, length);
      if (node === undefined) continue;
      const route: Route = [];
      for (; node > 0; node = stack[node + PARENT]!) route.push(stack[node + BLANK_CELL]!);
      return route.reverse();
    }
  }

  function setRoot(start: Uint8Array, tables: Uint8Array): void {
    stack.fill(0, 0, NODE);
    tiles.set(start);
    stack[BLANK_CELL] = start.indexOf(BLANK);
    stack[BACK] = NO_CELL;
    for (const view of [0, 1]) {
      const board = start.map((_, cell) => seenTile(view, start[seen[16 * view + cell]!]!));
      PATTERNS.forEach((pattern, n) => {
        const place = pattern.offset + indexOf(pattern.tiles.map((tile) => board.indexOf(tile)));
        const cost = costOf(tables, pattern, board);
        stack[ENTRIES + view * PATTERNS.length + n] = place | (cost << COST_SHIFT);
        stack[BOUNDS + view]! += cost;
      });
    }
  }

  /** The solved node that `left` slides reach from one of those on top of the stack, if any. */
  function descend(
    tables: Uint8Array,
    first: number,
    top: number,
    left: number,
  ): number | undefined {
    if (left === 0) return first;
    for (let batch = first; batch < top; batch += NODE * BATCH) {
      let count = openSlides(batch, Math.min(batch + NODE * BATCH, top));
      for (let view = 0; view < 2; view++) count = sift(tables, view, count, left);
      if (count === 0) continue;
      sort(count);
      const solved = descend(tables, top, pushChildren(count, top), left - 1);
      if (solved !== undefined) return solved;
    }
    return undefined;
  }

  /** Opens every slide of some nodes but those that undo the last, and counts them. */
  function openSlides(first: number, end: number): number {
    let count = 0;
    for (let node = first; node < end; node += NODE) {
      const blank = stack[node + BLANK_CELL]!;
      const back = stack[node + BACK]!;
      for (let side = 4 * blank; side < 4 * blank + 4; side++) {
        const cell = neighbours[side]!;
        slides[count] = node + cell;
        open[count] = count;
        // Here and below, a sum does the work of a branch that the processor could not foresee.
        count += +(cell !== NO_CELL) & +(cell !== back);
      }
    }
    return count;
  }

  /** Keeps open the slides after which one view's bound is under `left`, and counts them. */
  function sift(tables: Uint8Array, view: number, count: number, left: number): number {
    const results = view * MOST_SLIDES;
    for (let n = 0; n < count; n++) {
      const slide = open[n]!;
      const cell = slides[slide]! & 15;
      const node = slides[slide]! - cell;
      const tile = 16 * view + tiles[4 * node + cell]!;
      const step = seen[16 * view + stack[node + BLANK_CELL]!]! - seen[16 * view + cell]!;
      entries[results + slide] = stack[node + entryOf[tile]!]! + (step << shiftOf[tile]!);
      bounds[results + slide] = stack[node + BOUNDS + view]!;
    }
    // With nothing else in this loop, the most reads are under way at once.
    for (let n = 0; n < count; n++) bytes[n] = tables[entries[results + open[n]!]! & PLACE_MASK]!;
    let kept = 0;
    for (let n = 0; n < count; n++) {
      const slide = (open[kept] = open[n]!);
      const blank = seen[16 * view + (slides[slide]! & 15)]!;
      const change = costChange(entries[results + slide]! >> COST_SHIFT, bytes[n]!, blank);
      entries[results + slide]! += change << COST_SHIFT;
      kept += +((bounds[results + slide]! += change) < left);
    }
    return kept;
  }

  /** A counting sort of the open slides, by the sum of their two bounds. */
  function sort(count: number): void {
    starts.fill(0);
    for (let n = 0; n < count; n++) {
      sums[n] = bounds[open[n]!]! + bounds[MOST_SLIDES + open[n]!]!;
      starts[sums[n]! + 1]!++;
    }
    for (let sum = 1; sum < starts.length; sum++) starts[sum]! += starts[sum - 1]!;
    for (let n = 0; n < count; n++) sorted[starts[sums[n]!]!++] = open[n]!;
  }

  /** Puts a node on the stack for each board that the sorted slides reach, and gives the new top. */
  function pushChildren(count: number, top: number): number {
    let child = top;
    for (let n = 0; n < count; n++) {
      const slide = sorted[n]!;
      const cell = slides[slide]! & 15;
      const node = slides[slide]! - cell;
      const tile = tiles[4 * node + cell]!;
      const blank = stack[node + BLANK_CELL]!;
      for (let field = 0; field < BOUNDS; field++) stack[child + field] = stack[node + field]!;
      tiles[4 * child + blank] = tile;
      stack[child + entryOf[tile]!] = entries[slide]!;
      stack[child + entryOf[16 + tile]!] = entries[MOST_SLIDES + slide]!;
      stack[child + BOUNDS] = bounds[slide]!;
      stack[child + BOUNDS + 1] = bounds[MOST_SLIDES + slide]!;
      stack[child + BLANK_CELL] = cell;
      stack[child + BACK] = blank;
      stack[child + PARENT] = node;
      if (!repeats(child, top)) child += NODE;
    }
    return child;
  }

  /** Whether a node from `first` on is known to be the same board. One view's entries say it all. */
  function repeats(node: number, first: number): boolean {
    const a = stack[node + ENTRIES]!;
    const b = stack[node + ENTRIES + 1]!;
    const c = stack[node + ENTRIES + 2]!;
    const hash = mix(mix(mix(a) + b) + c) >>> (32 - HASH_BITS);
    const other = hashed[hash]!;
    if (other >= first && other < node) {
      const at = other + ENTRIES;
      if (stack[at] === a && stack[at + 1] === b && stack[at + 2] === c) return true;
    }
    hashed[hash] = node;
    return false;
  }

  return solve;
}
