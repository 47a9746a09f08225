import { expect, test } from 'vitest';
import { stateOf, violations, winMines } from './pages.ts';
import { figuresOf, layoutOf, sharedText, tilesOf, touchMine, useSite } from './visits.ts';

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
  expect(await violations(page)).toEqual([]);
});

test('of the finished boards, only the latest 20 stay in storage', async () => {
  const page = await visitor('UTC');
  const prefix = 'tilegames:site-daily:mines:game:';
  await page.addInitScript((prefix) => {
    for (let at = 0; at < 25; at++)
      localStorage[`${prefix}old${at}`] = JSON.stringify({ over: at > 0, at });
  }, prefix);
  await page.goto(urlOf('daily.html'));
  const keys = await page.evaluate(() => Object.keys(localStorage));
  const kept = keys.flatMap((key) => /old(\d+)/.exec(key)?.[1] ?? []).map(Number);
  // The first is unfinished.
  expect(kept.sort((a, b) => a - b)).toEqual([0, ...Array.from({ length: 20 }, (_, n) => n + 5)]);
});

test('days won in a row are a streak, which a missed day ends', async () => {
  const page = await visitor('UTC');
  const boards = new Set();
  for (const day of ['2031-02-28', '2031-03-01']) {
    await visitAt(day, page);
    boards.add(String(await layoutOf(page)));
    await page.evaluate(winMines);
  }
  expect([boards.size, await figuresOf(page)]).toEqual([2, [2, 2, 2, 2]]);
  expect(await sharedText(page, 'Share your result')).toMatch(/\n🟦{10}\nCleared in \d+\.\d s \(/u);

  expect(await figuresOf(await visitAt('2031-03-02', page))).toEqual([2, 2, 2, 2]);
  expect(await figuresOf(await visitAt('2031-03-03', page))).toEqual([2, 2, 0, 2]);
});
