import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allLayouts, concealedIn, positionOf } from '../../../test/naive-solver.ts';
import {
  errorOf,
  layoutOf,
  positionIn,
  smallPositions,
  withCode,
} from '../../../test/positions.ts';
import { analyze, bestMove, hint } from './index.ts';

const seed = 20261225;
const data = process.env.TILEGAMES_DATA;
if (!data) console.warn("TILEGAMES_DATA is not set: skipping another solver's probabilities.");

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const farthest = (a, b) => Math.max(...a.map((value, n) => Math.abs(value - b[n])));

function bruteForce(position) {
  const layouts = allLayouts(position);
  return position.tiles.map(
    (_, n) => layouts.filter((mines) => mines.has(n)).length / layouts.length,
  );
}

test('equals brute force', () => {
  fc.assert(
    fc.property(smallPositions(14), (position) => {
      const expected = bruteForce(position);
      const having = (chance) => concealedIn(position).filter((n) => expected[n] === chance);
      const analysis = analyze(position);
      expect(analysis).toMatchObject({ exact: true, safe: having(0), mined: having(1) });
      expect(farthest(expected, analysis.probabilities)).toBeLessThan(1e-12);
    }),
    { seed, numRuns: 1000 },
  );
});

test.runIf(data)("equals another solver's probabilities on hard boards", () => {
  const lines = (file) =>
    readFileSync(join(data, 'solver', file), 'utf8')
      .trim()
      .split('\n');
  const positions = lines('expert-positions.txt').map((line) =>
    positionOf(99, ...line.match(/.{30}/g)),
  );
  const expected = lines('expert-probabilities.jsonl').map((line) => JSON.parse(line));
  expect(expected).toHaveLength(50);
  expected.forEach((chances, n) =>
    expect(farthest(chances, analyze(positions[n]).probabilities)).toBeLessThan(1e-9),
  );
});

describe('large boards', () => {
  test('do not overflow', () => {
    const layout = layoutOf(500, 500, 50_000, 1);
    const { exact, probabilities } = analyze(positionIn(layout, (n) => n % 997 < 3));
    expect(exact).toBe(true);
    expect(sum(probabilities)).toBeCloseTo(50_000, 4);
  });

  test('give like parts like chances, whether or not their counts were kept in memory', () => {
    const part = positionIn(
      layoutOf(9, 10, 30, 1),
      (n) => n % 20 > 10 && n % 2 === 1 && n % 10 < 9,
    );
    const tiles = Array.from({ length: 100 }, () => part.tiles).flat();
    const { exact, probabilities } = analyze({ rows: 900, cols: 10, mineCount: 3000, tiles });
    expect(exact).toBe(true);
    expect(farthest(probabilities.slice(0, 90), probabilities.slice(-90))).toBeLessThan(1e-9);
  });

  test('stay exact when the total forces the unlikeliest layouts', () => {
    // Each `#1#1#` holds one mine or two, and the total leaves one mine to spare.
    const position = positionOf(601, '#1#1###'.repeat(600));
    const { exact, probabilities, safe, mined } = analyze(position);
    expect({ exact, safe, mined }).toEqual({ exact: true, safe: [], mined: [] });
    expect(sum(probabilities)).toBeCloseTo(601, 6);
  });
});

describe('past the budget', () => {
  test('it says so, and claims only what is certain', () => {
    let inexact = 0;
    fc.assert(
      fc.property(smallPositions(20), fc.nat(400), (position, budget) => {
        const truth = analyze(position);
        const { exact, probabilities, safe, mined } = analyze(position, { budget });
        inexact += !exact;
        if (exact) expect(farthest(truth.probabilities, probabilities)).toBeLessThan(1e-12);
        expect(truth.safe).toEqual(expect.arrayContaining(safe));
        expect(truth.mined).toEqual(expect.arrayContaining(mined));
        expect(probabilities.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
      }),
      { seed, numRuns: 1000 },
    );
    expect(inexact).toBeGreaterThan(100);
  });

  test('a lattice of clues gets estimates, a move and a hint', () => {
    const layout = layoutOf(60, 60, 1100, 1);
    const position = positionIn(layout, (n) => n % 2 === 1 && Math.floor(n / 60) % 2 === 1);
    const { exact, probabilities, safe, mined } = analyze(position);
    expect(exact).toBe(false);
    expect(Math.abs(sum(probabilities) - 1100)).toBeLessThan(50);
    expect(layout.mines).toEqual(expect.arrayContaining(mined));
    expect(safe.filter((index) => layout.tile(index) === 'mine')).toEqual([]);
    expect(safe).toContain(bestMove(position).index);
    expect(hint(position).kind).toBe('single');
  });

  test('many components get close estimates', () => {
    const position = positionOf(1500, '#1#1####'.repeat(600));
    const rough = analyze(position, { budget: 100_000 });
    expect(rough.exact).toBe(false);
    expect(farthest(analyze(position).probabilities, rough.probabilities)).toBeLessThan(0.01);
  });
});

describe('an impossible position', () => {
  test.each([
    ['a number with too few tiles', positionOf(2, '2#1##'), [0]],
    ['two numbers at odds', positionOf(3, '0#2###1#'), [0, 2]],
    ['too few mines', positionOf(1, '#1###1#'), [1, 5]],
    ['too many mines', positionOf(3, '#1#'), []],
  ])('%s', (_, position, clues) => {
    expect(errorOf(() => analyze(position))).toMatchObject({
      ...withCode('impossible-position'),
      clues,
    });
  });

  test('is refused exactly when no layout fits, with clues that clash and none to spare', () => {
    let refused = 0;
    fc.assert(
      fc.property(smallPositions(11), fc.nat(), fc.nat(4), (position, place, number) => {
        position.tiles[place % position.tiles.length] = number;
        const error = errorOf(() => analyze(position));
        expect(error?.code).toBe(
          allLayouts(position).length > 0 ? undefined : 'impossible-position',
        );
        if (!error) return;
        refused++;
        const { clues } = error;
        const total = error.message.includes('total');
        expect(allLayouts(position, { clues, total })).toEqual([]);
        for (const spare of clues) {
          const fewer = clues.filter((clue) => clue !== spare);
          expect(allLayouts(position, { clues: fewer, total })).not.toEqual([]);
        }
      }),
      { seed, numRuns: 500 },
    );
    expect(refused).toBeGreaterThan(100);
  });
});

test.each([
  [{ tiles: [-1] }, 'invalid-position'],
  [{ tiles: undefined }, 'invalid-position'],
  [{ tiles: [-1, 9] }, 'invalid-position'],
  [{ tiles: [-1, '1'] }, 'invalid-position'],
  [{ rows: 0 }, 'invalid-setup'],
  [{ mineCount: 0.5 }, 'invalid-setup'],
])('refuses %j', (change, code) => {
  expect(errorOf(() => analyze({ ...positionOf(1, '#1'), ...change }))).toMatchObject(
    withCode(code),
  );
});
