import { Stop } from '@tilegames/console/trouble';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scanner } from './scanner.ts';

function scan(chunks) {
  const seen = [];
  const scanner = new Scanner({ read: () => chunks.shift(), warn: () => undefined });
  try {
    for (;;) seen.push(scanner.digits() ?? 'warning');
  } catch (error) {
    expect(error).toBeInstanceOf(Stop);
  }
  return seen;
}

function naiveScan(text) {
  return text.split(/[\r\n]/).flatMap((line) => {
    const words = line.match(/[^ \t,]+/g) ?? [];
    const bad = words.findIndex((word) => !/^[-+]?[0-9]+$/.test(word));
    const numbers = words.slice(0, bad < 0 ? undefined : bad).map((word) => String(BigInt(word)));
    return bad < 0 ? numbers : [...numbers, 'warning'];
  });
}

test('reads the same numbers however the input is cut', () => {
  const chunk = fc.string({ unit: fc.constantFrom(...'00129+-x. \t,\r\n') });
  fc.assert(
    fc.property(fc.array(chunk), (chunks) => {
      expect(scan([...chunks])).toEqual(naiveScan(chunks.join('')));
    }),
    { seed: 20261225, numRuns: 1000 },
  );
});
