import { describe, expect, test } from 'vitest';
import { checkSetup, Layout, placeMines } from './index.ts';

const withCode = (code, message = '') =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

describe('placeMines', () => {
  const board = { rows: 4, cols: 5, mineCount: 3, seed: 2 };

  test("gives the assignment's layout under `any`", () => {
    expect(placeMines({ ...board, firstClick: 'any' }).mines).toEqual([14, 0, 8]);
  });

  // Seed 2 draws the tiles 14, 0, 8, 2 and 7, in that order.
  test.each([
    ['safe', 19, [14, 0, 8]],
    ['safe', 0, [14, 8, 2]],
    ['opening', 4, [14, 0, 2]],
  ])('a seed keeps its layout: %s at %d', (firstClick, start, mines) => {
    expect(placeMines({ ...board, firstClick }, start).mines).toEqual(mines);
  });

  test('needs a seed, and a start where one is promised something', () => {
    expect(() => placeMines({ ...board, seed: undefined }, 0)).toThrow(withCode('invalid-setup'));
    expect(() => placeMines(board)).toThrow(withCode('invalid-setup', 'start'));
  });

  test('fills all that a weak generator can reach, and refuses one mine more', () => {
    const wide = { rows: 1, cols: 40000, seed: 1, firstClick: 'any', generator: 'windows' };
    expect(placeMines({ ...wide, mineCount: 32768 }).mines).toHaveLength(32768);
    expect(() => placeMines({ ...wide, mineCount: 32769 })).toThrow(withCode('placement-stuck'));
  });
});

describe('checkSetup', () => {
  const board = { rows: 4, cols: 5, mineCount: 2 };

  test.each([
    [{ rows: 0 }, 'rows must be a whole number from 1 to 4000000, not 0'],
    [{ cols: 1.5 }, 'columns must be a whole number from 1 to 4000000, not 1.5'],
    [{ rows: '4' }, 'not "4"'],
    [{ rows: 2001, cols: 2000 }, 'at most 4000000 tiles'],
    [{ mineCount: -1 }, 'from 0 to 11, not -1'],
    [{ mineCount: 21 }, 'from 0 to 11, not 21'],
    [{ seed: 2 ** 32 }, 'seed'],
    [{ rules: 'toString' }, 'classic or assignment'],
    [{ firstClick: 'lucky' }, '"lucky"'],
    [{ generator: 'bsd' }, 'glibc, macos or windows'],
  ])('refuses %j', (change, message) => {
    expect(() => checkSetup({ ...board, ...change })).toThrow(withCode('invalid-setup', message));
  });

  test.each([
    [{ firstClick: 'opening' }, 11, 'an opening'],
    [{ firstClick: 'opening', rows: 1 }, 2, 'an opening'],
    [{ firstClick: 'safe' }, 19, 'a safe first click'],
    [{ firstClick: 'any' }, 19, 'a tile to reveal'],
  ])('%j has room for %d mines', (change, most, reason) => {
    expect(checkSetup({ ...board, ...change, mineCount: most }).mineCount).toBe(most);
    expect(() => checkSetup({ ...board, ...change, mineCount: most + 1 })).toThrow(
      withCode('board-too-full', reason),
    );
  });
});

test.each([[[4]], [[-1]], [[0.5]], [[1, 1]]])('a layout refuses the mines %j', (mines) => {
  expect(() => new Layout({ rows: 2, cols: 2 }, mines)).toThrow(withCode('invalid-layout'));
});
