import { drawBelow, type Rand } from '../../rand.ts';
import type { Grid } from '../grid.ts';
import type { Budget } from './budget.ts';
import type { Clue } from './frontier.ts';
import { MINED, REVEALED, UNKNOWN } from './knowledge.ts';
import { Trial } from './trial.ts';

/** After this many passes a fresh layout is the better bet. */
const MOST_PASSES = 100;
const RANDOM_TRIES = 30;

/**
 * Moves mines until logic clears a layout. Each pass plays it, and moves a few mines wherever logic
 * gets stuck. That can spoil an earlier deduction, so only a pass that moves nothing is a proof.
 *
 * @param free The tiles that may hold a mine.
 */
export function repair(
  grid: Grid,
  layout: number[],
  start: number,
  free: readonly number[],
  rand: Rand,
  budget: Budget,
): number[] | undefined {
  let mines = layout;
  for (let pass = 0; pass < MOST_PASSES && !budget.spent; pass++) {
    const trial = new Trial(grid, mines, start, budget);
    if (trial.play()) return mines;
    const cells = free.map((index) => trial.knowledge.cellOf(index));
    const mover = new Mover(trial, cells, mines.length / free.length, rand, budget);
    while (mover.unstick() && !trial.play());
    mines = free.filter((_, n) => trial.mines[cells[n]!]);
  }
  return undefined;
}

class Mover {
  readonly #trial: Trial;
  readonly #cells: readonly number[];
  readonly #density: number;
  readonly #rand: Rand;
  readonly #budget: Budget;
  /** A cell that the trial had decided has changed, so the trial cannot go on. */
  #spoilt = false;

  constructor(trial: Trial, cells: readonly number[], density: number, rand: Rand, budget: Budget) {
    this.#trial = trial;
    this.#cells = cells;
    this.#density = density;
    this.#rand = rand;
    this.#budget = budget;
  }

  /** Moves mines so that logic can take a step, and says whether the trial can go on. */
  unstick(): boolean {
    if (this.#budget.spent) return false;
    const { tallies, uncounted } = this.#trial.frontier;
    const clues = [...tallies.flatMap(({ component }) => component.clues), ...uncounted];
    if (clues.length === 0) this.#breach();
    else this.#settle(clues);
    return !this.#spoilt;
  }

  /**
   * Fills or empties the cells of a clue, whichever brings the density of the unknown cells back
   * to that of the board. Always to empty them would sweep the mines into the far corners, and
   * always to fill them would leave those bare.
   */
  #settle(clues: readonly Clue[]): void {
    const { knowledge, mines } = this.#trial;
    const wanted = Number(knowledge.minesLeft > this.#density * knowledge.unknownCount);
    const moves = (clue: Clue): number => (wanted ? clue.cells.length - clue.mines : clue.mines);
    const fewest = clues.reduce((least, clue) => Math.min(least, moves(clue)), 8);
    const { cells } = this.#pick(clues.filter((clue) => moves(clue) === fewest))!;
    for (const cell of cells) if (mines[cell] !== wanted) this.#swap(cell, cells);
  }

  /** The unknown cells are walled in by mines, and no clue touches them: opens the wall. */
  #breach(): void {
    const { knowledge } = this.#trial;
    const wall = this.#cells.filter(
      (cell) => knowledge.states[cell] === MINED && knowledge.unknownAround(cell).length > 0,
    );
    const inSight = wall.filter((cell) => this.#touchesClue(cell));
    this.#swap(this.#pick(inSight) ?? this.#pick(wall)!, []);
    this.#spoilt = true;
  }

  /** Swaps a cell with one of the other kind, where that upsets the least. */
  #swap(cell: number, keep: readonly number[]): void {
    const trial = this.#trial;
    const { states } = trial.knowledge;
    const differs = (other: number): boolean =>
      trial.mines[other] !== trial.mines[cell] && !keep.includes(other);
    const isUnknown = (other: number): boolean => states[other] === UNKNOWN && differs(other);
    const other =
      this.#find((other) => isUnknown(other) && !this.#touchesClue(other)) ??
      this.#find(isUnknown) ??
      this.#find(differs);
    if (other === undefined || states[other] !== UNKNOWN) this.#spoilt = true;
    if (other === undefined) return;
    trial.flip(cell);
    trial.flip(other);
  }

  #touchesClue(cell: number): boolean {
    const { around, states } = this.#trial.knowledge;
    return around.some((step) => states[cell + step] === REVEALED);
  }

  /** A random cell that passes a test. */
  #find(test: (cell: number) => boolean): number | undefined {
    for (let tries = 0; tries < RANDOM_TRIES; tries++) {
      const cell = this.#pick(this.#cells)!;
      if (test(cell)) return cell;
    }
    this.#budget.spend(this.#cells.length / 4);
    return this.#pick(this.#cells.filter(test));
  }

  #pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length > 0 ? items[drawBelow(this.#rand, items.length)] : undefined;
  }
}
