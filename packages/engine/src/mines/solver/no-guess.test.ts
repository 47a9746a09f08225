import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isFair, neighbours } from '../../../test/naive-solver.ts';
import { errorOf, layoutOf, withCode } from '../../../test/positions.ts';
import { Layout, LEVELS, Minesweeper, placeMines } from '../index.ts';
import { findFairStart, placeMinesNoGuess } from './index.ts';

const seeds = (count) => Array.from({ length: count }, (_, n) => n + 1);

test.each([
  [9, 9, 10, 50],
  [16, 30, 99, 10],
  [16, 30, 170, 10],
  [9, 9, 50, 30],
  [4, 4, 7, 30],
  [1, 12, 3, 30],
  [3, 3, 0, 1],
])('%d by %d with %d mines passes an independent checker', (rows, cols, mineCount, count) => {
  for (const seed of seeds(count)) {
    const start = (seed * 37) % (rows * cols);
    const layout = placeMinesNoGuess({ rows, cols, mineCount, seed }, start);
    expect(layout).toMatchObject({ start, mines: { length: mineCount } });
    expect(layout.tile(start)).toBe(0);
    expect(isFair(layout, start), `seed ${seed}`).toBe(true);
  }
});

test('any small board gives a fair layout or its own error', () => {
  const side = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.nat(), (rows, cols, seed, click) => {
      const [mineCount, start] = [seed % (rows * cols), click % (rows * cols)];
      let layout;
      const error = errorOf(() => {
        layout = placeMinesNoGuess({ rows, cols, mineCount, seed }, start, { budget: 20_000 });
      });
      if (error) expect(['board-too-full', 'no-guess-not-found']).toContain(error.code);
      else expect([layout.mines.length, isFair(layout, start)]).toEqual([mineCount, true]);
    }),
    { seed: 20261225, numRuns: 1000 },
  );
});

test('findFairStart agrees with the checker, on fair and unfair layouts', () => {
  const verdicts = seeds(150).map((seed) => {
    const layout = layoutOf(6, 6, 7, seed);
    const fair = [...Array(36).keys()].some((n) => layout.tile(n) === 0 && isFair(layout, n));
    const { start, exact } = findFairStart(layout);
    expect([start !== undefined, exact]).toEqual([fair, true]);
    return fair;
  });
  expect(new Set(verdicts).size).toBe(2);
  expect(findFairStart(layoutOf(6, 6, 7, 1), { budget: 0 }).exact).toBe(false);
});

test('draws every fair layout equally often', () => {
  const board = { rows: 3, cols: 4, mineCount: 2 };
  const free = [...Array(12).keys()].filter((n) => n !== 0 && !neighbours(board, 0).includes(n));
  const fair = free
    .flatMap((a) => free.filter((b) => b > a).map((b) => [a, b]))
    .filter((mines) => isFair({ ...board, mines }, 0));
  const counts = new Map(fair.map((mines) => [mines.join(), 0]));
  for (const seed of seeds(300 * fair.length)) {
    const key = placeMinesNoGuess({ ...board, seed }, 0).mines.join();
    counts.set(key, counts.get(key) + 1);
  }
  expect(counts.size).toBe(fair.length);
  // Four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - 300)).toBeLessThan(70);
});

test('repairs leave no row or column bare or crowded', () => {
  const mines = seeds(100).flatMap(
    (seed) => placeMinesNoGuess({ rows: 16, cols: 30, mineCount: 170, seed }, 0).mines,
  );
  const densities = [
    ...seeds(14).map((n) => mines.filter((mine) => Math.floor(mine / 30) === n + 1).length / 3000),
    ...seeds(28).map((n) => mines.filter((mine) => mine % 30 === n + 1).length / 1600),
  ];
  for (const density of densities) expect(Math.abs(density - 170 / 480)).toBeLessThan(0.07);
});

test.each([99, 170])('with %d mines, the budget decides only when to give up', (mineCount) => {
  const place = (budget) =>
    placeMinesNoGuess({ ...LEVELS.hard, mineCount, seed: 5 }, 100, { budget });
  const { mines } = place(undefined);
  const outcomes = seeds(24).map(
    (n) => errorOf(() => place(2 ** n))?.code ?? place(2 ** n).mines.join(),
  );
  expect(new Set(outcomes)).toEqual(new Set(['no-guess-not-found', mines.join()]));
});

test('gives up where no fair layout exists', () => {
  // The mine is in one of the two last tiles, and both numbers beside them touch both.
  const place = () =>
    placeMinesNoGuess({ rows: 2, cols: 4, mineCount: 1, seed: 1 }, 1, { budget: 1e5 });
  expect(errorOf(place)).toMatchObject(withCode('no-guess-not-found'));
});

describe('a no-guess game', () => {
  const options = { ...LEVELS.beginner, seed: 1, firstClick: 'no-guess' };

  test('waits for a layout that was made for its first click', () => {
    const game = new Minesweeper(options);
    expect(game.reveal(0, 0)).toEqual({ ok: false, reason: 'no-layout' });
    game.setLayout(new Layout(options, structuredClone(placeMinesNoGuess(options, 0).mines), 0));
    expect(game.reveal(4, 4)).toEqual({ ok: false, reason: 'no-layout' });
    expect(game.reveal(0, 0).ok).toBe(true);
    expect(game.tile(0)).toBe(0);
  });

  test('is refused by placeMines', () => {
    expect(errorOf(() => placeMines(options, 0))).toMatchObject(withCode('invalid-setup'));
  });
});
