import type { Budget } from './budget.ts';
import { cellsOf, splitFrontier, type Clue } from './frontier.ts';
import type { Knowledge } from './knowledge.ts';
import { STEPS_PER_CLUE, survey, type Survey } from './survey.ts';
import { Tally } from './tally.ts';

/** Every survey takes the risks of the whole frontier anew, for this share of what counting it cost. */
const SURVEY_SHARE = 0.3;

/** A position that may follow, and how likely it is. */
export interface Outcome {
  readonly survey: Survey;
  readonly chance: number;
}

/**
 * Answers "what if" about a position. Only the components that a question touches are counted
 * again. Once the budget is spent, every answer is that nothing can happen.
 */
export class Outlook {
  readonly knowledge: Knowledge;
  readonly now: Survey;
  readonly #budget: Budget;
  /** For each cell, the place of its tally plus 1, or 0. */
  readonly #tallyAt: Int32Array;
  readonly #stepsPerSurvey: number = 0;

  constructor(knowledge: Knowledge, now: Survey, budget: Budget) {
    this.knowledge = knowledge;
    this.now = now;
    this.#budget = budget;
    this.#tallyAt = new Int32Array(knowledge.states.length);
    for (const [place, { component, steps }] of now.tallies.entries()) {
      for (const cell of cellsOf(component)) this.#tallyAt[cell] = place + 1;
      this.#stepsPerSurvey += SURVEY_SHARE * steps;
    }
  }

  isOnFrontier(cell: number): boolean {
    return this.#tallyAt[cell] !== 0;
  }

  /** The position after each number that a cell can show. */
  *outcomes(cell: number): Iterable<Outcome> {
    const shown = { cell, mines: 0, cells: this.knowledge.unknownAround(cell) };
    const { clues, kept } = this.#around([cell, ...shown.cells]);
    const without = (clue: Clue): Clue =>
      clue.cells.includes(cell) ? { ...clue, cells: clue.cells.filter((c) => c !== cell) } : clue;
    const [changing, ...others] = splitFrontier([shown, ...clues.map(without)]);
    for (const component of others) kept.push(Tally.of(component, this.#budget));

    for (; shown.mines <= shown.cells.length && !this.#budget.spent; shown.mines++) {
      const outcome = this.#outcome([...kept, Tally.of(changing!, this.#budget)], 1);
      if (outcome) yield outcome;
    }
  }

  /** The chance that all of some unknown cells are mined, while some others are safe. */
  chanceOf(mined: readonly number[], safe: readonly number[]): number {
    if (this.#budget.spent) return 0;
    const { clues, kept } = this.#around([...mined, ...safe]);
    clues.push({ cell: mined[0]!, mines: mined.length, cells: mined });
    clues.push({ cell: safe[0]!, mines: 0, cells: safe });
    for (const component of splitFrontier(clues)) kept.push(Tally.of(component, this.#budget));
    return this.#outcome(kept, 0)?.chance ?? 0;
  }

  /** The clues of the components that hold any of `cells`, and the tallies of the rest. */
  #around(cells: readonly number[]): { clues: Clue[]; kept: (Tally | undefined)[] } {
    const touched = cells.map((cell) => this.#tallyAt[cell]! - 1);
    const clues: Clue[] = [];
    const kept: Tally[] = [];
    this.now.tallies.forEach((tally, place) => {
      if (touched.includes(place)) for (const clue of tally.component.clues) clues.push(clue);
      else kept.push(tally);
    });
    this.#budget.spend(STEPS_PER_CLUE * clues.length + kept.length);
    return { clues, kept };
  }

  #outcome(tallies: (Tally | undefined)[], revealed: number): Outcome | undefined {
    if (!tallies.every((tally) => tally !== undefined)) return undefined;
    if (tallies.some(({ logWays }) => logWays.length === 0)) return undefined;
    if (!this.#budget.spend(this.#stepsPerSurvey)) return undefined;
    const { unknownCount, minesLeft } = this.knowledge;
    const totals = { unknownCount: unknownCount - revealed, minesLeft };
    const next = survey({ tallies, uncounted: [] }, totals, this.#budget);
    if (!next?.exact) return undefined;
    return { survey: next, chance: Math.exp(next.logLayouts - this.now.logLayouts) };
  }
}
