import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allLayouts, concealedIn, positionOf } from '../../../test/naive-solver.ts';
import { errorOf, smallPositions, withCode } from '../../../test/positions.ts';
import { LEVELS, Minesweeper } from '../index.ts';
import { analyze, examine, explainHint, hint, placeMinesNoGuess, reviewLoss } from './index.ts';

const seed = 20261225;

test.each([
  [positionOf(2, '1#1###'), [], { kind: 'single', clues: [0], safe: [], mined: [1] }],
  [positionOf(2, '1#1###'), [1], { kind: 'single', clues: [2], safe: [3], mined: [] }],
  [positionOf(2, '1#1###'), [3], { kind: 'wrong-flag', clues: [0, 2], safe: [3], mined: [] }],
  [positionOf(2, '####', '11##'), [], { kind: 'pair', clues: [4, 5], safe: [2, 6], mined: [] }],
  [positionOf(1, '#1###'), [], { kind: 'total', clues: [1], safe: [3, 4], mined: [] }],
  [positionOf(1, '#1#'), [], { kind: 'guess', index: 0, risk: 0.5, exact: true, flagged: false }],
  [positionOf(1, '#1#'), [0], { kind: 'guess', index: 2, flagged: false }],
  [positionOf(1, '#1#'), [0, 2], { kind: 'guess', flagged: true }],
  [positionOf(1, '#1'), [0], { kind: 'done' }],
])('%j with the flags %j', (position, flags, expected) => {
  expect(hint(position, { flags })).toMatchObject(expected);
});

test('the clues of a hint prove it, and no simpler kind would do', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(smallPositions(12), (position) => {
      const { kind, clues, safe, mined } = hint(position);
      kinds.add(kind);
      const decided = (used, total) => {
        const layouts = allLayouts(position, { clues: used, total });
        const always = (mine) =>
          concealedIn(position).filter((tile) =>
            layouts.every((mines) => mines.has(tile) === mine),
          );
        return { safe: always(false), mined: always(true) };
      };
      const decides = (used, total = false) =>
        Object.values(decided(used, total)).flat().length > 0;
      const all = [...position.tiles.keys()].filter((index) => position.tiles[index] >= 0);
      if (kind === 'guess' || kind === 'done') return void expect(decides(all, true)).toBe(false);

      expect({ safe, mined }).toEqual(decided(clues, kind === 'total'));
      if (kind !== 'single') expect(all.some((clue) => decides([clue]))).toBe(false);
      if (kind === 'chain') expect(all.some((a) => all.some((b) => decides([a, b])))).toBe(false);
      if (kind === 'total') expect(decides(all)).toBe(false);
    }),
    { seed, numRuns: 1000 },
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['single', 'pair', 'chain', 'total', 'guess']));
});

test('flags are no evidence, at any budget', () => {
  fc.assert(
    fc.property(smallPositions(20), fc.nat(), fc.nat(1500), (position, bits, budget) => {
      const flags = concealedIn(position).filter((_, n) => bits & (1 << n));
      const truth = analyze(position);
      const { kind, safe, mined } = hint(position, { flags, budget });
      expect(truth.safe).toEqual(expect.arrayContaining(safe));
      expect(truth.mined).toEqual(expect.arrayContaining(mined));
      expect(safe.length + mined.length > 0).toBe(kind !== 'guess' && kind !== 'done');
      const flagged = [...safe, ...mined].filter((tile) => flags.includes(tile));
      expect(flagged).toHaveLength(kind === 'wrong-flag' ? 1 : 0);
    }),
    { seed, numRuns: 2000 },
  );
});

test.each([1, 2, 3])('following hints wins the no-guess board %d, stray flags and all', (seed) => {
  const options = { ...LEVELS.hard, seed, firstClick: 'no-guess' };
  const game = new Minesweeper(options, placeMinesNoGuess(options, 0));
  const act = (action, index) =>
    game.play({ action, row: Math.floor(index / 30), col: index % 30 });
  act('reveal', 0);
  for (let index = seed; index < 480; index += 17) act('flag', index);
  while (game.status === 'playing') {
    const flags = [...Array(480).keys()].filter((index) => game.tile(index) === 'flag');
    const { kind, safe, mined } = hint(game.position(), { flags });
    const results = [
      ...safe.map((index) => act(kind === 'wrong-flag' ? 'flag' : 'reveal', index)),
      ...mined.map((index) => act('flag', index)),
    ];
    expect(results[0]?.ok).toBe(true);
  }
  expect(game.status).toBe('won');
});

test('examine gives what analyze, explainHint and reviewLoss do', () => {
  fc.assert(
    fc.property(smallPositions(12), (position) => {
      const concealed = concealedIn(position);
      fc.pre(concealed.length > 0);
      const analysis = analyze(position);
      const flags = concealed.length > position.mineCount ? analysis.mined : [];
      expect(examine(position, { fatal: concealed[0] })).toEqual({
        ...analysis,
        hint: explainHint(position, { flags }),
        loss: reviewLoss(position, concealed[0]),
      });
    }),
    { seed, numRuns: 200 },
  );
});

describe('reviewLoss', () => {
  test.each([
    [positionOf(1, '#1#'), 0, { kind: 'forced-guess', risk: 0.5, lowestRisk: 0.5, safe: [] }],
    [positionOf(1, '###1#'), 4, { kind: 'safe-tile', risk: 0.5, lowestRisk: 0, safe: [1, 0] }],
    [positionOf(2, '1###'), 1, { kind: 'certain-mine', risk: 1, lowestRisk: 0.5, safe: [] }],
  ])('%j at %d', (position, index, expected) => {
    expect(reviewLoss(position, index)).toEqual({ ...expected, exact: true });
  });

  test('does not call a guess forced unless it knows', () => {
    const review = reviewLoss(positionOf(1, '###1#'), 4, { budget: 0 });
    expect(review).toMatchObject({ kind: 'unknown', exact: false });
  });

  test.each([1, 3])('refuses the tile %d', (index) => {
    const error = errorOf(() => reviewLoss(positionOf(1, '#1#'), index));
    expect(error).toMatchObject(withCode('invalid-position'));
  });
});
