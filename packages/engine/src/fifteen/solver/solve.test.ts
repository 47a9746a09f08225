// The tables take seconds to build, so only the tests in apps/cli use them.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { disturbed, solved, wins } from '../../../test/fifteen-boards.ts';
import { Fifteen } from '../index.ts';
import { solve } from './index.ts';

const runs = (numRuns) => ({ seed: 20261225, numRuns });
const sizes = fc.integer({ min: 3, max: 9 });
const shuffle = (size, seed) => new Fifteen({ size, seed }).tiles;

/** The fewest slides from every board that is at most `limit` from solved, by breadth-first search. */
function distances(size, limit) {
  const found = new Map([[keyOf(solved(size)), 0]]);
  for (const [key, distance] of found) {
    if (distance === limit) break;
    const blank = key.indexOf('0');
    const col = blank % size;
    for (const step of [-size, size, col > 0 ? -1 : 0, col < size - 1 ? 1 : 0]) {
      const tile = key[blank + step];
      if (!step || !tile) continue;
      const next = key.replace(tile, '_').replace('0', tile).replace('_', '0');
      if (!found.has(next)) found.set(next, distance + 1);
    }
  }
  return found;
}

const keyOf = (tiles) => tiles.map((tile) => tile.toString(36)).join('');
const tilesOf = (key) => [...key].map((digit) => parseInt(digit, 36));

function expectFewest(tiles, fewest, options) {
  const { moves, optimal } = solve(tiles, options);
  expect([wins(tiles, moves), moves.length, optimal], tiles.join()).toEqual([true, fewest, true]);
}

describe('lengths equal breadth-first search', () => {
  test('on 3 by 3, with no effort at all', () => {
    const fewest = distances(3, Infinity);
    expect(fewest.size).toBe(181_440);
    const sample = Array.from({ length: 300 }, (_, seed) => shuffle(3, seed));
    const hardest = [...fewest.keys()].slice(-2).map(tilesOf);
    for (const tiles of [...sample, ...hardest])
      expectFewest(tiles, fewest.get(keyOf(tiles)), { effort: 0 });
  });

  test.each([4, 5])('near the goal on size %d', (size) => {
    const sample = [...distances(size, 13)].filter((_, n) => n % 199 === 0);
    for (const [key, fewest] of sample) expectFewest(tilesOf(key), fewest);
  });
});

test('every solution wins, however little the effort', () => {
  fc.assert(
    fc.property(sizes, fc.nat(), fc.constantFrom(0, 0.002, 0.02), (size, seed, effort) => {
      const tiles = shuffle(size, seed);
      expect(wins(tiles, solve(tiles, { effort }).moves)).toBe(true);
    }),
    runs(60),
  );
});

test('two swaps in a solved board, which give a beam no lead, are solved', () => {
  const swaps = sizes.chain((size) =>
    fc.tuple(
      fc.constant(size),
      fc.shuffledSubarray([...Array(size ** 2 - 1).keys()], { minLength: 4, maxLength: 4 }),
    ),
  );
  fc.assert(
    fc.property(swaps, ([size, [a, b, c, d]]) => {
      const tiles = solved(size);
      [tiles[a], tiles[b], tiles[c], tiles[d]] = [tiles[b], tiles[a], tiles[d], tiles[c]];
      expect(wins(tiles, solve(tiles, { effort: 0.01 }).moves)).toBe(true);
    }),
    runs(30),
  );
});

test('a board that is 24 slides from solved gets an optimal answer on every size', () => {
  fc.assert(
    fc.property(disturbed(sizes, 24), (tiles) => {
      const { moves, optimal } = solve(tiles);
      expect([wins(tiles, moves), optimal]).toEqual([true, true]);
      expect(moves.length).toBeLessThanOrEqual(24);
    }),
    runs(60),
  );
});

test('what is called optimal with little effort is as short as with more', () => {
  const claims = new Set();
  fc.assert(
    fc.property(disturbed(fc.constant(4), 30), (tiles) => {
      const { moves, optimal } = solve(tiles, { effort: 0.001 });
      if (optimal) expectFewest(tiles, moves.length);
      claims.add(optimal);
    }),
    runs(100),
  );
  expect(claims.size).toBe(2);
});

test('the same call gives the same plain data, and leaves the tiles alone', () => {
  const tiles = Uint8Array.from(shuffle(6, 1));
  const solution = structuredClone(solve(tiles, { effort: 0.05 }));
  expect(solve(shuffle(6, 1), { effort: 0.05 })).toStrictEqual(solution);
  expect([...tiles]).toEqual(shuffle(6, 1));
});

test.each([
  [[1, 2, 3, 0], {}, 'invalid-layout', 'a square from 9 to 81, not 4'],
  [[1, 2, 3, 4, 5, 6, 7, 1, 0], {}, 'invalid-layout', 'tile 1 is repeated; tile 8 is missing'],
  [[2, 1, 3, 4, 5, 6, 7, 8, 0], {}, 'unsolvable', 'parity'],
  [solved(3), { effort: NaN }, 'invalid-setup', 'effort must be a number from 0 to 20'],
  [solved(3), { effort: 21 }, 'invalid-setup', 'not 21'],
  [solved(4), { tables: new Uint8Array(3) }, 'invalid-setup', 'the length of the tables'],
  [
    solved(4),
    { tables: new Uint8Array(33_558_528) },
    'invalid-setup',
    "this version's buildTables",
  ],
])('call %# is refused', (tiles, options, code, message) => {
  expect(() => solve(tiles, options)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});
