import { loadCases, suite } from '@tilegames/conformance';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { clickDriver, keyDriver } from './drivers.ts';

/** Hundreds of moves each, which keys alone show well enough. */
export const isLong = ({ name }) => /^fifteen\/win-[5-9]$/.test(name);

/** Holds the built elements to the conformance suite, in the browser of `site`. */
export function testConformance(site, isWanted = () => true) {
  const cases = loadCases().filter(isWanted);
  const ways = [
    ['by clicks', clickDriver, cases.filter((transcript) => !isLong(transcript))],
    ['by keys', keyDriver, cases],
  ];
  describe.each(ways.filter(([, , some]) => some.length > 0))(
    'the built elements, %s',
    (_, driver, cases) => {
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
    },
  );
}
