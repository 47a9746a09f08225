import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIFTEEN, Fifteen, fifteenFrom } from './fifteen/index.ts';
import { formatRecord, parseRecord, Session, TileGamesError } from './index.ts';
import { MINES, Minesweeper, minesweeperFrom } from './mines/index.ts';
import { hint } from './mines/solver/index.ts';

const tilesOf = (game) =>
  Array.from({ length: game.setup.rows * game.setup.cols }, (_, index) => game.tile(index));
const reopened = (session) =>
  Session.restore(session.kind, parseRecord(formatRecord(session.record())), () => 0);
const refusal = (code, message) =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

describe('a given position of Minesweeper', () => {
  const BOARD = '..F*/oooo/o...';
  const X = 'concealed';
  const START = [X, X, 'flag', X, 0, 1, 2, 2, 0, X, X, X];

  test('is shown as written, and undo, restart and its record return to it', () => {
    let ms = 0;
    const session = new Session(MINES, minesweeperFrom(BOARD), { now: () => (ms += 1000) });
    expect([tilesOf(session.game), session.game.minesLeft, session.ms]).toEqual([START, 1, 0]);
    expect([session.undo().ok, session.assists]).toEqual([false, ['seed']]);
    expect([reopened(session).started, session.record().version]).toEqual([false, 2]);

    session.play({ action: 'flag', row: 0, col: 2 });
    session.play({ action: 'reveal', row: 0, col: 0 });
    const copy = reopened(session);
    expect([copy.undo().ok, copy.undo().ok, copy.undo().ok]).toEqual([true, true, false]);
    session.restart();
    expect([copy, session, reopened(session)].map(({ game }) => tilesOf(game))).toEqual([
      START,
      START,
      START,
    ]);
  });

  test('with nothing to reveal is won by its flags, and never before a move', () => {
    const game = minesweeperFrom('*F*/ooo');
    const statuses = [0, 2].map((col) => game.flag(0, col).ok && game.status);
    expect([minesweeperFrom('FF/oo').status, ...statuses]).toEqual(['playing', 'playing', 'won']);
  });

  test('can be given a hint', () => {
    expect(hint(minesweeperFrom('.**./oooo').position()).kind).not.toBe('guess');
  });

  test.each(['\n  ..F*\r\n  oooo\r\n  o...\n', '\ufeff. . F * /\nO O O O / o . . . /'])(
    'reads the same as %j',
    (text) => expect(tilesOf(minesweeperFrom(text))).toEqual(START),
  );

  test("has its first line on top under the assignment's rules too", () => {
    expect(minesweeperFrom('*./..', { rules: 'assignment' }).layout.mines).toEqual([2]);
  });

  test.each([
    ['../.x', 'row 2, column 2 must be ., *, o or F, not "x"'],
    ['.f/oo', 'row 1, column 2 must be ., *, o or F, not "f"'],
    ['../💣.', 'row 2, column 1 must be ., *, o or F, not "💣"'],
    ['.../..', 'row 2, column 3 is missing'],
    ['../../...', 'row 3, column 3 is one too many'],
    [' / ', 'board must be rows of tiles'],
  ])('%j is refused', (text, message) => {
    expect(() => minesweeperFrom(text)).toThrow(refusal('invalid-layout', message));
  });

  test.each([
    [{ revealed: [2], flags: [] }, 'a revealed tile must be safe'],
    [{ revealed: [], flags: [0] }, 'a flagged tile must be a mine'],
    [{ revealed: [12], flags: [] }, 'from 0 to 11'],
  ])('in a record cannot be %j', (given, message) => {
    const record = new Session(MINES, minesweeperFrom(BOARD), { now: () => 0 }).record();
    expect(() =>
      Session.restore(MINES, { ...record, layout: { ...record.layout, given } }, () => 0),
    ).toThrow(refusal('invalid-layout', message));
  });
});

describe('a given start of Fifteen', () => {
  test.each(['1 2 3/4 5 6/7 0 8', '1,2,3\r\n4,5,6\r\n7,_,8\r\n', '1 2 3 4 5 6 7 0 8'])(
    '%j is won without a rank, and restarts as it was',
    (text) => {
      const session = new Session(FIFTEEN, fifteenFrom(text), { now: () => 0 });
      session.play(8);
      expect(session.score('', new Date(0))).toMatchObject({ won: true, ranked: false });
      session.restart();
      expect(reopened(session).game.tiles).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 8]);
    },
  );

  test.each([
    ['1 2 3/4 x 6/7 0 8', 'invalid-layout', 'row 2, column 2 must be a whole number from 0 to 8'],
    ['1 2 3/4 5 6/7 0 5', 'invalid-layout', 'row 3, column 3 must be a tile that is not yet used'],
    ['1 2 3/4 5/7 0 8', 'invalid-layout', 'row 2, column 3 is missing'],
    ['1 2 3/4 5 0', 'invalid-layout', 'the number of rows must be 3, not 2'],
    ['2 1 3/4 5 6/7 8 0', 'unsolvable', 'parity'],
  ])('%j is refused', (text, code, message) => {
    expect(() => fifteenFrom(text)).toThrow(refusal(code, message));
  });
});

test.each([
  [
    () => new Minesweeper({ rows: 9, cols: 9, mines: 10 }),
    'mineCount, seed, rules, firstClick, generator or opened, not "mines"',
  ],
  [() => new Minesweeper({ rows: 9, cols: 9 }), 'mineCount is missing'],
  [() => new Minesweeper({ rows: 9, mineCount: 1 }), 'cols is missing'],
  [() => new Minesweeper({ rows: 9, cols: 9, mineCount: 10, wrap: true }), 'not "wrap"'],
  [() => new Fifteen({ size: 3, shuffle: true }), 'not "shuffle"'],
  [() => minesweeperFrom('.*', { seed: 1 }), 'not "seed"'],
  [() => fifteenFrom('1 2 3/4 5 6/7 0 8', { rule: 'classic' }), 'not "rule"'],
])('an option that is unknown or missing is named: %s', (create, message) => {
  expect(create).toThrow(refusal('invalid-setup', message));
});

test('any text gives a game or a TileGamesError', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'.*oF/\n 0123_x'), maxLength: 24 });
  fc.assert(
    fc.property(texts, fc.constantFrom(minesweeperFrom, fifteenFrom), (text, read) => {
      try {
        read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(TileGamesError);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
