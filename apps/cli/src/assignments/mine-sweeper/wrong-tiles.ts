// Judges the tiles of a printed board.
import type { Blame } from '@tilegames/grader';
import { behaviour } from '../blame.ts';
import {
  differences,
  isCount,
  isCovered,
  isMark,
  type BoardSize,
  type Signs,
} from './printed-board.ts';
import type { DueMove } from './right-game.ts';
import { rulesAtWork, tooFar, tooShort, type WrongTiles } from './wrong-flood.ts';

/** What a move got wrong, given the board that it led to. */
export function wrongTiles(move: DueMove, after: Signs): WrongTiles[] {
  const { action, target, before, due, truth } = move;
  const wrong = differences(due, after);
  const where = (blame: Blame, test: (index: number) => boolean): WrongTiles => ({
    ...blame,
    indices: wrong.filter(test),
  });
  const counts = where(
    behaviour('counts'),
    (at) => !isCovered(after[at]) && truth[at] !== '*' && after[at] !== truth[at],
  );
  if (action !== 'reveal')
    return [counts, where(behaviour('marks'), (at) => isCovered(due[at]) || isCovered(after[at]))];

  const rule = rulesAtWork(move).at(-1)!;
  if (isMark(after[target])) return [{ ...behaviour('menu'), indices: [target] }];
  // A Reveal that does nothing at all is no mistake in the flood.
  if (isCovered(after[target])) return [{ ...behaviour(rule, 'counts'), indices: [target] }];
  return [
    counts,
    where(behaviour('flood-marks'), (at) => isMark(before[at])),
    where(
      behaviour(rule),
      (at) => isCovered(after[at]) && after[at] !== before[at] && !isMark(before[at]),
    ),
    ...tooFar(move, after),
    ...tooShort(move, after),
  ];
}

/** What is wrong with the last board, on which everything should be revealed. */
export function wrongLastBoard(truth: Signs, shown: Signs): WrongTiles {
  const indices = differences(truth, shown);
  const miscounts = indices.every(
    (index) => isCount(truth[index]) && !isCovered(shown[index]) && shown[index] !== '*',
  );
  return { ...behaviour(miscounts ? 'counts' : 'ending'), indices };
}

/** Points at the tiles that differ. */
export function describeTiles(
  indices: readonly number[],
  due: Signs,
  shown: Signs,
  { cols }: BoardSize,
): string {
  const first = Math.min(...indices);
  const others = indices.length - 1;
  return (
    `Row ${Math.floor(first / cols)}, column ${first % cols} shows ${shown[first]!.trim() || 'a space'} ` +
    `and should show ${due[first]!}` +
    (others ? `, and ${others} more ${others > 1 ? 'tiles differ' : 'tile differs'}.` : '.')
  );
}
