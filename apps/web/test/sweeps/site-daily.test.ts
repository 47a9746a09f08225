import { expect, test } from 'vitest';
import { stateOf, winMines } from '../pages.ts';
import { figuresOf, layoutOf, press, sharedText, tilesOf, touchMine, useSite } from '../visits.ts';

const { site, urlOf, otherTab } = useSite();

async function visitAt(time, page) {
  await page.clock.setFixedTime(new Date(time));
  await page.goto(urlOf('daily.html'));
  await page.waitForFunction(() => game.record.layout);
  return page;
}

const visitor = (timezoneId) =>
  site.newPage({ timezoneId, serviceWorkers: 'block', reducedMotion: 'reduce' });

test('a date is one board everywhere, and a loss stays through a reload and in another tab', async () => {
  const tokyo = await visitAt('2031-01-30T16:00Z', await visitor('Asia/Tokyo'));
  const page = await visitAt('2031-02-01T02:00Z', await visitor('America/Chicago'));
  expect([await tilesOf(page), await layoutOf(page)]).toEqual([
    await tilesOf(tokyo),
    await layoutOf(tokyo),
  ]);

  const other = await otherTab(page, 'daily.html');
  await other.waitForFunction(() => game.record.layout);
  await page.evaluate(touchMine);
  await other.getByText('That was your one try').waitFor();
  await other.evaluate(winMines);
  await page.reload();
  for (const key of ['F2', 'Enter', 'u', 'Shift+R', 'Shift+N']) await page.keyboard.press(key);
  expect([(await stateOf(page)).status, await figuresOf(page)]).toEqual(['lost', [1, 0, 0, 0]]);
  expect(await sharedText(page, 'Share your result')).toMatch(
    /^tilegames daily 2031-01-31\n🟦*💥⬜+\nHit a mine at \d+%, after \d+\.\d s\nhttp.*\/daily\.html$/u,
  );
});

test('a game that runs past midnight stays, and counts for a streak, which a missed day ends', async () => {
  const page = await visitor('UTC');
  // A blocked service worker gives the page no registration to update when it is shown again.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await visitAt('2031-03-01T12:00Z', page);
  const firstMines = await layoutOf(page);
  await page.evaluate(winMines);
  await visitAt('2031-03-02T23:55Z', page);
  expect(await layoutOf(page)).not.toEqual(firstMines);
  await page.evaluate(touchMine, 'flag');
  const tiles = await tilesOf(page);
  await visitAt('2031-03-03T00:01Z', page);
  expect([await tilesOf(page), await figuresOf(page)]).toEqual([tiles, [1, 1, 1, 1]]);

  await page.evaluate(winMines);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.reload();
  expect([(await stateOf(page)).status, await figuresOf(page)]).toEqual(['won', [2, 2, 2, 2]]);
  expect(await sharedText(page, 'Share your result')).toMatch(/\n🟦{10}\nCleared in \d+\.\d s \(/u);
  await page.getByRole('link', { name: 'Today’s board' }).click();
  await page.getByRole('heading', { name: 'Monday, March 3' }).waitFor();
  expect(await figuresOf(page)).toEqual([2, 2, 2, 2]);

  await page.clock.setFixedTime(new Date('2031-03-04T12:00Z'));
  await page.goto(urlOf('index.html'));
  await press(page, 'Recent games');
  await press(page, 'The daily board of 2031-03-01');
  await page.getByRole('heading', { name: 'Saturday, March 1' }).waitFor();
  expect([(await stateOf(page)).status, await figuresOf(page)]).toEqual(['won', [2, 2, 0, 2]]);
});
