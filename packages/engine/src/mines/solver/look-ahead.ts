import type { Budget } from './budget.ts';
import { witnesses } from './fifty-fifty.ts';
import { cellsOf, splitFrontier, type Clue } from './frontier.ts';
import { UNKNOWN, type Knowledge } from './knowledge.ts';
import { countClues, survey, type Survey } from './survey.ts';
import { Tally } from './tally.ts';

/** Cells are compared if they are at least this safe, relative to the safest that can tell anything. */
const NEARLY_AS_SAFE = 0.9;
/** How many cells away from the frontier are compared. */
const OUTSIDE_CHOICES = 8;
/** What it adds to a score that a guess is sure to be followed by a safe move. */
const PROGRESS_BONUS = 0.06;
/** The weight of the second safest move after a guess: it is worth something to have a choice. */
const RUNNER_UP = 0.2;
const EXCUSE = 0.9;
const STEPS_PER_CLUE = 25;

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
    const weight = 1 + (EXCUSE * outlook.doomedRisk(cell)) / safety;
    const score = weight * outlook.score(cell, safety, bestScore / weight);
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
    // Outside cells that touch no frontier differ only in how many neighbours they have.
    const kinds = new Set<number>();
    const outside: { cell: number; doubt: number }[] = [];
    for (const cell of knowledge.cellsThatAre(UNKNOWN)) {
      if (this.#tallyOf.has(cell)) continue;
      const around = knowledge.unknownAround(cell);
      const free = around.filter((other) => !this.#tallyOf.has(other)).length;
      if (free === around.length) {
        if (kinds.has(free)) continue;
        kinds.add(free);
      }
      outside.push({
        cell,
        doubt: around.reduce(
          (sum, other) =>
            sum +
            (this.#tallyOf.has(other)
              ? (0.4 * Math.min(riskAt(other), 1 - riskAt(other))) / riskAt(cell)
              : 1),
          0,
        ),
      });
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
      survival += chance * (1 - (1 - RUNNER_UP) * lowest - (lowest && RUNNER_UP * second));
      if (lowest === 0) progress += chance;
      if (bound() <= toBeat) return 0;
      // The numbers that are left are too rare to change the choice.
      if (unseen < 0.003)
        return survival * (safety / (safety - unseen)) * (1 + PROGRESS_BONUS * progress);
    }
    return 0;
  }

  /**
   * The chance that a cell is the mine of a 50/50 that is yet to be walled in. Such a loss was
   * as likely to come later, so it hardly counts against guessing the cell now.
   */
  doomedRisk(cell: number): number {
    const knowledge = this.#knowledge;
    let risk = 0;
    if (!this.#tallyOf.has(cell)) return 0;
    for (const side of [1, 3, 4, 6]) {
      const twin = cell + knowledge.around[side]!;
      if (knowledge.states[twin] !== UNKNOWN) continue;
      const walls = witnesses(knowledge, [cell], [twin]);
      if (walls.length > 3 || walls.some((wall) => knowledge.states[wall] !== UNKNOWN)) continue;
      const { clues, kept } = this.#around([cell, twin, ...walls]);
      clues.push(
        { cell, mines: walls.length + 1, cells: [cell, ...walls] },
        { cell, mines: 0, cells: [twin] },
      );
      const { tallies, uncounted } = countClues(clues, this.#budget);
      const then = survey({ tallies: [...kept, ...tallies], uncounted }, knowledge, this.#budget);
      if (then?.exact) risk = Math.max(risk, Math.exp(then.logLayouts - this.#now.logLayouts));
    }
    return risk;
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
      if (next?.exact) yield next;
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
