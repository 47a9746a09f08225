import { expect, test } from 'vitest';
import { factsOf, rolesOf, wholePercent } from './index.ts';

const none = { clues: [], safe: [], mined: [] };
const guess = { kind: 'guess', index: 3, risk: 0.5, exact: true };

test.each([
  [{ kind: 'single', safe: [1] }, ['has-all-mines']],
  [{ kind: 'single', mined: [1] }, ['needs-all-tiles']],
  [{ kind: 'pair', safe: [1] }, ['shares-all-mines']],
  [{ kind: 'pair', safe: [1], mined: [2] }, ['needs-own-tiles']],
  [{ kind: 'wrong-flag', safe: [1] }, ['wrong-flag']],
  [guess, ['no-safe-tile', 'best-guess']],
  [{ ...guess, exact: false }, ['too-hard', 'best-guess']],
  [
    { ...guess, unavoidable: true, flagged: true },
    ['no-safe-tile', 'unavoidable-guess', 'flagged'],
  ],
])('the facts of %j', (hint, kinds) => {
  expect(factsOf({ ...none, ...hint }).map(({ kind }) => kind)).toEqual(kinds);
});

test('a hint marks what it decides before its clues, and a loss marks one safe tile', () => {
  const marks = (advice) => [...rolesOf(advice)].join(' ');
  expect(marks({ kind: 'pair', clues: [0, 1], safe: [5], mined: [4] })).toBe(
    '5,safe 4,mined 0,clue 1,clue',
  );
  expect(marks({ ...none, ...guess })).toBe('3,guess');
  expect(marks({ kind: 'safe-tile', safe: [7, 2] })).toBe('7,safe');
});

test('only a certainty is rounded to 0 or 100 percent', () => {
  expect([0, 0.001, 0.125, 0.999, 1].map(wholePercent)).toEqual([0, 1, 13, 99, 100]);
});
