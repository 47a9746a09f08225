import type { Budget } from './budget.ts';
import { cellsOf, splitFrontier, type Clue } from './frontier.ts';
import { UNKNOWN, type Knowledge } from './knowledge.ts';
import { STEPS_PER_CLUE, survey, type Survey } from './survey.ts';
import { Tally } from './tally.ts';

/** Cells are compared if they are at least this safe, relative to the safest that can tell anything. */
const NEARLY_AS_SAFE = 0.9;
/** How many cells away from the frontier are compared. */
const OUTSIDE_CHOICES = 8;
/** What it adds to a score that a guess is sure to be followed by a safe move. */
const PROGRESS_BONUS = 0.06;
/** The weight of the second safest move after a guess: it is worth something to have a choice. */
const RUNNER_UP = 0.15;
/** Numbers that are this rare in all cannot change the choice, and are not looked at. */
const NEGLIGIBLE = 0.003;
/** How much an unknown neighbour on the frontier counts against a cell, beside one outside it. */
const FRONTIER_DOUBT = 0.4;
/** Every outcome takes the risks of the whole frontier anew. */
const STEPS_PER_CELL = 2;

/**
 * The guess with the best chance of surviving both itself and the move after it. Cells that can
 * show only one number tell nothing, and are passed over; if all are such, it gives nothing.
 */
export function lookAhead(
  knowledge: Knowledge,
  now: Survey,
  riskAt: (cell: number) => number,
  budget: Budget,
): number | undefined {
  const outlook = new Outlook(knowledge, now, budget);
  let best: number | undefined;
  let bestScore = 0;
  let leastSafety = 0;
  for (const cell of outlook.candidates(riskAt)) {
    const safety = 1 - riskAt(cell);
    if (safety < leastSafety || budget.spent) break;
    const score = outlook.score(cell, safety, bestScore);
    if (score <= bestScore + 1e-9) continue;
    if (best === undefined) leastSafety = NEARLY_AS_SAFE * safety;
    best = cell;
    bestScore = score;
  }
  return best;
}

/** What might follow a position. Only the components that a question touches are counted again. */
class Outlook {
  readonly #knowledge: Knowledge;
  readonly #now: Survey;
  readonly #budget: Budget;
  readonly #tallyOf = new Map<number, Tally>();

  constructor(knowledge: Knowledge, now: Survey, budget: Budget) {
    this.#knowledge = knowledge;
    this.#now = now;
    this.#budget = budget;
    for (const tally of now.tallies)
      for (const cell of cellsOf(tally.component)) this.#tallyOf.set(cell, tally);
  }

  /** The frontier, and the cells outside it that are likeliest to decide something, safest first. */
  candidates(riskAt: (cell: number) => number): number[] {
    const knowledge = this.#knowledge;
    const doubtOf = (cell: number): number =>
      this.#tallyOf.has(cell)
        ? (FRONTIER_DOUBT * Math.min(riskAt(cell), 1 - riskAt(cell))) / this.#now.outsideRisk
        : 1;
    // Outside cells that touch no frontier differ only in how many neighbours they have.
    const kinds = new Set<number>();
    const outside: { cell: number; doubt: number }[] = [];
    for (const cell of knowledge.cellsThatAre(UNKNOWN)) {
      if (this.#tallyOf.has(cell)) continue;
      const around = knowledge.unknownAround(cell);
      if (!around.some((other) => this.#tallyOf.has(other))) {
        if (kinds.has(around.length)) continue;
        kinds.add(around.length);
      }
      outside.push({ cell, doubt: around.reduce((sum, other) => sum + doubtOf(other), 0) });
    }
    const chosen = outside.sort((a, b) => a.doubt - b.doubt).slice(0, OUTSIDE_CHOICES);
    return [...chosen.map(({ cell }) => cell), ...this.#tallyOf.keys()].sort(
      (a, b) => riskAt(a) - riskAt(b),
    );
  }

  /** Gives 0 for a cell that tells nothing, and as soon as it cannot reach the score `toBeat`. */
  score(cell: number, safety: number, toBeat: number): number {
    let unseen = safety;
    let survival = 0;
    let progress = 0;
    const bound = (): number => (survival + unseen) * (1 + PROGRESS_BONUS * (progress + unseen));
    if (bound() <= toBeat) return 0;

    for (const next of this.#outcomes(cell)) {
      const chance = Math.exp(next.logLayouts - this.#now.logLayouts);
      if (chance > safety * (1 - 1e-7)) return 0;
      const [lowest, second] = this.#lowestRisks(next);
      unseen -= chance;
      survival += chance * (1 - (1 - RUNNER_UP) * lowest - RUNNER_UP * second);
      if (lowest === 0) progress += chance;
      if (bound() <= toBeat) return 0;
      if (unseen < NEGLIGIBLE)
        return survival * (safety / (safety - unseen)) * (1 + PROGRESS_BONUS * progress);
    }
    return 0;
  }

  /** The position after each number that a cell can show. */
  *#outcomes(cell: number): Iterable<Survey> {
    const { unknownCount, minesLeft } = this.#knowledge;
    const budget = this.#budget;
    const shown = { cell, mines: 0, cells: this.#knowledge.unknownAround(cell) };
    const { clues, kept } = this.#around([cell, ...shown.cells]);
    const without = (clue: Clue): Clue =>
      clue.cells.includes(cell) ? { ...clue, cells: clue.cells.filter((c) => c !== cell) } : clue;
    budget.spend(STEPS_PER_CLUE * clues.length);
    const [changing, ...others] = splitFrontier([shown, ...clues.map(without)]);
    for (const component of others) {
      const tally = Tally.of(component, budget);
      if (!tally) return;
      kept.push(tally);
    }

    for (; shown.mines <= shown.cells.length; shown.mines++) {
      const tally = Tally.of(changing!, budget);
      if (!tally) return;
      const totals = { unknownCount: unknownCount - 1, minesLeft };
      const next = survey({ tallies: [...kept, tally], uncounted: [] }, totals, budget);
      if (next?.exact && budget.spend(this.#tallyOf.size * STEPS_PER_CELL)) yield next;
    }
  }

  /** The clues of the components that hold any of `cells`, and the tallies of the rest. */
  #around(cells: readonly number[]): { clues: Clue[]; kept: Tally[] } {
    const touched = cells.map((cell) => this.#tallyOf.get(cell));
    const clues: Clue[] = [];
    const kept: Tally[] = [];
    for (const tally of this.#now.tallies) {
      if (touched.includes(tally)) for (const clue of tally.component.clues) clues.push(clue);
      else kept.push(tally);
    }
    return { clues, kept };
  }

  /** The risks of the two safest groups. */
  #lowestRisks({ tallies, risks, outsideRisk }: Survey): [number, number] {
    const inside = tallies.reduce((sum, { component }) => sum + component.size, 0);
    let lowest = inside < this.#knowledge.unknownCount - 1 ? outsideRisk : 1;
    let second = lowest;
    for (const own of risks) {
      for (const risk of own) {
        second = Math.min(second, Math.max(risk, lowest));
        lowest = Math.min(lowest, risk);
      }
    }
    return [lowest, second === 1 ? lowest : second];
  }
}
