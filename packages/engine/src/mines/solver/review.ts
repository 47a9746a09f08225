import type { PartialPosition, Position } from '../vocabulary.ts';
import { analyze, type Analysis } from './analysis.ts';
import type { SolverOptions } from './budget.ts';
import { distance } from './fewest-clues.ts';
import { checkConcealed, refuseWithoutTotal } from './position.ts';

export interface LossReview {
  /**
   * - `certain-mine`: the tile could be proven to be a mine.
   * - `safe-tile`: it was a guess, and another tile could be proven safe.
   * - `forced-guess`: no tile was safe.
   * - `unknown`: no safe tile was found before the budget ran out.
   */
  kind: 'certain-mine' | 'safe-tile' | 'forced-guess' | 'unknown';
  /** The tiles that could be proven safe, nearest first. */
  safe: number[];
  /** The tile's chance of a mine, and the lowest chance that any tile had. */
  risk: number;
  lowestRisk: number;
  /** If not, the two risks are estimates. */
  exact: boolean;
}

/** Judges the move that lost a game: revealing the tile at `index`, in the position before it. */
export function reviewLoss(position: Position, index: number, options?: SolverOptions): LossReview {
  const analysis = analyze(position, options);
  return judge(position, analysis, checkConcealed(index, position));
}

/** Judges revealing the concealed tile at `index`, which is not certain to be safe. */
export function judge(position: PartialPosition, analysis: Analysis, index: number): LossReview {
  if (position.mineCount === undefined) refuseWithoutTotal();
  const { exact, probabilities } = analysis;
  const risk = probabilities[index]!;
  const lowestRisk = probabilities.reduce(
    (lowest, other, tile) => (position.tiles[tile] === -1 ? Math.min(lowest, other) : lowest),
    1,
  );
  const safe = [...analysis.safe].sort(
    (a, b) => distance(position, index, a) - distance(position, index, b),
  );
  const guess = safe.length > 0 ? 'safe-tile' : exact ? 'forced-guess' : 'unknown';
  return { kind: risk === 1 ? 'certain-mine' : guess, safe, risk, lowestRisk, exact };
}
