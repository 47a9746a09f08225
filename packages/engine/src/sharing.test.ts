import { describe, expect, test } from 'vitest';
import { FIFTEEN, Fifteen, fifteenFrom } from './fifteen/index.ts';
import { Session, shareRecord, verifyWin } from './index.ts';
import {
  FIRST_CLICKS,
  Layout,
  LEVELS,
  MINES,
  Minesweeper,
  minesweeperFrom,
} from './mines/index.ts';
import { placeMinesNoGuess } from './mines/solver/index.ts';

const now = () => 0;
const reveal = (index) => ({ action: 'reveal', row: Math.floor(index / 9), col: index % 9 });

function beginner(options, start = 40) {
  const game = new Minesweeper({ ...LEVELS.beginner, seed: 3, ...options });
  if (game.setup.firstClick === 'no-guess') game.setLayout(placeMinesNoGuess(game.setup, start));
  return game;
}

function win(game) {
  const session = new Session(MINES, game, { now });
  for (let index = 0; index < 81; index++)
    if (game.layout?.tile(index) !== 'mine') session.play(reveal(index));
  return session.record();
}

describe.each(FIRST_CLICKS)('with the first click %s', (firstClick) => {
  test('an opened game waits on its opening, and undo and restart return there', () => {
    const session = new Session(MINES, beginner({ firstClick, opened: true }), { now });
    const opening = session.game.position();
    expect([opening.tiles[40] >= 0, session.started, session.undo().ok]).toEqual([
      true,
      false,
      false,
    ]);

    session.play(reveal(session.game.layout.mines[0]));
    const copy = Session.restore(MINES, session.record(), now);
    copy.undo();
    session.restart();
    for (const { game } of [copy, session])
      expect([game.position(), game.moves]).toEqual([opening, []]);
  });

  test("a shared board starts from the sharer's opening, even after a restart", () => {
    const session = new Session(MINES, beginner({ firstClick }, 0), { now });
    session.play(reveal(0));
    const opening = session.game.position();
    const records = [session.record()];
    session.restart();
    if (firstClick !== 'any') records.push(session.record());
    for (const record of records) {
      const friend = Session.restore(MINES, shareRecord(shareRecord(record)), now);
      expect([friend.game.position(), friend.game.layout.mines]).toEqual([
        opening,
        session.game.layout.mines,
      ]);
      expect([friend.started, friend.undo().ok, friend.assists]).toEqual([false, false, ['seed']]);
    }
  });
});

test('a board that is shared before its first click is opened in the middle', () => {
  const shared = shareRecord(new Session(MINES, beginner(), { now }).record());
  expect([shared.setup.opened, shared.layout.mines]).toEqual([
    40,
    beginner({ opened: true }).layout.mines,
  ]);
});

test('an opened no-guess game takes no move until it has its layout', () => {
  const game = new Minesweeper({ ...LEVELS.beginner, seed: 1, firstClick: 'no-guess', opened: 0 });
  expect(game.flag(0, 0)).toEqual({ ok: false, reason: 'no-layout' });
  expect(() => game.setLayout(new Layout(game.setup, Array(10).keys()))).toThrow('a safe tile');
});

describe('verifyWin', () => {
  const board = beginner({ opened: true });
  const otherMines = new Layout(board.setup, Array(10).keys(), 40);

  test('accepts a win, and leaves the board as it was', () => {
    const verdict = verifyWin(MINES, board, win(beginner({ opened: true })));
    expect([verdict, board.moves]).toEqual([{ ok: true, ms: 0, assists: [] }, []]);
    expect(verifyWin(MINES, beginner(), win(beginner())).ok).toBe(true);
  });

  test.each([
    ['other mines under the same seed', win(new Minesweeper(board.setup, otherMines))],
    ['another seed', win(beginner({ opened: true, seed: 4 }))],
    ['another opening', win(new Minesweeper({ ...board.setup, opened: 41 }, board.layout))],
    ['a given position', win(minesweeperFrom('o.*'))],
    ['another game', new Session(FIFTEEN, new Fifteen({ size: 3 }), { now }).record()],
  ])('refuses %s', (_, record) => {
    expect(verifyWin(MINES, board, record)).toEqual({ ok: false, reason: 'other-board' });
  });

  test('refuses a game that is not over', () => {
    const session = new Session(FIFTEEN, fifteenFrom('1 2 3/4 5 6/7 0 8'), { now });
    const verify = () => verifyWin(FIFTEEN, fifteenFrom('1 2 3/4 5 6/7 0 8'), session.record());
    expect(verify()).toEqual({ ok: false, reason: 'not-won' });
    session.play(8);
    expect(verify().ok).toBe(true);
  });
});
