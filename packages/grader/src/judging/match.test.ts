import fc from 'fast-check';
import { MATCHES } from '../model/options.ts';
import { expect, test } from 'vitest';
import { makeCase } from '../model/assignment.ts';
import { compareAmong } from './compare.ts';
import { excerpt } from './excerpt.ts';
import { matches, normalise } from './match.ts';
import { compareText } from './text.ts';

const SEEDED = { seed: 13, numRuns: 3000 };
const text = fc.string({ unit: fc.constantFrom(...'aA  \n\n\r\t'), maxLength: 5 });

/** What each spacing means, said as plainly as can be. */
const DEFINITIONS = {
  exact: (whole) => whole,
  trim: (whole) =>
    whole
      .trimEnd()
      .split(/\r\n?|\n/)
      .map((line) => line.trimEnd())
      .join('\n'),
  words: (whole) => whole.trim().replace(/\s+/g, ' '),
};

test.each(MATCHES)('texts match under %s just when its definition says so', (spacing) => {
  const agrees = (start, a, b, end, ignoreCase) => {
    const match = { spacing, ignoreCase };
    const [expected, actual] = [start + a + end, start + b + end];
    const form = (whole) => DEFINITIONS[spacing](ignoreCase ? whole.toLowerCase() : whole);
    expect(normalise(expected, match)).toBe(form(expected));
    expect(matches(expected, actual, match)).toBe(form(expected) === form(actual));
  };
  fc.assert(fc.property(text, text, text, text, fc.boolean(), agrees), SEEDED);
});

test.each([
  ['0.0314', '3.14e-2', 0, true],
  ['200', '+2.0E2', 0, true],
  ['0.3', '0.4', 0.1, true],
  ['0.3', '0.41', 0.1, false],
  ['1000', '1001', 1e-3, true],
  ['1000', '1002', 1e-3, false],
  ['0', '-0.000', 0, true],
  ['0', '', 1, false],
  ['16', '0x10', 1, false],
  ['1', 'nan', 1, false],
  ['1e999', '2e999', 1, false],
  ['x=1.0', 'x=1.00', 1, false],
  ['1 2', '1.0  2.0', 1, false],
  ['1', '1.0', undefined, false],
])('%j and %j with a tolerance of %s match: %s', (expected, actual, tolerance, same) => {
  expect(matches(`is ${expected}\n`, `is ${actual}\n`, { spacing: 'exact', tolerance })).toBe(same);
});

test('case is ignored in any alphabet', () => {
  const match = { spacing: 'exact', ignoreCase: true };
  expect(matches('École ΟΔΟΣ İz', 'éCOLE οδος iZ', match)).toBe(true);
  expect(matches('École', 'Ecole', match)).toBe(false);
});

test('the difference that is shown is the one that counts, however long its line', () => {
  const [expected, actual] = [`A\n${'1.0 '.repeat(200)}7.5\n`, `a\n${'1.001 '.repeat(200)}8.5\n`];
  const found = compareText(expected, actual, {
    spacing: 'exact',
    tolerance: 0.01,
    ignoreCase: true,
  });
  expect(found.summary).toBe('Line 2 has "8.5", which is not within 0.01 of "7.5".');
  expect(excerpt(found.expected, found.actual)).toEqual({
    expected: expect.stringMatching(/ 7\.5\n$/),
    actual: expect.stringMatching(/ 8\.5\n$/),
  });
});

test('turns are counted to the end of a long dialogue', () => {
  const dialogue = Array.from({ length: 500 }, (_, n) => ({ output: '?\n', input: `${n}\n` }));
  const attempt = { case: makeCase('long', { dialogue }), run: { stdout: '?\n'.repeat(400) } };
  const match = { spacing: 'trim' };
  const [found] = compareAmong([], [attempt], match)(attempt, match).findings;
  expect(found).toMatchObject({ summary: 'The program ends here, and should go on.', turn: 399 });
  expect(found.typed.at(-1)).toBe('398');
});
