import { TileGamesError } from '../../error.ts';
import type { PartialPosition } from '../vocabulary.ts';
import type { Budget } from './budget.ts';
import { fewestClues, nearestFirst } from './fewest-clues.ts';
import type { Clue } from './frontier.ts';
import { readPosition } from './position.ts';
import { countClues, survey } from './survey.ts';

/**
 * The error for a position that is known to be impossible.
 *
 * @param near The cell at which that showed, unless it took the mine total to show it.
 */
export function conflictIn(
  position: PartialPosition,
  near: number | undefined,
  budget: Budget,
): TileGamesError {
  const knowledge = readPosition(position);
  const all = knowledge.clues();
  const clash = (clues: readonly Clue[]): boolean => {
    const count = countClues(clues, budget);
    return near === undefined
      ? !survey(count, knowledge, budget)
      : count.tallies.some(({ logWays }) => logWays.length === 0);
  };
  const ordered = near === undefined ? all : nearestFirst(knowledge, all, near);
  const clues = (fewestClues(ordered, clash, budget) ?? all)
    .map(({ cell }) => knowledge.indexOf(cell))
    .sort((a, b) => a - b);

  const message =
    near === undefined
      ? `no layout with a mine total of ${position.mineCount!} fits the position`
      : 'no layout fits the numbers of the position';
  return Object.assign(new TileGamesError('impossible-position', message), { clues });
}
