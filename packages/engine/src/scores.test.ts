import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestTimes, checkScore, statistics, TileGamesError, topScores } from './index.ts';
import { pointsFor } from './scores.ts';

const score = (day, change) => ({
  version: 1,
  game: 'mines',
  level: 'hard',
  name: `day ${day}`,
  won: true,
  ranked: true,
  ms: 1000,
  score: 100,
  date: `2026-01-0${day}T00:00:00.000Z`,
  ...change,
});

test('points grow with effort and with speed', () => {
  expect([pointsFor(30, 0), pointsFor(30, 30_000), pointsFor(60, 30_000), pointsFor(0, 0)]).toEqual(
    [3000, 1500, 4000, 0],
  );
});

test('the top scores go by points, time and date, within a game and level', () => {
  const scores = [
    score(2),
    score(1),
    score(3, { ms: 900 }),
    score(4, { score: 101 }),
    score(5, { ranked: false }),
    score(6, { level: 'beginner' }),
    score(7, { game: 'fifteen' }),
  ];
  expect(topScores(scores, scores[0]).map(({ name }) => name)).toEqual([
    'day 4',
    'day 3',
    'day 1',
    'day 2',
  ]);
});

test('the best times go by time alone, keep no-guess games apart, and count a game once', () => {
  const scores = [
    score(1, { ms: 2600, score: 900 }),
    score(2, { ms: 1500, id: 'a' }),
    score(3, { ms: 1400, id: 'a' }),
    score(4, { ms: 10, variant: 'no-guess' }),
    score(5, { won: false, ranked: false, id: 'b' }),
    score(6, { id: 'b' }),
  ];
  const days = (table) => bestTimes(scores, table).map(({ name }) => name);
  expect([days(scores[0]), days(scores[3])]).toEqual([['day 2', 'day 1'], ['day 4']]);
});

test('a win with help neither adds to a streak nor ends it', () => {
  const scores = [score(1), score(2, { ranked: false }), score(3)];
  expect(statistics(scores)).toEqual({ played: 3, won: 3, streak: 2, bestStreak: 2 });
});

test('streaks follow the dates', () => {
  const scores = [score(5), score(1), score(4, { won: false }), score(2), score(3)];
  expect(statistics(scores)).toEqual({ played: 5, won: 4, streak: 1, bestStreak: 3 });
});

test('a score with any one field replaced is kept or gives a TileGamesError', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(score(1))), fc.jsonValue(), (key, junk) => {
      try {
        expect(typeof checkScore(score(1, { [key]: junk }))[key]).toBe(typeof score(1)[key]);
      } catch (error) {
        expect(error).toBeInstanceOf(TileGamesError);
      }
    }),
    { seed: 20261225, numRuns: 500 },
  );
});
