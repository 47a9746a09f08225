import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLayouts, concealedIn, positionOf } from '../../../test/naive-solver.ts';
import { errorOf, smallPositions, withCode } from '../../../test/positions.ts';
import { minesweeperFrom } from '../index.ts';
import { analyze, bestMove, examine, hint, reviewLoss, shownOdds } from './index.ts';

test('without a total, a tile is certain exactly if every layout of any total agrees on it', () => {
  fc.assert(
    fc.property(smallPositions(10), (whole) => {
      const position = { ...whole, mineCount: undefined };
      const layouts = allLayouts(position, { total: false });
      const concealed = concealedIn(position);
      const safe = concealed.filter((tile) => layouts.every((mines) => !mines.has(tile)));
      const mined = concealed.filter((tile) => layouts.every((mines) => mines.has(tile)));
      const open = concealed.length - safe.length - mined.length;
      const analysis = examine(position);
      expect(analysis).toMatchObject({ exact: true, needsTotal: true, safe, mined });
      expect(analysis.probabilities.filter(Number.isNaN)).toHaveLength(open);
      expect(shownOdds(position, analysis).labels.size).toBe(safe.length + mined.length);

      const next = hint(position, { flags: mined });
      expect(safe).toEqual(expect.arrayContaining(next.safe));
      if (safe.length > 0) expect(['single', 'pair', 'chain']).toContain(next.kind);
      else expect(next.kind).toBe(open > 0 ? 'needs-total' : 'done');
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('numbers that no layout fits are named without a total too', () => {
  expect(errorOf(() => analyze(positionOf(undefined, '##', '12')))).toMatchObject({
    ...withCode('impossible-position'),
    clues: [2, 3],
  });
});

test('what rests on chances asks for the total, and a misspelt one is named', () => {
  const position = positionOf(undefined, '##', '11');
  expect(() => bestMove(position)).toThrow('mineCount is missing');
  expect(() => reviewLoss(position, 0)).toThrow('mineCount is missing');
  expect(() => analyze({ ...position, mines: 1 })).toThrow('not "mines"');
});

test("a game's position survives JSON", () => {
  const position = minesweeperFrom('*../ooo').position();
  expect(analyze(JSON.parse(JSON.stringify(position)))).toEqual(analyze(position));
});
