import type { Position } from '../vocabulary.ts';
import { Budget, type SolverOptions } from './budget.ts';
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
}

/** An analysis, with what it was made from. */
export interface Study extends Analysis {
  readonly knowledge: Knowledge;
  readonly survey: Survey;
}

/**
 * The chance of a mine under each tile, taking every layout that fits the position as equally likely.
 *
 * @throws `impossible-position` if none fits, with the `clues` that are in conflict.
 */
export function analyze(position: Position, options: SolverOptions = {}): Analysis {
  const { exact, probabilities, safe, mined } = study(position, Budget.of(options));
  return { exact, probabilities, safe, mined };
}

/** @param supposedSafe Concealed tiles to take as safe, though their numbers are not known. */
export function study(
  position: Position,
  budget: Budget,
  supposedSafe: readonly number[] = [],
): Study {
  const knowledge = readPosition(position);
  for (const index of supposedSafe) knowledge.decide(knowledge.cellOf(index), SAFE);
  knowledge.settle();
  if (knowledge.conflict !== undefined) throw conflictIn(position, knowledge.conflict, budget);

  const count = countClues(knowledge.clues(), budget);
  const surveyed = survey(count, knowledge, budget);
  if (!surveyed) {
    const broken = count.tallies.find(({ logWays }) => logWays.length === 0);
    throw conflictIn(position, broken?.component.clues[0]!.cell, budget);
  }

  const { tiles } = position;
  const probabilities = new Float64Array(tiles.length);
  for (let index = 0; index < tiles.length; index++) {
    if (tiles[index] !== -1) continue;
    const state = knowledge.states[knowledge.cellOf(index)];
    probabilities[index] = state === UNKNOWN ? surveyed.outsideRisk : Number(state === MINED);
  }
  forEachRisk(surveyed, (cell, risk) => (probabilities[knowledge.indexOf(cell)] = risk));
  if (surveyed.uncounted.length > 0) estimate(knowledge, surveyed, probabilities);

  const safe: number[] = [];
  const mined: number[] = [];
  for (let index = 0; index < tiles.length; index++) {
    if (probabilities[index] === 1) mined.push(index);
    else if (probabilities[index] === 0 && tiles[index] === -1) safe.push(index);
  }
  return { exact: surveyed.exact, probabilities, safe, mined, knowledge, survey: surveyed };
}
