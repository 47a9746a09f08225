import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fifteen, Plan } from './index.ts';
import { solve } from './solver/index.ts';

const START = [1, 2, 3, 4, 5, 6, 0, 7, 8];

test('whatever the player did before, following hints wins on one plan, with no board twice', () => {
  const acts = fc.array(fc.oneof(fc.constantFrom('hint', 'hint', 'undo'), fc.nat(24)), {
    maxLength: 25,
    size: 'max',
  });
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 5 }), fc.nat(), acts, (size, seed, before) => {
      const game = new Fifteen({ size, seed });
      let plan;
      let plans = 0;
      const followHint = () => {
        if (plan?.next(game.tiles) === undefined) {
          plan = new Plan(game.tiles, solve(game.tiles, { effort: 0 }).moves);
          plans++;
        }
        expect(game.play(plan.next(game.tiles)).ok).toBe(true);
      };
      for (const act of before) {
        if (act === 'undo') game.undo();
        else if (act !== 'hint') game.play(act);
        else if (game.status === 'playing') followHint();
      }

      plans = 0;
      for (const seen = new Set(); game.status === 'playing'; followHint()) {
        expect(seen.has(game.tiles.join())).toBe(false);
        seen.add(game.tiles.join());
      }
      expect(plans).toBeLessThanOrEqual(1);
    }),
    { seed: 20261225, numRuns: 60 },
  );
});

test('goes on after a line slide or an undo, and has nothing off the plan or at its end', () => {
  const game = new Fifteen({ size: 3 }, [1, 2, 3, 0, 4, 5, 7, 8, 6]);
  const plan = new Plan(game.tiles, [4, 5, 6]);
  const hints = [5, 'undo', 1, 'undo', 4, 5, 6].map((act) => {
    if (act === 'undo') game.undo();
    else game.play(act);
    return plan.next(game.tiles);
  });
  expect(hints).toEqual([6, 4, undefined, 4, 5, 6, undefined]);
});

test('skips a loop in its moves', () => {
  expect(new Plan(START, [4, 4, 7, 8]).next(START)).toBe(7);
});

test.each([[[7]], [[5, 7, 8]], [[7, 8, 8]]])('the moves %j are no plan', (moves) => {
  expect(() => new Plan(START, moves)).toThrow(expect.objectContaining({ code: 'invalid-move' }));
});

test('a plan starts empty, and keeps its solution if the next one does not win', () => {
  const plan = new Plan();
  expect([plan.next(START), plan.replace(START, [7, 8])]).toEqual([undefined, 7]);
  expect(() => plan.replace(START, [4])).toThrow('must win');
  expect(plan.next(START)).toBe(7);
});
