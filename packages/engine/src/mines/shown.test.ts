import { expect, test } from 'vitest';
import { Session } from '../index.ts';
import { Labels, Layout, MINES, Minesweeper, shownMinesLeft, shownTile } from './index.ts';

const BOARD = { rows: 2, cols: 3, mineCount: 1, firstClick: 'any' };
const start = (rules) => new Minesweeper({ ...BOARD, rules }, new Layout(BOARD, [0]));

test('running out of time shows the mines, although the game itself is not over', () => {
  let time = 0;
  const session = new Session(MINES, start(), { now: () => time, timeLimit: 1 });
  session.play({ action: 'reveal', row: 1, col: 1 });
  expect(shownTile(session, 0)).toBe('concealed');
  time = 1000;
  expect(shownTile(session, 0)).toBe('mine');
});

test('the counter shows 0 after a win without flags', () => {
  const game = start();
  game.reveal(0, 2);
  expect(shownMinesLeft(game)).toBe(1);
  game.reveal(1, 0);
  expect([game.status, game.minesLeft, shownMinesLeft(game)]).toEqual(['won', 1, 0]);
});

test.each([
  ['classic', { row: 2, col: 3 }, 0, [3, 4]],
  ['assignment', { row: 1, col: 2 }, 1, []],
])('the labels and chords of the %s rules', (rules, lastTile, topRow, targets) => {
  const game = start(rules);
  const labels = new Labels(game.setup);
  game.flag(0, 1);
  expect([labels.of(5), labels.rowAt(0), game.chordTargets(0)]).toEqual([
    lastTile,
    topRow,
    targets,
  ]);
});
