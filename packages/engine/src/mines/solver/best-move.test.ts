import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLayouts, concealedIn, positionOf, winsAfter } from '../../../test/naive-solver.ts';
import { errorOf, smallPositions, withCode } from '../../../test/positions.ts';
import { analyze, bestMove, hint } from './index.ts';

test('in an endgame, no move wins more often', () => {
  let guesses = 0;
  fc.assert(
    fc.property(smallPositions(7), (position) => {
      const concealed = concealedIn(position);
      fc.pre(concealed.length > position.mineCount);
      const layouts = allLayouts(position);
      const wins = (tile) => winsAfter(position, layouts, tile, concealed);
      const { index, risk } = bestMove(position);
      guesses += risk > 0;
      expect(risk).toBeCloseTo(
        layouts.filter((mines) => mines.has(index)).length / layouts.length,
        12,
      );
      expect(wins(index)).toBe(Math.max(...concealed.map(wins)));
    }),
    { seed: 20261225, numRuns: 600 },
  );
  expect(guesses).toBeGreaterThan(100);
});

test('opens in a corner', () => {
  const position = { rows: 16, cols: 30, mineCount: 99, tiles: new Int8Array(480).fill(-1) };
  expect([0, 29, 450, 479]).toContain(bestMove(position).index);
});

test('tries another corner when the first shows a 1', () => {
  const tiles = new Int8Array(480).fill(-1).fill(1, 0, 1);
  expect([29, 450, 479]).toContain(bestMove({ rows: 16, cols: 30, mineCount: 99, tiles }).index);
});

test('takes an unavoidable 50/50 before safer tiles', () => {
  const position = positionOf(7, '#11'.padEnd(30, '#'), '#11'.padEnd(30, '#'));
  expect(analyze(position).probabilities[29]).toBeLessThan(0.1);
  expect(bestMove(position)).toEqual({ index: 0, risk: 0.5 });
  expect(hint(position)).toMatchObject({ kind: 'guess', index: 0, unavoidable: true });
});

test('passes over a tile that can show only one number', () => {
  // The tile at 2 is as safe as any, and lies between two mines.
  const position = positionOf(8, '1###11'.padEnd(40, '#'));
  const { index, risk } = bestMove(position);
  expect(risk).toBe(analyze(position).probabilities[2]);
  expect(index).not.toBe(2);
});

test('has no move in a game that is won', () => {
  expect(errorOf(() => bestMove(positionOf(1, '#1')))).toMatchObject(withCode('invalid-position'));
});
