import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf, withCode } from '../../test/positions.ts';
import { Session } from '../index.ts';
import {
  checkView,
  flagTargets,
  MINES,
  Minesweeper,
  minesweeperFrom,
  SeenBoard,
  viewOf,
} from './index.ts';

const X = 'concealed';
const sessionOf = (game, options) => new Session(MINES, game, { now: () => 0, ...options });

test('a view survives JSON, hides the mines until the end, and answers as its game does', () => {
  const move = fc.record({
    action: fc.constantFrom('reveal', 'flag', 'question', 'chord'),
    row: fc.nat(3),
    col: fc.nat(4),
  });
  const rules = fc.constantFrom('classic', 'assignment');
  fc.assert(
    fc.property(fc.nat(), rules, fc.array(move), (seed, rules, moves) => {
      const game = new Minesweeper({ rows: 4, cols: 5, mineCount: 4, seed, rules });
      const session = sessionOf(game, { timeLimit: 60 });
      for (const move of moves) session.play(move);
      const view = checkView(JSON.parse(JSON.stringify(viewOf(session))));
      const board = SeenBoard.of(view);
      expect([view, board.setup.mineCount]).toEqual([viewOf(session), 4]);
      if (game.status !== 'playing') return;
      const answers = (each) => [
        each.position(),
        view.tiles.map((_, at) => [each.tile(at), each.chordTargets(at), flagTargets(each, at)]),
      ];
      expect(answers(board)).toEqual(answers(game));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('the clock of an opened game is waiting until its first move', () => {
  const session = sessionOf(minesweeperFrom('*../ooo'));
  expect(viewOf(session).waiting).toBe(true);
  session.play({ action: 'flag', row: 0, col: 0 });
  expect(viewOf(session)).toEqual({
    ...{ status: 'playing', ms: 0, paused: false, rows: 2, cols: 3, minesLeft: 0 },
    tiles: ['flag', X, X, 1, 1, 0],
  });
});

test.each([
  [{ status: 'over' }, 'status must be'],
  [{ ms: -1 }, 'ms must be'],
  [{ ms: '5' }, 'ms must be'],
  [{ paused: 'no' }, 'paused must be'],
  [{ rows: 101 }, 'rows must be'],
  [{ cols: 3 }, 'the number of tiles must be 3'],
  [{ minesLeft: undefined }, 'minesLeft is missing'],
  [{ tiles: 'ab' }, 'tiles must be a list'],
  [{ tiles: [1, 9] }, 'tile 1 must be'],
  [{ tiles: Array(2) }, 'tile 0 is missing'],
  [{ tiles: [1, 'mine'] }, 'tile 1 must be'],
  [{ timeLimit: 0 }, 'timeLimit must be'],
])('a view with %j is refused', (change, message) => {
  const view = { ...viewOf(sessionOf(minesweeperFrom('*.'))), ...change };
  expect(errorOf(() => checkView(view))).toMatchObject({
    ...withCode('invalid-position'),
    message: expect.stringContaining(message),
  });
});

test("a position's first line is on top under either rules, and its flags count against its mines", () => {
  const board = SeenBoard.parse('\ufeff# F\r\n? 2\r\n', { mineCount: 2, rules: 'assignment' });
  expect([board.tiles, board.minesLeft]).toEqual([['question', 2, X, 'flag'], 1]);
  expect(SeenBoard.parse('#F/?2').position()).toEqual({ rows: 2, cols: 2, tiles: [-1, -1, -1, 2] });
});

test('a tap may flag the tiles of a number only if it needs them all', () => {
  const board = SeenBoard.parse('#?F#/2322');
  expect([4, 5, 6, 7, 0].map((index) => flagTargets(board, index))).toEqual([
    [0, 1],
    [0, 1],
    [],
    [3],
    [],
  ]);
});
