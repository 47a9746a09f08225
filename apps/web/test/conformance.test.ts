import { AssertionError } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCases, suite } from '@tilegames/conformance';
import { expect, test } from 'vitest';
import { testConformance } from './any-browser/conformance.ts';
import { clickDriver } from './any-browser/drivers.ts';
import { DIST, useBrowser } from './pages.ts';

const site = useBrowser();
// The sweeps play it by keys, and click through Fifteen's long wins.
testConformance(site, ['clicks']);

test('a rule broken on purpose fails the suite', async () => {
  const broken = await site.newPage();
  const code = readFileSync(join(DIST, 'mine-sweeper.js'), 'utf8');
  const body = code.replace('questionsProtect:!0', 'questionsProtect:!1');
  await broken.route('**/mine-sweeper.js', (route) =>
    route.fulfill({ body, contentType: 'text/javascript' }),
  );
  await broken.goto(site.urlOf(''));
  const check = (ending) =>
    suite(
      loadCases(),
      clickDriver(() => broken),
    )
      .find(({ name }) => name.endsWith(ending))
      .run();
  await check('flood-leaves-marks');
  await expect(check('flood-leaves-questions')).rejects.toThrow(AssertionError);
});
