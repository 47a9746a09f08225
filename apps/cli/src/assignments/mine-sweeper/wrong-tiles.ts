// Judges the tiles of a printed board.
import { normalise } from '@tilegames/grader';
import { behaviour, wording, type Blame } from '../blame.ts';
import {
  differences,
  isCount,
  isCovered,
  isMark,
  upsideDown,
  type Signs,
  type BoardSize,
} from './printed-board.ts';
import type { DueMove, RightGame } from './right-game.ts';
import { tilesIn, type OwnStyle } from './style.ts';
import type { Turn } from './turns.ts';
import {
  FLOODS_TOO_FAR,
  rulesAtWork,
  tooFar,
  tooShort,
  type MinesFinding,
  type WrongTiles,
} from './wrong-flood.ts';

/** A Reveal that does nothing at all is no mistake in the flood. */
const REVEALS_NOTHING = 'reveal:nothing';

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
  if (action !== 'reveal') {
    const blame = { ...behaviour('marks'), shows: [wrongMark(move)] };
    return [counts, where(blame, (at) => isCovered(due[at]) || isCovered(after[at]))];
  }

  const rule = rulesAtWork(move).at(-1)!;
  if (isMark(after[target])) return [{ ...behaviour('menu'), indices: [target] }];
  if (isCovered(after[target])) {
    const blame =
      rule === 'counts'
        ? { ...behaviour(rule), shows: [REVEALS_NOTHING] }
        : behaviour(rule, REVEALS_NOTHING);
    return [{ ...blame, indices: [target] }];
  }
  return [
    counts,
    where({ ...behaviour('flood-marks'), shows: [FLOODS_TOO_FAR] }, (at) => isMark(before[at])),
    where(
      behaviour(rule),
      (at) => isCovered(after[at]) && after[at] !== before[at] && !isMark(before[at]),
    ),
    ...tooFar(move, after),
    ...tooShort(move, after),
  ];
}

/** The sign of a program that gets this kind of mark, or of removal, wrong. */
export function wrongMark({ target, before, due }: DueMove): string {
  return `marks:${before[target]!}${due[target]!}`;
}

/** What is wrong with the last board, on which everything should be revealed. */
export function wrongLastBoard(truth: Signs, shown: Signs): WrongTiles[] {
  const indices = differences(truth, shown);
  const miscounts = indices.every(
    (index) => isCount(truth[index]) && !isCovered(shown[index]) && shown[index] !== '*',
  );
  return indices.length > 0 ? [{ ...behaviour(miscounts ? 'counts' : 'ending'), indices }] : [];
}

/** The findings for a turn's `wrong` tiles, and for whatever the program's style gets wrong on its board. */
export function showTiles(
  turn: Turn,
  wrong: readonly WrongTiles[],
  due: Signs,
  game: RightGame,
  style: OwnStyle,
): MinesFinding[] {
  const { size } = game;
  const [printed, tiles] = [turn.tiles, tilesIn(turn, style, size)];
  if (!printed || !tiles) return [];
  const upright = style.upsideDown ? upsideDown(printed, size) : printed;
  // Only the tiles are shown to differ, whatever else is amiss with the board.
  const plain = (signs: Signs): string => normalise(game.format(signs), { spacing: 'trim' });

  const ownSigns = differences(upright, tiles);
  const all: readonly WrongTiles[] = [
    { ...wording('board'), indices: ownSigns.filter((at) => tiles[at] === '#') },
    { ...wording('marks'), indices: ownSigns.filter((at) => tiles[at] !== '#') },
    ...wrong,
  ];
  const findings = all
    .filter(({ indices }) => indices.length > 0)
    .map(({ indices, ...blame }): MinesFinding => {
      const summary = describeTiles(indices, due, upright, size);
      return { ...blame, summary, expected: plain(due), actual: plain(upright) };
    });
  if (differences(printed, upright).length === 0) return findings;
  const summary = 'The rows are upside down under their labels.';
  const flipped = { rule: 'board', cause: 'board:upside-down', summary };
  return [{ ...flipped, expected: plain(due), actual: plain(printed) }, ...findings];
}

/** Points at the tiles that differ. */
function describeTiles(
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
