// Fits the weights. A guess is taken to win with the chance
//   scale × safety × (1 + the sum of weight × feature),
// where the scale belongs to the position. Guesses in one position are compared with each other.
import { Matrix, solve } from 'ml-matrix';
import { Game, TYPICAL_CHANCE, type Guess, type Look } from './game.ts';
import {
  Budget,
  candidates,
  lookAhead,
  Outlook,
  Prospects,
  WEIGHTS,
  type Weights,
} from './solver.ts';

export const NAMES = Object.keys(WEIGHTS) as (keyof Weights)[];

/** How many guesses are played out in a position, and how safe they must be, beside the safest. */
const MOST_GUESSES = 8;
const NEARLY_AS_SAFE = 0.88;
const NO_WEIGHTS = weightsOf(NAMES.map(() => 0));

interface Candidate extends Guess {
  /** In the order of `NAMES`: the safety, times the feature's mean over the numbers that may show. */
  readonly features: readonly number[];
}

/** The weights that best explain, by least squares, the games with seeds from 0 up to `games`. */
export function fit(games: number): Weights {
  const features: number[][] = [];
  const gains: number[] = [];
  for (let seed = 0; seed < games; seed++) {
    const game = new Game(seed);
    game.isWon((guessed) => (...position) => {
      const guesses = candidatesIn(...position);
      const columns = NAMES.map((_, n) => centred(guesses.map(({ features }) => features[n]!)));
      features.push(...guesses.map((_, row) => columns.map((column) => column[row]!)));
      gains.push(
        ...centred(
          guesses.map((guess) => game.chanceBy(guess, guessed) / TYPICAL_CHANCE - guess.safety),
        ),
      );
      return lookAhead(...position);
    });
  }
  return weightsOf(solve(new Matrix(features), Matrix.columnVector(gains)).to1DArray());
}

/** The safest guesses that can show more than one number. No weight has a say in which they are. */
function candidatesIn(...[knowledge, now, riskAt]: Parameters<Look>): Candidate[] {
  const budget = Budget.of({});
  const outlook = new Outlook(knowledge, now, budget);
  const prospects = new Prospects(knowledge, now);
  const found: Candidate[] = [];
  for (const { cell, safety, features: own } of candidates(outlook, riskAt, budget, NO_WEIGHTS)) {
    if (found.length === MOST_GUESSES || safety < NEARLY_AS_SAFE * (found[0]?.safety ?? 0)) break;
    const outcomes = [...outlook.outcomes(cell)];
    if (budget.spent) break;
    if (outcomes.length < 2) continue;
    const features = NAMES.map(() => 0);
    for (const { survey, chance } of outcomes) {
      const all = { ...own, ...prospects.after(cell, survey) };
      NAMES.forEach((name, n) => (features[n]! += chance * all[name]!));
    }
    found.push({ index: knowledge.indexOf(cell), safety, features });
  }
  return found;
}

/** What the guesses of a position have in common says nothing about which of them is best. */
function centred(values: readonly number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.map((value) => value - mean);
}

function weightsOf(values: readonly number[]): Weights {
  return Object.fromEntries(NAMES.map((name, n) => [name, values[n]!])) as Weights;
}
