import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allLayouts, concealedIn, positionOf } from '../../../test/naive-solver.ts';
import { Session } from '../../index.ts';
import { LEVELS, MINES, Minesweeper, minesweeperFrom } from '../index.ts';
import { analyze, explainHint, explainLoss, reviewGame, rolesOf, shownOdds } from './index.ts';

const start = (game) => new Session(MINES, game, { now: () => 0 });
const play = (session, action, index) => {
  const { cols } = session.game.setup;
  return session.play({ action, row: Math.floor(index / cols), col: index % cols }).ok;
};
function recordOf(board, ...moves) {
  const session = start(minesweeperFrom(board));
  for (const [action, index] of moves) expect(play(session, action, index)).toBe(true);
  return session.record();
}

/** Judges a move by listing every layout. */
function naiveReview(position, tiles) {
  const layouts = allLayouts(position);
  const risk =
    layouts.filter((mines) => tiles.some((tile) => mines.has(tile))).length / layouts.length;
  const safe = concealedIn(position).filter((tile) => layouts.every((mines) => !mines.has(tile)));
  const guess = safe.length > 0 ? 'needless-guess' : 'forced-guess';
  return { risk, safe, verdict: risk === 0 ? 'certain' : risk === 1 ? 'certain-mine' : guess };
}

test("a review's verdicts and chances are those of the naive solver", () => {
  const seen = new Set();
  const picks = fc.array(fc.nat(35), { minLength: 30, maxLength: 40 });
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 4 }), picks, (seed, mineCount, picks) => {
      const session = start(
        new Minesweeper({ rows: 3, cols: 4, mineCount, seed, firstClick: 'any' }),
      );
      const { game } = session;
      const expected = [];
      picks.forEach((pick, n) => {
        const index = pick % 12;
        const isNumber = typeof game.tile(index) === 'number';
        // Sparing most mines lets games get far enough for chords.
        const flags = pick > 26 || (game.layout.tile(index) === 'mine' && n % 4 > 0);
        const action = isNumber ? 'chord' : flags ? 'flag' : 'reveal';
        const tiles = isNumber ? game.chordTargets(index) : [index];
        const [position, at] = [game.position(), game.moves.length];
        if (play(session, action, index) && action !== 'flag')
          expected.push({ at, tiles, ...naiveReview(position, tiles) });
      });

      const review = reviewGame(session.record());
      expect(review.moves).toMatchObject(
        expected.map(({ at, tiles, verdict, risk }) => ({
          at,
          tiles,
          verdict,
          risk: expect.closeTo(risk, 9),
        })),
      );
      review.moves.forEach(({ verdict, safeTile, tiles }, n) => {
        const { safe } = expected[n];
        expect(verdict === 'certain' || safe.length === 0 ? [undefined] : safe).toContain(safeTile);
        seen.add(`${verdict} ${tiles.length > 1}`);
      });
      expect(review.chance).toBeCloseTo(
        expected.reduce((all, { risk }) => all * (1 - risk), 1),
        9,
      );
    }),
    { seed: 20261225, numRuns: 400 },
  );
  // Each of the four verdicts came up, for one tile and for a chord of several.
  expect(seen.size).toBe(8);
});

test('a first click is certain only where it is promised', () => {
  const session = start(new Minesweeper({ ...LEVELS.beginner, seed: 7 }));
  const verdictAt = (index) => {
    session.restart();
    play(session, 'reveal', index);
    return reviewGame(session.record()).moves[0].verdict;
  };
  expect([40, 40, 41].map(verdictAt)).toEqual(['certain', 'certain', 'forced-guess']);
});

test('a review sums up, marks the safe tile, and can be posted from a worker', () => {
  const review = reviewGame(recordOf('..*o.', ['reveal', 4], ['reveal', 0]));
  expect(review).toMatchObject({
    counts: { certain: 1, 'needless-guess': 1 },
    chance: 0.5,
    exact: true,
  });
  expect([...rolesOf(review.moves[0])].join(' ')).toBe('4,guess 1,safe');
  expect(structuredClone(review)).toEqual(review);
});

test('with no budget, a guess is not called forced', () => {
  const review = reviewGame(recordOf('..*o.', ['reveal', 4]), { budget: 0 });
  expect(review).toMatchObject({ moves: [{ verdict: 'unknown' }], exact: false });
});

describe('explainLoss', () => {
  test('gives the numbers that proved the mine', () => {
    const loss = explainLoss(recordOf('*.*./ooo./ooo*', ['reveal', 0]));
    expect(loss).toMatchObject({ kind: 'certain-mine', index: 0, wrongFlags: [] });
    const position = minesweeperFrom('*.*./ooo./ooo*').position();
    expect(allLayouts(position, { clues: loss.clues }).every((mines) => mines.has(0))).toBe(true);
    expect(rolesOf(loss).get(loss.clues[0])).toBe('clue');
  });

  test('names the wrong flag behind a chord', () => {
    expect(explainLoss(recordOf('.o*', ['flag', 0], ['chord', 1]))).toMatchObject({
      kind: 'forced-guess',
      index: 2,
      clues: [],
      wrongFlags: [0],
    });
  });

  test('has nothing to say of a game that hit no mine', () => {
    expect(explainLoss(recordOf('.o*', ['reveal', 0]))).toBeUndefined();
  });
});

test('an explained hint has its numbers, less the flags that are proven, and its steps', () => {
  expect(explainHint(positionOf(2, '####', '11##'))).toMatchObject({
    kind: 'pair',
    numbers: [
      { index: 4, shows: 1, needs: 1, tiles: 2 },
      { index: 5, shows: 1, needs: 1, tiles: 4 },
    ],
    shared: [0, 1],
    steps: { unflag: [], flag: [], reveal: [2, 6] },
  });
  expect(explainHint(positionOf(2, '1#1###'), { flags: [1, 3] })).toMatchObject({
    kind: 'wrong-flag',
    numbers: [{ index: 2, shows: 1, needs: 0, tiles: 1 }],
    minesLeft: 1,
    steps: { unflag: [3], flag: [], reveal: [3] },
  });
});

test('the odds label the tiles beside numbers, and give the rest one figure', () => {
  const odds = (position) => shownOdds(position, analyze(position));
  expect(odds(positionOf(2, '#1#####'))).toEqual({
    labels: new Map([
      [0, 0.5],
      [2, 0.5],
    ]),
    rest: { count: 4, risk: 0.25 },
  });
  expect(odds(positionOf(1, '#1##'))).toMatchObject({ labels: { size: 3 }, rest: undefined });
});
