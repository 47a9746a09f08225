import { TranscriptError } from '@tilegames/transcript';
import { Stop } from '@tilegames/console/trouble';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromBytes } from '../host/bytes.ts';
import { quoteWord } from '../host/unix.ts';
import { asTyped } from './case-file.ts';
import { splitWords } from './shell-words.ts';
import { parseTesterScript } from './tester-arguments.ts';
import { parseTest } from './tester-form.ts';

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

  test('survives being the input of a test', () => {
    const args = fc.array(fc.constantFrom('', '1', 'a b'));
    const roundTrip = (words, input) => {
      const file = [words.length, ...words, input].join('\n');
      expect(parseTest(file, 'file')).toEqual({ args: words, input });
    };
    fc.assert(fc.property(args, text, roundTrip), SEEDED);
  });

  test('reads the same however it is saved', () => {
    const lineEnd = fc.constantFrom('\n', '\r\n', '\r');
    const save = fc.constantFrom(
      (typed) => Buffer.from(typed),
      (typed) => Buffer.from(`\ufeff${typed}`),
      (typed) => Buffer.from(`\ufeff${typed}`, 'utf16le'),
      (typed) => Buffer.from(`\ufeff${typed}`, 'utf16le').swap16(),
    );
    const roundTrip = (typed, end, encode) => {
      expect(asTyped(encode(typed.replaceAll('\n', end)))).toBe(typed);
    };
    fc.assert(fc.property(text, lineEnd, save, roundTrip), SEEDED);
  });

  test('survives being an argument', () => {
    const roundTrip = (words) =>
      expect(splitWords(words.map(quoteWord).join(' '), 'file')).toEqual(words);
    fc.assert(
      fc.property(fc.array(text), (words) => void roundTrip(words)),
      SEEDED,
    );
  });
});

test.each(['caf\xe9\n', '10%\r20%\n', 'a\0bc\0def\n\0', '\xff\xfe\x01', '\x01\0\0\0\r\n'])(
  'the bytes %j are not taken for the work of an editor',
  (text) => {
    const bytes = Buffer.from(text, 'latin1');
    expect(asTyped(bytes)).toBe(fromBytes(bytes));
  },
);

test.each([
  ["t = Tester('./a, b', True, False)", true],
  ['t = Tester ( "./a",\r\n  False, True)', false],
  ["Tester('./a', Tester.INPUT_STDIN, True)", false],
  ["Tester(os.path.join('.', 'a'), True)", true],
  ["Tester(['java', 'A'], False)", false],
  ["Tester('./a', usingStdin=True, usingCmdArgs = False)", false],
  ["Tester('./a', True)\nTester('./b', False)\n# Tester('./c', True)", false],
  [`Tester('./#', True)\n"""\nTester('./c', False)\n"""`, true],
  ["Tester('./a', mode)", undefined],
  ['class Tester(object):\n  def __init__(self, a, b=True): pass', undefined],
])('the tester.py %j means arguments: %s', (source, hasArguments) => {
  expect(parseTesterScript(source)).toBe(hasArguments);
});
