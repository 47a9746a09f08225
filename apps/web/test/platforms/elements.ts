// What the elements take from the browser itself: touches, tabs, the focus and workers.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BOTH_GAMES, countWorkersOfHints } from '../any-browser/gallery.ts';
import { testLongPress } from '../any-browser/long-press.ts';
import { click, count, part, read, tile } from '../any-browser/player.ts';
import { movesOf, SMALL, stateOf } from '../pages.ts';

/** In WebKit this is a click, which misses if the window has yet to draw its new tab. */
async function show(tab) {
  const isHidden = () => tab.bringToFront().then(() => tab.evaluate(() => document.hidden));
  await expect.poll(isHidden, { interval: 500 }).toBe(false);
}

async function otherTab(page) {
  const tab = await page.newTab();
  await show(tab);
  await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);
  return tab;
}

export function testElements(site) {
  testLongPress(async (html) => {
    const page = await site.open(html, { hasTouch: true });
    return { page, finger: page.finger };
  });

  test('the clock stands still while another tab is in front', async () => {
    const page = await site.open(`<mine-sweeper ${SMALL}></mine-sweeper>`);
    await page.evaluate(() => {
      window.readings = [];
      document.addEventListener('visibilitychange', () => readings.push(game.state.ms));
    });
    await click(page, tile(1, 1));
    await otherTab(page);
    await sleep(1500);
    await show(page);

    const [atLeaving, atReturn] = await page.evaluate(() => readings);
    expect(atLeaving).toBeGreaterThan(0);
    // The element hears of the return a moment before the test does.
    expect(atReturn - atLeaving).toBeLessThan(500);
    const timer = await read(page, part('timer'));
    await expect.poll(() => read(page, part('timer'))).not.toBe(timer);
  });

  test("two tabs show each other's moves", async () => {
    const html = `<mine-sweeper ${SMALL} storage-key="k"></mine-sweeper>`;
    const first = await site.open(html);
    await click(first, tile(1, 1));
    const second = await otherTab(first);
    await second.goto(site.urlOf(html));
    await click(second, tile(0, 0), { button: 'right' });
    await show(first);
    await read(first, part('flag'));
    const [one, two] = [await stateOf(first), await stateOf(second)];
    expect([one.tiles[0], one.tiles[6], one.tiles]).toEqual(['flag', 1, two.tiles]);
  });

  test('each module starts its solver as a worker', async () => {
    const page = await site.open(BOTH_GAMES);
    expect([await page.evaluate(countWorkersOfHints), await count(page, part('next'))]).toEqual([
      2, 1,
    ]);
  });

  test('Tab shows a ring on the board, and a click on a button leaves the keys with the game', async () => {
    const page = await site.open(`<mine-sweeper ${SMALL}></mine-sweeper>`);
    await read(page, tile(0, 0));
    await page.keyboard.press('Tab');
    expect(await read(page, tile(0, 0), (cell) => getComputedStyle(cell).outlineWidth)).toBe('3px');
    await click(page, part('restart'));
    for (const key of ['ArrowDown', 'ArrowRight', ' ']) await page.keyboard.press(key);
    expect(await movesOf(page)).toEqual(['reveal 1 1']);
  });

  test('a click with Shift selects none of the text around the board', async () => {
    const page = await site.open(`<p>Before</p><mine-sweeper ${SMALL}></mine-sweeper><p>After</p>`);
    await click(page, ['p', 'Before']);
    await page.keyboard.down('Shift');
    await click(page, tile(3, 3));
    await page.keyboard.up('Shift');
    expect([await movesOf(page), await page.evaluate(() => `${getSelection()}`)]).toEqual([
      ['question 3 3'],
      '',
    ]);
  });
}
