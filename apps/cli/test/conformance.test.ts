import { AssertionError } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCases, suite } from '@tilegames/conformance';
import { inputOf } from '@tilegames/transcript';
import { describe, expect, test } from 'vitest';
import { batchDriver, plainDriver } from './drivers.ts';
import { pathOf, Piped, scratch } from './programs.ts';

const cases = loadCases();

// The sweeps converse with them too.
describe('the built programs, given all input at once', () => {
  for (const { name, run } of suite(cases, batchDriver)) test(name, run);
});

describe('tilegames mines play --plain', () => {
  const classic = cases.filter(({ program }) => program === 'tilegames');
  for (const { name, run } of suite(classic, plainDriver())) test(name, run);
});

test('a rule broken on purpose fails the suite', async () => {
  const broken = join(scratch(), 'broken.cjs');
  const code = readFileSync(pathOf('mine_sweeper.out'), 'utf8');
  writeFileSync(broken, code.replace('questionsProtect:!0', 'questionsProtect:!1'));
  const driver = {
    async run(transcript) {
      const result = await new Piped(process.execPath, [broken, ...transcript.args]).finish(
        inputOf(transcript),
      );
      return { ...result, files: {} };
    },
  };
  const check = (ending) =>
    suite(cases, driver)
      .find(({ name }) => name.endsWith(ending))
      .run();
  await check('flood-leaves-marks');
  await expect(check('flood-leaves-questions')).rejects.toThrow(AssertionError);
});
