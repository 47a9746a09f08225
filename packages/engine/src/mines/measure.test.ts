import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exposedTile, Layout, measure, Minesweeper } from './index.ts';

test('counts openings and islands, joined by diagonals', () => {
  //  0 0 1 * 2 * 1
  //  0 0 1 1 2 1 1
  expect(measure(new Layout({ rows: 2, cols: 7 }, [3, 5]))).toEqual({
    bbbv: 7,
    openings: 1,
    islands: 1,
  });
  //  1 * 2 * 1
  expect(measure(new Layout({ rows: 1, cols: 5 }, [1, 3]))).toEqual({
    bbbv: 3,
    openings: 0,
    islands: 3,
  });
});

test('3BV is the clicks that it takes, zeros first', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(40), (seed, mineCount) => {
      const game = new Minesweeper({ rows: 8, cols: 9, mineCount, seed, firstClick: 'any' });
      const safe = [...Array(72).keys()].filter((index) => game.layout.tile(index) !== 'mine');
      safe.sort((a, b) => game.layout.tile(a) - game.layout.tile(b));
      for (const index of safe) game.reveal(Math.floor(index / 9), index % 9);
      expect(measure(game.layout).bbbv).toBe(game.moves.length);
    }),
    { seed: 20261225 },
  );
});

test.each([
  ['classic', ['exploded', 'wrong-flag', 'flag', 'concealed', 'mine']],
  ['assignment', ['exploded', 'wrong-flag', 'flag', 2, 'mine']],
])('a loss under %s rules exposes %j', (rules, tiles) => {
  const board = { rows: 1, cols: 5, mineCount: 3, rules, firstClick: 'any' };
  const game = new Minesweeper(board, new Layout(board, [0, 2, 4]));
  game.flag(0, 1);
  game.flag(0, 2);
  game.reveal(0, 0);
  expect(tiles.map((_, index) => exposedTile(game, index))).toEqual(tiles);
});
