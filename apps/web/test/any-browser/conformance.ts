import { loadCases, suite } from '@tilegames/conformance';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { clickDriver, keyDriver } from './drivers.ts';

/** Hundreds of moves each, which keys alone show well enough. */
const isLong = ({ name }) => /^fifteen\/win-[5-9]$/.test(name);

/** Dozens of moves each. */
const isWin = ({ name }) => name.startsWith('fifteen/win-');

const WAYS = {
  clicks: [clickDriver, (transcript) => !isWin(transcript)],
  'many clicks': [clickDriver, (transcript) => isWin(transcript) && !isLong(transcript)],
  keys: [keyDriver, () => true],
};

/** Holds the built elements to the conformance suite, in the browser of `site`. */
export function testConformance(site, ways = Object.keys(WAYS)) {
  describe.each(ways)('the built elements, by %s', (way) => {
    const [driver, isPlayed] = WAYS[way];
    let page;
    beforeAll(async () => {
      page = await site.browser.newPage({ reducedMotion: 'reduce' });
      await page.goto(site.urlOf(''));
    });
    afterAll(() => page?.close());

    for (const { name, run } of suite(
      loadCases().filter(isPlayed),
      driver(() => page),
    ))
      test(name, run, 180_000);
  });
}
