import { loadCases, suite } from '@tilegames/conformance';
import { describe, test } from 'vitest';
import { batchDriver, conversingDriver } from './drivers.ts';

const cases = loadCases();

describe.each([
  ['given all input at once', batchDriver],
  ['conversing over pipes', conversingDriver],
])('the built programs, %s', (_, driver) => {
  for (const { name, run } of suite(cases, driver)) test(name, run);
});
