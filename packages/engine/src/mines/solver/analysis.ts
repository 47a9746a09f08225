import type { PartialPosition } from '../vocabulary.ts';
import { Budget, type SolverOptions } from './budget.ts';
import { isCertain } from './chance.ts';
import { conflictIn } from './conflict.ts';
import { estimate } from './estimate.ts';
import { MINED, SAFE, UNKNOWN, type Knowledge } from './knowledge.ts';
import { readPosition } from './position.ts';
import { countClues, forEachRisk, survey, type Survey } from './survey.ts';

export interface Analysis {
  /** If not, the budget ran out: chances are estimates, and more tiles may be certain than listed. */
  exact: boolean;
  /** Each tile's chance of a mine. It is 0 or 1 only where that is certain. */
  probabilities: Float64Array;
  /** The concealed tiles that are certain, in order. */
  safe: number[];
  mined: number[];
  /** Set if the position has no mine total. The chance of a tile that is not certain is then `NaN`. */
  needsTotal?: true;
}

/** An analysis, with what it was made from. */
export interface Study extends Analysis {
  readonly knowledge: Knowledge;
  /** There is none without a mine total. */
  readonly survey: Survey | undefined;
}

/**
 * The chance of a mine under each tile, taking every layout that fits the position as equally likely.
 * Without a `mineCount`, it gives only what is certain whatever the total is.
 *
 * @throws `impossible-position` if none fits, with the `clues` that are in conflict.
 */
export function analyze(position: PartialPosition, options: SolverOptions = {}): Analysis {
  return analysisOf(study(position, Budget.of(options)));
}

export function analysisOf({ exact, probabilities, safe, mined, survey }: Study): Analysis {
  return { exact, probabilities, safe, mined, ...(!survey && { needsTotal: true }) };
}

/** @param supposedSafe Concealed tiles to take as safe, though their numbers are not known. */
export function study(
  position: PartialPosition,
  budget: Budget,
  supposedSafe: readonly number[] = [],
): Study {
  const knowledge = readPosition(position);
  for (const index of supposedSafe) knowledge.decide(knowledge.cellOf(index), SAFE);
  knowledge.settle();
  if (knowledge.conflict !== undefined) throw conflictIn(position, knowledge.conflict, budget);

  const count = countClues(knowledge.clues(), budget);
  const broken = count.tallies.find(({ logWays }) => logWays.length === 0);
  if (broken) throw conflictIn(position, broken.component.clues[0]!.cell, budget);
  const surveyed = knowledge.hasTotal ? survey(count, knowledge, budget) : undefined;
  if (knowledge.hasTotal && !surveyed) throw conflictIn(position, undefined, budget);

  const { tiles } = position;
  const probabilities = new Float64Array(tiles.length);
  for (let index = 0; index < tiles.length; index++) {
    if (tiles[index] !== -1) continue;
    const state = knowledge.states[knowledge.cellOf(index)];
    probabilities[index] =
      state === UNKNOWN ? (surveyed?.outsideRisk ?? NaN) : Number(state === MINED);
  }
  forEachRisk(surveyed ?? count, (cell, risk) => {
    if (surveyed || isCertain(risk)) probabilities[knowledge.indexOf(cell)] = risk;
  });
  if (surveyed && surveyed.uncounted.length > 0) estimate(knowledge, surveyed, probabilities);

  const safe: number[] = [];
  const mined: number[] = [];
  for (let index = 0; index < tiles.length; index++) {
    if (probabilities[index] === 1) mined.push(index);
    else if (probabilities[index] === 0 && tiles[index] === -1) safe.push(index);
  }
  const exact = surveyed?.exact ?? count.uncounted.length === 0;
  return { exact, probabilities, safe, mined, knowledge, survey: surveyed };
}
