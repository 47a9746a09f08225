import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBytes, toBytes } from './bytes.ts';

const SEEDED = { seed: 12, numRuns: 2000 };

test('any bytes come back as they were', () => {
  const roundTrip = (bytes) => toBytes(fromBytes(Buffer.from(bytes))).equals(bytes);
  fc.assert(fc.property(fc.uint8Array(), roundTrip), SEEDED);
});

test('text beside a stray byte stays text', () => {
  const bytes = Buffer.concat([Buffer.from('\ufeffé💀caf'), Buffer.of(0xe9), Buffer.from('\r\n')]);
  expect(fromBytes(bytes)).toBe('\ufeffé💀caf\udce9\r\n');
});
