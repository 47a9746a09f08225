import { expect, test } from 'vitest';
import { hintSentence, lossSentence, percent } from './sentences.ts';

const name = (index) => 'ABCDEFGHIJ'[index];
const guess = { kind: 'guess', index: 0, risk: 0.5, exact: true };

test.each([
  [{ kind: 'single', clues: [0], safe: [1, 2] }, 'A has all its mines, so B and C are safe.'],
  [{ kind: 'pair', clues: [0, 1], safe: [2], mined: [3] }, 'so C is safe, and D is a mine.'],
  [{ kind: 'chain', clues: [...Array(10).keys()], safe: [0] }, 'G, H and 2 more, A is safe.'],
  [{ kind: 'total', mined: [1] }, 'left: the total works out only if B is a mine.'],
  [{ kind: 'wrong-flag', clues: [0], safe: [1] }, 'The flag at B is wrong'],
  [guess, 'The best guess is A: its chance of a mine is 50%.'],
  [{ ...guess, exact: false }, 'too hard to work out fully'],
  [{ ...guess, unavoidable: true, flagged: true }, 'Take its flag off first.'],
])('the hint %j', (hint, words) => {
  expect(hintSentence({ clues: [], safe: [], mined: [], ...hint }, name)).toContain(words);
});

test.each([
  [{ kind: 'forced-guess' }, 'at A was 50%, and the lowest was 25%.'],
  [{ kind: 'safe-tile', safe: [1, 2] }, 'B was certain to be safe.'],
  [{ kind: 'certain-mine' }, 'A was certain to be a mine.'],
  [{ kind: 'unknown', exact: false }, 'estimated at 50%'],
])('the loss %j', (review, words) => {
  const usual = { safe: [], risk: 0.5, lowestRisk: 0.25, exact: true };
  expect(lossSentence({ ...usual, ...review }, 0, name)).toContain(words);
});

test('a chance is never rounded to a certainty', () => {
  expect([0, 0.001, 0.999, 1].map(percent)).toEqual(['0%', 'under 1%', 'over 99%', '100%']);
});
