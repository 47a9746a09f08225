// Every case once more, with each line typed only when the program asks for it.
import { loadCases, suite } from '@tilegames/conformance';
import { describe, test } from 'vitest';
import { conversingDriver } from '../drivers.ts';

describe('the built programs, conversing over pipes', () => {
  for (const { name, run } of suite(loadCases(), conversingDriver)) test(name, run);
});
