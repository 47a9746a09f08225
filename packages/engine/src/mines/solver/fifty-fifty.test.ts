import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLayouts, numberAt } from '../../../test/naive-solver.ts';
import { smallPositions } from '../../../test/positions.ts';
import { study } from './analysis.ts';
import { Budget } from './budget.ts';
import { lossesToFiftyFifties } from './fifty-fifty.ts';
import { Outlook } from './outlook.ts';

/** Each way to swap the mines of two tiles side by side, or of the diagonals of a square. */
function* swapsOf({ rows, cols }) {
  for (let tile = 0; tile < rows * cols; tile++) {
    const [hasRight, hasBelow] = [(tile + 1) % cols !== 0, tile + cols < rows * cols];
    if (hasRight) yield { from: [tile], to: [tile + 1] };
    if (hasBelow) yield { from: [tile], to: [tile + cols] };
    if (hasRight && hasBelow) yield { from: [tile, tile + cols + 1], to: [tile + 1, tile + cols] };
  }
}

/** Whether a layout has a twin by this swap that no number outside the swap tells from it. */
function hasTwin(position, mines, { from, to }) {
  if (!from.every((tile) => mines.has(tile))) return false;
  if (to.some((tile) => mines.has(tile) || position.tiles[tile] !== -1)) return false;
  const twin = new Set([...mines, ...to].filter((tile) => !from.includes(tile)));
  return position.tiles.every(
    (_, tile) =>
      mines.has(tile) ||
      twin.has(tile) ||
      numberAt(position, mines, tile) === numberAt(position, twin, tile),
  );
}

test('a tile is charged with the 50/50s that brute force finds it in, or beside', () => {
  let charged = 0;
  fc.assert(
    fc.property(smallPositions(9), (position) => {
      const budget = Budget.of({});
      const { knowledge, survey, probabilities, safe } = study(position, budget);
      fc.pre(safe.length === 0);
      const riskAt = (cell) => probabilities[knowledge.indexOf(cell)];
      const losses = lossesToFiftyFifties(new Outlook(knowledge, survey, budget), riskAt);

      const layouts = allLayouts(position);
      const expected = position.tiles.map(() => 0);
      for (const swap of swapsOf(position)) {
        const twins = layouts.filter((mines) => hasTwin(position, mines, swap));
        if (twins.length === 0) continue;
        const [from, to] = [new Set(swap.from), new Set(swap.to)];
        expected.forEach((_, tile) => {
          const isWall = numberAt(position, from, tile) !== numberAt(position, to, tile);
          if (from.has(tile) || to.has(tile) || isWall)
            expected[tile] += twins.length / (layouts.length - twins.length);
        });
      }
      expected.forEach((loss, tile) => {
        if (probabilities[tile] === 1) return;
        charged += loss > 0;
        expect(losses.get(knowledge.cellOf(tile)) ?? 0).toBeCloseTo(loss, 9);
      });
    }),
    { seed: 20261225, numRuns: 150 },
  );
  expect(charged).toBeGreaterThan(100);
});
