import { TileGamesError } from '../../error.ts';
import type { Position } from '../vocabulary.ts';
import { study, type Study } from './analysis.ts';
import { Budget, type SolverOptions } from './budget.ts';
import { searchEndgame } from './endgame.ts';
import { findFiftyFifty } from './fifty-fifty.ts';
import { MINED, UNKNOWN } from './knowledge.ts';
import { lookAhead } from './look-ahead.ts';
import { countClues, survey } from './survey.ts';

export interface BestMove {
  index: number;
  /** The tile's chance of a mine. It is 0 only where that is certain. */
  risk: number;
}

/**
 * The tile to reveal: a safe one, or else the guess that does most for the chance of winning,
 * which is not always the safest.
 *
 * @throws `impossible-position`, as `analyze` does, and `invalid-position` if the game is won.
 */
export function bestMove(position: Position, options: SolverOptions = {}): BestMove {
  const budget = Budget.of(options);
  const studied = study(position, budget);
  const index = studied.safe[0] ?? chooseGuess(studied, budget)?.index;
  if (index === undefined)
    throw new TileGamesError('invalid-position', 'the position has no tile left to reveal');
  return { index, risk: studied.probabilities[index]! };
}

/**
 * The best guess in a position with no safe tile. Gives nothing if only mines are left.
 *
 * @param look Chooses where no exact method does. The fit of the weights passes its own.
 */
export function chooseGuess(
  { knowledge, probabilities, mined, survey: first }: Study,
  budget: Budget,
  look = lookAhead,
): { index: number; unavoidable: boolean } | undefined {
  const unknownBefore = knowledge.unknownCount;
  for (const index of mined) knowledge.decide(knowledge.cellOf(index), MINED);
  const unknown = knowledge.cellsThatAre(UNKNOWN);
  if (unknown.length === 0) return undefined;

  const riskAt = (cell: number): number => probabilities[knowledge.indexOf(cell)]!;
  const safest = unknown.reduce((best, cell) => (riskAt(cell) < riskAt(best) ? cell : best));
  const surveyed =
    unknown.length === unknownBefore
      ? first
      : survey(countClues(knowledge.clues(), budget), knowledge, budget);
  if (!first.exact || !surveyed?.exact)
    return { index: knowledge.indexOf(safest), unavoidable: false };

  const forced = findFiftyFifty(knowledge, surveyed);
  const cell =
    forced ??
    searchEndgame(knowledge, surveyed, budget.share(0.5)) ??
    look(knowledge, surveyed, riskAt, budget) ??
    safest;
  return { index: knowledge.indexOf(cell), unavoidable: forced !== undefined };
}
