// Beam search: breadth first, but each step keeps only the boards that look best.
import { srand } from '../../rand.ts';
import { BLANK } from '../layout.ts';
import { Disorder, UNIT } from './disorder.ts';
import { NO_CELL, type Geometry, type Route } from './geometry.ts';

/** The steps without a new best board after which the beam is taken to be stuck. */
const PATIENCE = 40;
/** Boards that look this much worse than a step's best are not told apart. */
const RANKS = 128 * UNIT;
/** What each doubling of the boards with the blank in one cell costs. It keeps the beam varied. */
const CROWD = 4.5 * UNIT;
/** A link is a board's place in the step before, and in its low bits the cell of the blank. */
const CELL_BITS = 7;
const CELL_MASK = (1 << CELL_BITS) - 1;

/** Many boards without their tiles, as a column for each thing that is known of them. */
class Nodes {
  count = 0;
  readonly link: Int32Array;
  readonly hash: Int32Array;
  readonly disorder: Int32Array;
  /** The cell that the blank has just left. */
  readonly back: Int8Array;

  constructor(capacity: number) {
    this.link = new Int32Array(capacity);
    this.hash = new Int32Array(capacity);
    this.disorder = new Int32Array(capacity);
    this.back = new Int8Array(capacity);
  }

  add(link: number, hash: number, disorder: number, back: number): void {
    const n = this.count++;
    this.link[n] = link;
    this.hash[n] = hash;
    this.disorder[n] = disorder;
    this.back[n] = back;
  }
}

export class Beam {
  readonly #geometry: Geometry;
  readonly #width: number;
  readonly #disorder: Disorder;
  /** A random number for each tile in each cell, from which hashes are made (Zobrist, 1970). */
  readonly #keys: Int32Array;
  /** Recent hashes. One that is forgotten or shared costs a little length, and nothing else. */
  readonly #seen: Int32Array;
  readonly #kept: Nodes;
  readonly #offered: Nodes;
  readonly #ranks: Int32Array;
  /** The tiles of the kept boards, each padded to whole words so that it is quick to copy. */
  readonly #words: number;
  #boards: Uint8Array;
  #spare: Uint8Array;

  constructor(geometry: Geometry, width: number) {
    const rand = srand(1);
    this.#geometry = geometry;
    this.#width = width;
    this.#disorder = new Disorder(geometry);
    this.#keys = new Int32Array(geometry.area ** 2).map(() => rand.next() ^ (rand.next() << 16));
    this.#seen = new Int32Array(2 ** Math.ceil(Math.log2(32 * width)));
    this.#kept = new Nodes(width);
    this.#offered = new Nodes(4 * width);
    this.#ranks = new Int32Array(4 * width);
    this.#words = Math.ceil(geometry.area / 4);
    this.#boards = new Uint8Array(4 * this.#words * width);
    this.#spare = this.#boards.slice();
  }

  /** The route to the best board that the beam finds, which need not be the solved one. */
  advance(tiles: Uint8Array): Route {
    const kept = this.#kept;
    let best = { disorder: this.#disorder.of(tiles), steps: 0, node: 0 };
    this.#boards.set(tiles);
    this.#seen.fill(0);
    kept.count = 0;
    kept.add(tiles.indexOf(BLANK), 0, best.disorder, NO_CELL);

    const history: Int32Array[] = [];
    while (best.disorder > 0 && kept.count > 0 && history.length < best.steps + PATIENCE) {
      this.#offer();
      this.#keep(this.#rank());
      const steps = history.push(kept.link.slice(0, kept.count));
      for (let node = 0; node < kept.count; node++) {
        const disorder = kept.disorder[node]!;
        if (disorder < best.disorder) best = { disorder, steps, node };
      }
    }

    const route: Route = [];
    for (let { steps, node } = best; steps > 0; steps--) {
      const link = history[steps - 1]![node]!;
      route.push(link & CELL_MASK);
      node = link >> CELL_BITS;
    }
    return route.reverse();
  }

  /** Lists the new boards that are one slide from those that were kept. */
  #offer(): void {
    const { area, neighbours } = this.#geometry;
    const [kept, offered, boards, keys, seen] = [
      this.#kept,
      this.#offered,
      this.#boards,
      this.#keys,
      this.#seen,
    ];
    offered.count = 0;
    for (let node = 0; node < kept.count; node++) {
      const offset = 4 * this.#words * node;
      const blank = kept.link[node]! & CELL_MASK;
      for (let side = 4 * blank; side < 4 * blank + 4; side++) {
        const cell = neighbours[side]!;
        if (cell === NO_CELL || cell === kept.back[node]) continue;
        const key = boards[offset + cell]! * area;
        const hash = kept.hash[node]! ^ keys[key + cell]! ^ keys[key + blank]!;
        const slot = hash & (seen.length - 1);
        if (seen[slot] === hash) continue;
        seen[slot] = hash;
        const disorder = kept.disorder[node]! + this.#disorder.change(boards, offset, cell, blank);
        offered.add((node << CELL_BITS) | cell, hash, disorder, blank);
      }
    }
  }

  /** Ranks the offered boards from 0, the best, and gives how many there are of each rank. */
  #rank(): Int32Array {
    const { count, link, disorder } = this.#offered;
    const ranks = this.#ranks;
    const crowding = this.#crowding();
    let least = 2 ** 30;
    for (let n = 0; n < count; n++) {
      ranks[n] = disorder[n]! && disorder[n]! + crowding[link[n]! & CELL_MASK]!;
      least = Math.min(least, ranks[n]!);
    }
    const counts = new Int32Array(RANKS);
    for (let n = 0; n < count; n++) counts[(ranks[n] = Math.min(ranks[n]! - least, RANKS - 1))]!++;
    return counts;
  }

  /** The cost of having the blank in each cell, which grows with the offered boards that do. */
  #crowding(): Int32Array {
    const { count, link } = this.#offered;
    const crowds = new Int32Array(this.#geometry.area);
    for (let n = 0; n < count; n++) crowds[link[n]! & CELL_MASK]!++;
    return crowds.map((crowd) => crowd && Math.round(CROWD * Math.log2(crowd)));
  }

  /** Keeps as many of the best offered boards as the beam is wide, and only now makes their tiles. */
  #keep(counts: Int32Array): void {
    let worst = 0;
    let room = this.#width;
    while (worst < RANKS - 1 && counts[worst]! < room) room -= counts[worst++]!;

    const [kept, offered, words, boards] = [this.#kept, this.#offered, this.#words, this.#spare];
    const [source, target] = [new Int32Array(this.#boards.buffer), new Int32Array(boards.buffer)];
    kept.count = 0;
    for (let n = 0; n < offered.count; n++) {
      const rank = this.#ranks[n]!;
      if (rank > worst || (rank === worst && room-- <= 0)) continue;
      const link = offered.link[n]!;
      const back = offered.back[n]!;
      const from = words * (link >> CELL_BITS);
      const to = words * kept.count;
      for (let word = 0; word < words; word++) target[to + word] = source[from + word]!;
      boards[4 * to + back] = boards[4 * to + (link & CELL_MASK)]!;
      boards[4 * to + (link & CELL_MASK)] = BLANK;
      kept.add(link, offered.hash[n]!, offered.disorder[n]!, back);
    }
    [this.#boards, this.#spare] = [boards, this.#boards];
  }
}
