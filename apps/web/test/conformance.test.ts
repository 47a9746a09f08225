import { AssertionError } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCases, suite } from '@tilegames/conformance';
import { beforeAll, describe, expect, test } from 'vitest';
import { clickDriver, keyDriver } from './drivers.ts';
import { DIST, useBrowser } from './pages.ts';

const site = useBrowser();
const cases = loadCases();
/** Hundreds of moves each, which keys alone show well enough. */
const isLong = ({ name }) => /^fifteen\/win-[5-9]$/.test(name);

let page;
beforeAll(async () => {
  page = await site.browser.newPage({ reducedMotion: 'reduce' });
  await page.addInitScript(
    `Object.defineProperty(window, 'game', { get: () => document.body.firstElementChild })`,
  );
  await page.goto(site.urlOf(''));
});

describe.each([
  ['by clicks', clickDriver, cases.filter((transcript) => !isLong(transcript))],
  ['by keys', keyDriver, cases],
])('the built elements, %s', (_, driver, cases) => {
  for (const { name, run } of suite(
    cases,
    driver(() => page),
  ))
    test(name, run, 120_000);
});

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
      cases,
      clickDriver(() => broken),
    )
      .find(({ name }) => name.endsWith(ending))
      .run();
  await check('flood-leaves-marks');
  await expect(check('flood-leaves-questions')).rejects.toThrow(AssertionError);
});
