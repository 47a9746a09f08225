import type { Grid } from '../grid.ts';
import { Budget } from './budget.ts';
import { isCertain } from './chance.ts';
import { Knowledge, MINED, REVEALED, SAFE } from './knowledge.ts';
import { countClues, forEachRisk, outsideCells, survey, type CountedClues } from './survey.ts';

/** For one count of the frontier. It is fixed, so that no budget changes what a trial deduces. */
const COUNT_STEPS = 1_000_000;

/** A layout, played by logic alone. The logic learns of the mines only through `#reveal`. */
export class Trial {
  readonly knowledge: Knowledge;
  /** Whether each cell is a mine. */
  readonly mines: Uint8Array;
  /** The frontier at which logic last got stuck. */
  frontier: CountedClues = { tallies: [], uncounted: [] };
  /** Whether it is certain that logic could go no further there. */
  exact = true;
  readonly #budget: Budget;

  constructor(grid: Grid, mines: readonly number[], start: number, budget: Budget) {
    const knowledge = (this.knowledge = new Knowledge(grid, mines.length));
    this.mines = new Uint8Array(knowledge.states.length);
    this.#budget = budget;
    budget.spend(100 + 2 * knowledge.unknownCount);
    for (const index of mines) this.mines[knowledge.cellOf(index)] = 1;
    this.#reveal(knowledge.cellOf(start));
  }

  /** Plays on as far as logic and the budget go, and says whether that wins. */
  play(): boolean {
    const { knowledge } = this;
    for (;;) {
      knowledge.applySingles();
      if (knowledge.provenSafe.length > 0) {
        for (let cell; (cell = knowledge.provenSafe.pop()) !== undefined;) this.#reveal(cell);
      } else if (knowledge.minesLeft === 0 || knowledge.minesLeft === knowledge.unknownCount) {
        return true;
      } else if (!knowledge.applyPair() && (this.#budget.spent || !this.#count())) {
        return false;
      }
    }
  }

  /** Adds or removes a mine, and corrects the numbers around it. */
  flip(cell: number): void {
    const { knowledge } = this;
    const change = this.mines[cell] ? -1 : 1;
    this.mines[cell]! += change;
    for (const step of knowledge.around)
      if (knowledge.states[cell + step] === REVEALED) knowledge.correct(cell + step, change);
  }

  #reveal(cell: number): void {
    let count = 0;
    for (const step of this.knowledge.around) count += this.mines[cell + step]!;
    this.knowledge.reveal(cell, count);
  }

  /** Decides what only counting can, and says whether there was any. */
  #count(): boolean {
    const { knowledge } = this;
    const before = knowledge.unknownCount;
    const budget = new Budget(COUNT_STEPS, this.#budget);
    const decide = (cell: number, risk: number): void => {
      if (isCertain(risk)) knowledge.decide(cell, risk === 0 ? SAFE : MINED);
    };
    this.#budget.spend(knowledge.states.length / 16);
    this.frontier = countClues(knowledge.clues(), budget);
    forEachRisk(this.frontier, decide);
    if (knowledge.unknownCount < before) return true;

    const surveyed = survey(this.frontier, knowledge, budget)!;
    this.exact = surveyed.exact;
    if (isCertain(surveyed.outsideRisk))
      for (const cell of outsideCells(knowledge, surveyed)) decide(cell, surveyed.outsideRisk);
    forEachRisk(surveyed, decide);
    return knowledge.unknownCount < before;
  }
}
