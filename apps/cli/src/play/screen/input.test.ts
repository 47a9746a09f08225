import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInputs } from './input.ts';

test('reads keys and clicks, and passes over releases and unknown sequences', () => {
  expect(
    readInputs('a\x1bOA\x1b[1;2D\x1b[6~\x1b[15~\x03\x1b[<2;5;7M\x1b[<2;5;7m\x1b[<65;1;1M\x1b[<0;1'),
  ).toEqual({
    inputs: [
      { key: 'a' },
      { key: 'up' },
      { key: 'shift+left' },
      { key: 'pagedown' },
      { key: 'ctrl+c' },
      { button: 'right', shift: false, x: 4, y: 6 },
      { key: 'wheeldown' },
    ],
    rest: '\x1b[<0;1',
  });
});

test('reads the same wherever the bytes are cut', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\x1b[<;012MmAO~q', '\x1b[<0;3;4M', '\x1b[') });
  fc.assert(
    fc.property(text, text, (first, second) => {
      const start = readInputs(first);
      const end = readInputs(start.rest + second);
      expect({ ...end, inputs: [...start.inputs, ...end.inputs] }).toEqual(
        readInputs(first + second),
      );
    }),
    { seed: 20261225, numRuns: 2000 },
  );
});

test('the letters of other alphabets are the Latin ones on the same keys', () => {
  expect(readInputs('аАйОφכبé').inputs.map(({ key }) => key)).toEqual([...'fFqJfffé']);
});
