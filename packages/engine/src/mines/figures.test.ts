import { expect, test } from 'vitest';
import { fifteenFigures, FIFTEEN, Fifteen } from '../fifteen/index.ts';
import { Session } from '../index.ts';
import { Layout, MINES, minesFigures, Minesweeper, minesweeperFrom } from './index.ts';

/** Plays the moves a second apart. */
function played(kind, game, moves) {
  let ms = 0;
  const session = new Session(kind, game, { now: () => ms });
  moves.forEach((move, n) => {
    ms = 1000 * n;
    session.play(move);
  });
  return session;
}

const reveal = (col) => ({ action: 'reveal', row: 0, col });
const FLAG = { action: 'flag', row: 0, col: 3 };
/** `0 0 1 * 2 * 1`, which takes three clicks. */
const row = (options) => {
  const board = { rows: 1, cols: 7, mineCount: 2, ...options };
  return new Minesweeper(board, new Layout(board, [3, 5]));
};

test.each([
  ['a win', row(), [reveal(0), FLAG, reveal(4), reveal(6)], [3, 3, 1, 4, 0.75]],
  ['a loss', row(), [reveal(0), reveal(3)], [3, 1, 1, 2, 0.5]],
  ['an opened game', row({ opened: 0 }), [reveal(4), reveal(6)], [3, 3, 3, 3, 1]],
  ['a given position', minesweeperFrom('ooo*.*.'), [reveal(4), reveal(6)], [2, 2, 2, 2, 1]],
  ['no layout', new Minesweeper({ rows: 9, cols: 9, mineCount: 9 }), [], [0, 0, 0, 0, 0]],
])('the figures of %s', (_, game, moves, [bbbv, bbbvDone, bbbvPerSecond, clicks, efficiency]) => {
  expect(minesFigures(played(MINES, game, moves))).toEqual({
    bbbv,
    bbbvDone,
    bbbvPerSecond,
    clicks,
    efficiency,
  });
});

test('the figures of Fifteen count each tile of a line', () => {
  expect(fifteenFigures(played(FIFTEEN, new Fifteen({ size: 3 }), [2, 5]))).toEqual({
    moves: 3,
    movesPerSecond: 3,
  });
});
