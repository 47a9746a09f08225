import { explainHint } from '@tilegames/engine/mines/solver';
import { expect, test } from 'vitest';
import { reviewSentence } from './review-sentences.ts';
import { hintSentence, lossSentence, percent } from './sentences.ts';

const name = (index) => 'ABCDEFGHIJKL'[index];

/** The hint for rows of `#`, digits and `F`, whose tiles are named from A. */
function hintFor(board, mineCount) {
  const signs = [...board.replaceAll('/', '')];
  const rows = board.split('/').length;
  const tiles = signs.map((sign) => (/\d/.test(sign) ? Number(sign) : -1));
  const flags = [...signs.keys()].filter((index) => signs[index] === 'F');
  return explainHint({ rows, cols: signs.length / rows, mineCount, tiles }, { flags });
}

test.each([
  ['1F1###', 2, 'The 1 at C already has its 1 mine, so D is safe. Reveal it.'],
  ['0###', 1, 'The 0 at A touches no mine, so B is safe. Reveal it.'],
  [
    '1F2###',
    3,
    'The 2 at C needs every tile that is left around it: 1 more mine in 1 tile. So D is a mine. Flag it.',
  ],
  [
    '####/11##',
    2,
    'The 1 at E needs 1 mine, in 2 tiles that also touch the 1 at F. That one needs only 1 mine, so C and G are safe. Reveal them.',
  ],
  [
    '####/#31#',
    3,
    'The 3 at F needs 3 mines, and the 1 at G allows only 1 in the 2 tiles that they share. So A and E are mines. The shared tiles then hold all that the 1 at G needs, so D and H are safe. Flag the mines, and reveal the safe tiles.',
  ],
  [
    '#1##',
    2,
    'Count the mines that are left: with the 1 at B, the total of 2 works out only if D is a mine. Flag it.',
  ],
  [
    '0F##',
    1,
    'The flag at B is wrong: a mine there would not fit the 0 at A. Take it off, and reveal the tile.',
  ],
  [
    '#1#',
    1,
    'No tile is certain to be safe. No later move can help with A, so guess it now: its chance of a mine is 50%.',
  ],
])('the hint for %s', (board, mineCount, words) => {
  expect(hintSentence(hintFor(board, mineCount), name)).toBe(words);
});

const guess = { kind: 'guess', index: 0, risk: 0.5, exact: true };
const clues = [...Array(10).keys()];
const numbers = clues.map((index) => ({ index, shows: 2 }));

test.each([
  [{ kind: 'chain', clues, numbers, safe: [0] }, 'the 2 at G, the 2 at H and 2 more, A is safe.'],
  [guess, 'The best guess is A: its chance of a mine is 50%.'],
  [{ ...guess, exact: false }, 'too hard to work out fully'],
  [{ ...guess, unavoidable: true, flagged: true }, 'Take its flag off first.'],
])('the hint %j', (hint, words) => {
  expect(hintSentence({ ...hintFor('#1#', 1), unavoidable: false, ...hint }, name)).toContain(
    words,
  );
});

test.each([
  [{ certain: 3 }, 1, 'no guesses. Every reveal was certain.'],
  [
    { certain: 1, 'needless-guess': 2 },
    0.31,
    '1 certain reveal and 2 needless guesses; you had a 31% chance to get through.',
  ],
  [{ 'forced-guess': 3 }, 0.85, '3 forced guesses; you had an 85% chance to get through.'],
  [
    { certain: 2, 'certain-mine': 1 },
    0,
    '2 certain reveals and 1 certain mine; you had no chance to get through.',
  ],
])('the sum of %j', (some, chance, words) => {
  const counts = {
    certain: 0,
    'forced-guess': 0,
    'needless-guess': 0,
    'certain-mine': 0,
    unknown: 0,
    ...some,
  };
  expect(reviewSentence({ moves: Array(3), counts, chance, exact: true })).toBe(`Review: ${words}`);
});

test.each([
  [{ kind: 'forced-guess' }, 'at A was 50%, and the lowest was 25%.'],
  [{ kind: 'safe-tile', safe: [1, 2] }, 'B was certain to be safe.'],
  [{ kind: 'certain-mine' }, 'A was certain to be a mine.'],
  [{ kind: 'certain-mine', clues: [2, 3] }, 'a mine, by the numbers at C and D.'],
  [{ kind: 'forced-guess', wrongFlags: [1] }, 'A wrong flag at B caused it.'],
  [{ kind: 'unknown', exact: false }, 'estimated at 50%'],
])('the loss %j', (review, words) => {
  const usual = { safe: [], risk: 0.5, lowestRisk: 0.25, exact: true };
  expect(lossSentence({ ...usual, ...review }, 0, name)).toContain(words);
});

test('a chance is never rounded to a certainty', () => {
  expect([0, 0.001, 0.999, 1].map(percent)).toEqual(['0%', 'under 1%', 'over 99%', '100%']);
});
