import { TranscriptError } from '@tilegames/conformance';
import { Stop } from '@tilegames/console/trouble';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatCommand, splitWords } from './shell-words.ts';
import { parseTest } from './tester-layout.ts';

const SEEDED = { seed: 5, numRuns: 300 };

describe('any text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab 01\n\t\'"\\$é'), maxLength: 30 });

  test('is read as arguments or as a test, or refused', () => {
    const outcome = (parse) => (input) => {
      try {
        return parse(input, 'file') !== undefined;
      } catch (error) {
        return error instanceof TranscriptError || error instanceof Stop;
      }
    };
    fc.assert(fc.property(text, outcome(splitWords)), SEEDED);
    fc.assert(fc.property(text, outcome(parseTest)), SEEDED);
  });

  test('survives being an argument', () => {
    const roundTrip = (words) =>
      expect(splitWords(formatCommand(words, 'plain'), 'file')).toEqual(words);
    fc.assert(
      fc.property(fc.array(text), (words) => void roundTrip(words)),
      SEEDED,
    );
  });
});
