import { loadCases, suite } from '@tilegames/conformance';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { clickDriver, keyDriver } from './drivers.ts';

/** Hundreds of moves each, which keys alone show well enough. */
const isLong = ({ name }) => /^fifteen\/win-[5-9]$/.test(name);

/** Holds the built elements to the conformance suite, in the browser of `site`. */
export function testConformance(site) {
  const cases = loadCases();
  describe.each([
    ['by clicks', clickDriver, cases.filter((transcript) => !isLong(transcript))],
    ['by keys', keyDriver, cases],
  ])('the built elements, %s', (_, driver, cases) => {
    let page;
    beforeAll(async () => {
      page = await site.browser.newPage({ reducedMotion: 'reduce' });
      await page.goto(site.urlOf(''));
    });
    afterAll(() => page?.close());

    for (const { name, run } of suite(
      cases,
      driver(() => page),
    ))
      test(name, run, 180_000);
  });
}
