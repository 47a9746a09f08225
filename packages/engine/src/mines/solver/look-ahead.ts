import type { Budget } from './budget.ts';
import { lossesToFiftyFifties } from './fifty-fifty.ts';
import { UNKNOWN, type Knowledge } from './knowledge.ts';
import { Outlook } from './outlook.ts';
import { Prospects } from './prospects.ts';
import type { Survey } from './survey.ts';
import { WEIGHTS, worthOf, type Features, type Weights } from './weights.ts';

/** About the most that the position after a guess is worth. It is 1 if play is sure to go on. */
const BEST_PROSPECT = 1.02;
/** Cells are compared if they are at least this good at first sight, relative to the best. */
const NEARLY_AS_GOOD = 0.88;
/** How many cells away from the frontier are compared. */
const OUTSIDE_CHOICES = 8;
/** How much an unknown neighbour on the frontier counts against a cell, beside one outside it. */
const FRONTIER_DOUBT = 0.4;
/** Numbers that are this rare in all cannot change the choice, and are not looked at. */
const NEGLIGIBLE = 0.003;
const STEPS_PER_CANDIDATE = 100;

interface Candidate {
  readonly cell: number;
  readonly safety: number;
  /** The features that it has whichever number it shows, and what they are worth. */
  readonly features: Features;
  readonly bonus: number;
}

/**
 * The guess with the best prospects, over all the numbers that it may show. Cells that can show
 * only one number tell nothing, and are passed over; if all are such, or the budget is too
 * small to begin, it gives nothing.
 */
export function lookAhead(
  knowledge: Knowledge,
  now: Survey,
  riskAt: (cell: number) => number,
  budget: Budget,
  weights: Weights = WEIGHTS,
): number | undefined {
  const frontier = now.tallies.reduce((sum, { component }) => sum + component.size, 0);
  if (!budget.afford(STEPS_PER_CANDIDATE * frontier)) return undefined;
  const outlook = new Outlook(knowledge, now, budget);
  const prospects = new Prospects(knowledge, now);
  let best: number | undefined;
  let bestScore = 0;
  let leastPromise = 0;
  for (const candidate of candidates(outlook, riskAt, budget, weights)) {
    if (promiseOf(candidate) < leastPromise || budget.spent) break;
    const score = scoreOf(candidate, outlook, prospects, weights, bestScore);
    if (score <= bestScore + 1e-9) continue;
    if (best === undefined) leastPromise = NEARLY_AS_GOOD * promiseOf(candidate);
    best = candidate.cell;
    bestScore = score;
  }
  return best;
}

function promiseOf({ safety, bonus }: Candidate): number {
  return safety * (1 + bonus);
}

/** Gives 0 for a cell that tells nothing, and as soon as it cannot reach the score `toBeat`. */
function scoreOf(
  { cell, safety, bonus }: Candidate,
  outlook: Outlook,
  prospects: Prospects,
  weights: Weights,
  toBeat: number,
): number {
  let unseen = safety;
  let score = 0;
  const isBeaten = (): boolean => score + unseen * (BEST_PROSPECT + bonus) <= toBeat;
  if (isBeaten()) return 0;
  for (const { survey, chance } of outlook.outcomes(cell)) {
    if (chance > safety * (1 - 1e-7)) return 0;
    unseen -= chance;
    score += chance * (1 + worthOf(prospects.after(cell, survey), weights) + bonus);
    if (unseen < NEGLIGIBLE) return score * (safety / (safety - unseen));
    if (isBeaten()) return 0;
  }
  return 0;
}

/** The frontier and a few cells outside it, the most promising first. */
export function candidates(
  outlook: Outlook,
  riskAt: (cell: number) => number,
  budget: Budget,
  weights: Weights,
): Candidate[] {
  const { knowledge, now } = outlook;
  const losses = lossesToFiftyFifties(new Outlook(knowledge, now, budget.share(0.25)), riskAt);
  const frontier = knowledge.cellsThatAre(UNKNOWN).filter((cell) => outlook.isOnFrontier(cell));
  return [...outsideChoices(outlook, riskAt), ...frontier]
    .map((cell) => {
      const fresh = knowledge.unknownAround(cell).filter((other) => !outlook.isOnFrontier(other));
      const features = {
        fiftyFifty: losses.get(cell) ?? 0,
        newGround: fresh.length,
        crowd: knowledge.countUnknownNearby(cell),
      };
      return { cell, safety: 1 - riskAt(cell), features, bonus: worthOf(features, weights) };
    })
    .sort((a, b) => promiseOf(b) - promiseOf(a));
}

/** The cells outside the frontier that are likeliest to decide something. */
function outsideChoices(outlook: Outlook, riskAt: (cell: number) => number): number[] {
  const { knowledge, now } = outlook;
  const doubtOf = (cell: number): number =>
    outlook.isOnFrontier(cell)
      ? (FRONTIER_DOUBT * Math.min(riskAt(cell), 1 - riskAt(cell))) / now.outsideRisk
      : 1;
  // Outside cells that touch no frontier differ only in how many neighbours they have.
  const kinds = new Set<number>();
  const outside: { cell: number; doubt: number }[] = [];
  for (const cell of knowledge.cellsThatAre(UNKNOWN)) {
    if (outlook.isOnFrontier(cell)) continue;
    const around = knowledge.unknownAround(cell);
    if (!around.some((other) => outlook.isOnFrontier(other))) {
      if (kinds.has(around.length)) continue;
      kinds.add(around.length);
    }
    outside.push({ cell, doubt: around.reduce((sum, other) => sum + doubtOf(other), 0) });
  }
  const chosen = outside.sort((a, b) => a.doubt - b.doubt).slice(0, OUTSIDE_CHOICES);
  return chosen.map(({ cell }) => cell);
}
