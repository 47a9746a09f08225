import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matches } from '../judging/match.ts';
import { MATCHES } from '../model/options.ts';
import { markDifferences } from './differences.ts';

const SEEDED = { seed: 13, numRuns: 1000 };
const text = fc.string({ unit: fc.constantFrom(...'aA  \n\n\r\t'), maxLength: 5 });

describe('marks', () => {
  const marked = (expected, actual, match) =>
    [0, 1].map((side) =>
      markDifferences(expected, actual, match)
        .flatMap((row) => row[side])
        .flatMap((span) => (span.marked ? span.text : []))
        .join('|'),
    );

  test.each([
    ['a  \nb 1\n', 'a\nb 2 \n', { spacing: 'trim' }, ['1', '2']],
    ['a\n b\n', 'a \nb\n', { spacing: 'trim' }, ['·', '']],
    ['a b\nc 1\n', 'a\nb   c 2', { spacing: 'words' }, ['1', '2']],
    ['Sum 1\n', 'SUM 2\n', { spacing: 'exact', ignoreCase: true }, ['1', '2']],
    ['1.0 5\n', '1.001 6\n', { spacing: 'exact', tolerance: 0.01 }, ['5', '6']],
    ['1\nNext: ', '2\n> ', { spacing: 'exact', anyPrompt: true }, ['1', '2']],
  ])('in %j and %j leave out what %j overlooks', (expected, actual, match, marks) => {
    expect(marked(expected, actual, match)).toEqual(marks);
  });

  test.each(MATCHES)('are there just when texts do not match under %s', (spacing) => {
    const agrees = (a, b, ignoreCase) => {
      const match = { spacing, ignoreCase };
      if (matches(a, b, match)) expect(marked(a, b, match)).toEqual(['', '']);
      else if (!matches(a, b, { ...match, spacing: 'words' }))
        expect(marked(a, b, match)).not.toEqual(['', '']);
    };
    fc.assert(fc.property(text, text, fc.boolean(), agrees), SEEDED);
  });
});
