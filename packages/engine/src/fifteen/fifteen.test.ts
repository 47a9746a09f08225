import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Fifteen } from './index.ts';

const RUNS = { seed: 20261225, numRuns: 300 };

/** Walks the blank to the tile one swap at a time, or gives nothing if it may not. */
function naiveSlide(tiles, tile, { size, rules }) {
  const [from, blank] = [tiles.indexOf(tile), tiles.indexOf(0)];
  if (tile === 0 || from < 0) return undefined;
  const sameRow = Math.floor(from / size) === Math.floor(blank / size);
  if (!sameRow && from % size !== blank % size) return undefined;
  const step = (sameRow ? 1 : size) * Math.sign(from - blank);
  if (rules === 'assignment' && blank + step !== from) return undefined;
  const next = [...tiles];
  for (let at = blank; at !== from; at += step) [next[at], next[at + step]] = [next[at + step], 0];
  return next;
}

/** Solvable when the swaps that sort it and the blank's steps home are both even or both odd. */
function naiveSolvable(tiles, size) {
  const goal = tiles.map((tile) => (tile || tiles.length) - 1);
  const blank = tiles.indexOf(0);
  let count = 2 * (size - 1) - Math.floor(blank / size) - (blank % size);
  for (let at = 0; at < goal.length; at++) {
    for (let to; (to = goal[at]) !== at; count++) [goal[at], goal[to]] = [goal[to], to];
  }
  return count % 2 === 0;
}

test.each([
  [3, [8, 7, 6, 5, 4, 3, 2, 1, 0]],
  [4, [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 1, 2, 0]],
])("the assignment's start for size %d", (size, tiles) => {
  expect(new Fifteen({ size }).tiles).toEqual(tiles);
});

test('slides agree with a naive model, and undo restores everything', () => {
  const setups = fc.record({
    size: fc.integer({ min: 3, max: 9 }),
    seed: fc.option(fc.nat(), { nil: undefined }),
    rules: fc.constantFrom('classic', 'assignment'),
  });
  fc.assert(
    fc.property(setups, fc.array(fc.nat(), { maxLength: 60, size: 'max' }), (setup, picks) => {
      const game = new Fifteen(setup);
      const past = [];
      for (const pick of picks) {
        const tile = (pick % (setup.size ** 2 + 2)) - 1;
        const { tiles, slides } = game;
        const expected = naiveSlide(tiles, tile, setup);
        const result = game.play(tile);
        expect([result.ok, game.tiles]).toEqual([Boolean(expected), expected ?? tiles]);
        if (!result.ok) continue;
        const changed = [...tiles.keys()].filter((at) => tiles[at] !== expected[at]);
        expect([...result.changed].sort((a, b) => a - b)).toEqual(changed);
        expect(game.slides).toBe(slides + changed.length - 1);
        past.push([tiles, slides]);
      }
      for (const state of past.reverse()) {
        game.undo();
        expect([game.tiles, game.slides]).toEqual(state);
      }
      expect(game.moves).toEqual([]);
    }),
    RUNS,
  );
});

test('is won in order with the blank last, and then takes only an undo', () => {
  const game = new Fifteen({ size: 3 }, [1, 2, 3, 4, 5, 6, 0, 7, 8]);
  expect([1, 9, 0, 2].map((tile) => game.play(tile).reason)).toEqual([
    undefined,
    'no-such-tile',
    'no-such-tile',
    undefined,
  ]);
  expect(game.play(6).reason).toBe('blocked');
  game.undo();
  game.undo();
  game.play(8);
  expect([game.status, game.play(8).reason]).toEqual(['won', 'game-over']);
  game.undo();
  expect(game.status).toBe('playing');
});

describe('a given layout', () => {
  test('is taken exactly when it can be solved', () => {
    const layouts = fc.integer({ min: 3, max: 6 }).chain((size) => {
      const tiles = [...Array(size * size).keys()];
      return fc.tuple(fc.constant(size), fc.shuffledSubarray(tiles, { minLength: tiles.length }));
    });
    fc.assert(
      fc.property(layouts, ([size, tiles]) => {
        const start = () => new Fifteen({ size }, tiles);
        if (naiveSolvable(tiles, size)) expect(start().tiles).toEqual(tiles);
        else expect(start).toThrow('no slides can put these tiles in order');
      }),
      RUNS,
    );
  });

  test.each([
    [[1, 2, 3], 'needs 9 tiles'],
    [[1, 2, 3, 4, 5, 6, 7, 7, 0], 'tile 7 is repeated; tile 8 is missing'],
    [[1, 2, 3, 4, 5, 6, 7, 8], 'not 8; the blank is missing'],
    [[1, 2, 3, 4, 5, 6, 7, 9, 0], 'from 0 to 8, not 9'],
  ])('%j is refused', (tiles, message) => {
    expect(() => new Fifteen({ size: 3 }, tiles)).toThrow(message);
  });
});

describe('a shuffle', () => {
  test('is solvable and not solved', () => {
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 9 }), fc.nat(), (size, seed) => {
        const game = new Fifteen({ size, seed });
        expect([naiveSolvable(game.tiles, size), game.status]).toEqual([true, 'playing']);
      }),
      RUNS,
    );
  });

  test('puts each tile in each place equally often', () => {
    const games = 18_000;
    const counts = Array(81).fill(0);
    for (let seed = 1; seed <= games; seed++) {
      new Fifteen({ size: 3, seed }).layout.forEach((tile, at) => counts[tile * 9 + at]++);
    }
    const expected = games / 9;
    const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    // With 64 degrees of freedom, chance passes 105 once in a thousand times.
    expect((chiSquare * 8) / 9).toBeLessThan(105);
  });
});
