// What a page of the site shows only after something is done. `accessibility.test.ts` has each as it opens.
import { describe, expect, test } from 'vitest';
import { part, violations, winMines } from '../pages.ts';
import { begin, placesThroughGame, press, sharedText, touchMine, useSite } from '../visits.ts';

const { visit } = useSite();

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true };

describe.each(['light', 'dark'])('axe finds nothing in %s', (colorScheme) => {
  const expectSound = async (page) => expect(await violations(page)).toEqual([]);

  test(
    'through a game on a phone, and in what its buttons open',
    { timeout: 120_000 },
    async () => {
      const page = await visit('index.html', { ...PHONE, colorScheme });
      await page.evaluate(begin);
      await placesThroughGame(page, () => expectSound(page));
      for (const button of ['Minesweeper Beginner', 'How to play', 'Settings', 'Recent games']) {
        await press(page, button);
        await expectSound(page);
        await page.keyboard.press('Escape');
      }
    },
  );

  test('with a game to take back, a best time, a link, and full storage', async () => {
    const page = await visit('index.html', { colorScheme });
    await page.evaluate(begin);
    await part(page, 'new-game').click();
    await expectSound(page);
    await page.evaluate(begin);
    await page.evaluate(winMines);
    await sharedText(page);
    await expectSound(page);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('quota');
      };
      game.restart();
    });
    await page.evaluate(winMines);
    await part(page, 'warning').waitFor();
    await expectSound(page);
  });

  test("at the daily board's end, in a lesson's hint, and in an analysis", async () => {
    const page = await visit('daily.html', { colorScheme });
    await page.waitForFunction(() => game.record.layout);
    await page.evaluate(touchMine);
    await sharedText(page, 'Share your result');
    await expectSound(page);
    await page.goto(new URL('learn.html#1-1', page.url()).href);
    await page.evaluate(() => game.flag(0, 0) && game.hint());
    await expectSound(page);
    await page.goto(new URL('analyse.html', page.url()).href);
    await press(page, 'Example');
    await part(page, 'clue').first().waitFor();
    await page.getByLabel('Paste a board').fill('0 1 # #\n1 2 # #\n2 # # #');
    await page.getByText('That cannot be read').waitFor();
    await expectSound(page);
  });
});
