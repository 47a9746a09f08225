import type { Grid } from '../grid.ts';
import type { Clue } from './frontier.ts';
import { mapped } from './lists.ts';

export const OFF_BOARD = 0;
export const UNKNOWN = 1;
export const MINED = 2;
/** Proven safe, and still concealed. */
export const SAFE = 3;
export const REVEALED = 4;

/** Cells that some clues decide. */
export interface Deduction {
  readonly clues: number[];
  readonly safe: number[];
  readonly mined: number[];
}

type Step = readonly [down: number, right: number];

/** The steps to every other cell within `reach`. Opposite steps are at opposite ends. */
function stepsWithin(reach: number): Step[] {
  const range = Array.from({ length: 2 * reach + 1 }, (_, n) => n - reach);
  return range
    .flatMap((down) => range.map((right): Step => [down, right]))
    .filter(([down, right]) => down !== 0 || right !== 0);
}

// A set of a cell's neighbours is a byte, with a bit for each step in AROUND.
const AROUND = stepsWithin(1);
const NEARBY = stepsWithin(2);
const sides = (test: (step: Step) => boolean): number =>
  AROUND.reduce((set, step, bit) => (test(step) ? set | (1 << bit) : set), 0);
const ABOVE = sides(([down]) => down < 0);
const BELOW = sides(([down]) => down > 0);
const LEFT = sides(([, right]) => right < 0);
const RIGHT = sides(([, right]) => right > 0);
/** For each nearby cell, the neighbours that it does not touch. */
const APART = Uint8Array.from(NEARBY, ([row, col]) =>
  sides(([down, right]) => Math.abs(down - row) > 1 || Math.abs(right - col) > 1),
);
const SIZE = Uint8Array.from({ length: 256 }, (_, set) => set.toString(2).replace(/0/g, '').length);

const MARGIN = 2;
const FOR_SINGLE = 1;
const FOR_PAIR = 2;

/**
 * What is known of a board, with the two rules that decide most of it: that of one clue, and that
 * of two. A *cell* is a tile's place on a board with a margin, where no step needs a bounds check.
 */
export class Knowledge {
  readonly grid: Grid;
  readonly states: Uint8Array;
  /** What to add to a cell to get the one below it. */
  readonly width: number;
  /** What to add to a cell to get each of its neighbours. */
  readonly around: readonly number[];
  /** The cells that have been proven safe, for whoever can reveal them. */
  readonly provenSafe: number[] = [];
  unknownCount: number;
  /** The mines among the unknown cells, or `NaN` if the total is not known. */
  minesLeft: number;
  /** A clue that was found to be impossible. */
  conflict: number | undefined;

  readonly #nearby: readonly number[];
  /** Each cell's unknown neighbours. */
  readonly #open: Uint8Array;
  /** Each cell's number, or 0 until that is known, less the known mines around it. */
  readonly #needs: Int8Array;
  /** The clues that have changed since each rule last looked at them. */
  readonly #singles: number[] = [];
  readonly #pairs: number[] = [];
  readonly #queued: Uint8Array;

  constructor({ rows, cols }: Grid, mineCount: number) {
    const width = (this.width = cols + MARGIN);
    const length = (rows + 2 * MARGIN) * width + MARGIN;
    this.grid = { rows, cols };
    this.unknownCount = rows * cols;
    this.minesLeft = mineCount;
    this.around = mapped(AROUND, (step) => step[0] * width + step[1]);
    this.#nearby = mapped(NEARBY, (step) => step[0] * width + step[1]);

    const memory = new ArrayBuffer(4 * length);
    this.states = new Uint8Array(memory, 0, length);
    this.#open = new Uint8Array(memory, length, length);
    this.#needs = new Int8Array(memory, 2 * length, length);
    this.#queued = new Uint8Array(memory, 3 * length, length);
    for (let row = 0; row < rows; row++) {
      const first = this.cellOf(row * cols);
      const open = ~((row === 0 ? ABOVE : 0) | (row === rows - 1 ? BELOW : 0));
      for (let cell = first; cell < first + cols; cell++) {
        this.states[cell] = UNKNOWN;
        this.#open[cell] = open;
      }
      this.#open[first]! &= ~LEFT;
      this.#open[first + cols - 1]! &= ~RIGHT;
    }
  }

  get hasTotal(): boolean {
    return !Number.isNaN(this.minesLeft);
  }

  cellOf(index: number): number {
    return index + MARGIN * (Math.floor(index / this.grid.cols) + this.width + 1);
  }

  indexOf(cell: number): number {
    return cell - MARGIN * (Math.floor((cell - MARGIN) / this.width) - MARGIN + this.width + 1);
  }

  cellsThatAre(state: number): number[] {
    return cellsIn(this.states, state);
  }

  unknownAround(cell: number): number[] {
    return this.#cellsOf(cell, this.#open[cell]!);
  }

  /** How many other cells within two steps are unknown. */
  countUnknownNearby(cell: number): number {
    let count = 0;
    for (const step of this.#nearby) if (this.states[cell + step] === UNKNOWN) count++;
    return count;
  }

  /** A revealed number, less the mines that are known. */
  clueAt(cell: number): Clue {
    return { cell, mines: this.#needs[cell]!, cells: this.unknownAround(cell) };
  }

  /** The numbers that still have something to say. */
  clues(): Clue[] {
    const { states } = this;
    const clues: Clue[] = [];
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell] === REVEALED && (this.#open[cell] !== 0 || this.#needs[cell] !== 0))
        clues.push(this.clueAt(cell));
    }
    return clues;
  }

  reveal(cell: number, count: number): void {
    if (this.states[cell] === UNKNOWN) this.#close(cell, 0);
    this.states[cell] = REVEALED;
    this.correct(cell, count);
  }

  /** Adds to a revealed number. */
  correct(cell: number, change: number): void {
    this.#needs[cell]! += change;
    this.#queue(cell);
  }

  /** Notes what has been proven of a cell, unless it is known already. */
  decide(cell: number, state: typeof SAFE | typeof MINED): void {
    if (this.states[cell] !== UNKNOWN) return;
    this.states[cell] = state;
    if (state === SAFE) this.provenSafe.push(cell);
    this.#close(cell, state === MINED ? 1 : 0);
  }

  /** Applies both rules until neither decides anything more. */
  settle(): void {
    do this.applySingles();
    while (this.conflict === undefined && this.applyPair());
  }

  /** A clue that has all its mines makes the rest safe; one that needs all the rest mines them. */
  applySingles(): void {
    for (let cell; (cell = this.#singles.pop()) !== undefined;) {
      this.#queued[cell]! &= ~FOR_SINGLE;
      const open = this.#open[cell]!;
      const need = this.#needs[cell]!;
      if (need < 0 || need > SIZE[open]!) {
        this.conflict ??= cell;
      } else if (need === 0 || need === SIZE[open]) {
        for (let rest = open; rest !== 0; rest &= rest - 1)
          this.decide(cell + this.around[lowestBit(rest)]!, need === 0 ? SAFE : MINED);
      } else if (!(this.#queued[cell]! & FOR_PAIR)) {
        this.#queued[cell]! |= FOR_PAIR;
        this.#pairs.push(cell);
      }
    }
  }

  /** Makes one deduction from two clues, if there is one. The singles have to be applied first. */
  applyPair(): boolean {
    for (let cell; (cell = this.#pairs.pop()) !== undefined;) {
      this.#queued[cell]! &= ~FOR_PAIR;
      const pair = this.pairAt(cell);
      if (!pair) continue;
      for (const safe of pair.safe) this.decide(safe, SAFE);
      for (const mined of pair.mined) this.decide(mined, MINED);
      this.#queue(cell);
      return true;
    }
    return false;
  }

  /**
   * If a clue needs as many more mines than another as it has cells to itself, those are mined,
   * and the other's own cells are safe. The clue that needs more is listed first.
   */
  pairAt(cell: number): Deduction | undefined {
    const open = this.#open[cell]!;
    for (let n = 0; open !== 0 && n < NEARBY.length; n++) {
      const other = cell + this.#nearby[n]!;
      const own = open & APART[n]!;
      if (own === open || this.states[other] !== REVEALED) continue;
      const theirs = this.#open[other]! & APART[NEARBY.length - 1 - n]!;
      if (own === 0 && theirs === 0) continue;
      const more = this.#needs[cell]! - this.#needs[other]!;
      if (more === SIZE[own]) return this.#pair(cell, own, other, theirs);
      if (-more === SIZE[theirs]) return this.#pair(other, theirs, cell, own);
    }
    return undefined;
  }

  #pair(greater: number, mined: number, lesser: number, safe: number): Deduction {
    return {
      clues: [greater, lesser],
      safe: this.#cellsOf(lesser, safe),
      mined: this.#cellsOf(greater, mined),
    };
  }

  #cellsOf(cell: number, set: number): number[] {
    const cells = new Array<number>(SIZE[set]!);
    for (let rest = set, n = 0; rest !== 0; rest &= rest - 1)
      cells[n++] = cell + this.around[lowestBit(rest)]!;
    return cells;
  }

  /** Tells a cell's neighbours that it is no longer unknown. */
  #close(cell: number, mines: number): void {
    this.unknownCount--;
    this.minesLeft -= mines;
    for (let bit = 0; bit < 8; bit++) {
      const neighbour = cell - this.around[bit]!;
      this.#open[neighbour]! &= ~(1 << bit);
      this.#needs[neighbour]! -= mines;
      if (this.states[neighbour] === REVEALED) this.#queue(neighbour);
    }
  }

  #queue(cell: number): void {
    if (this.#queued[cell]! & FOR_SINGLE) return;
    this.#queued[cell]! |= FOR_SINGLE;
    this.#singles.push(cell);
  }
}

export function cellsIn(states: Uint8Array, state: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < states.length; cell++) if (states[cell] === state) cells.push(cell);
  return cells;
}

function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}
