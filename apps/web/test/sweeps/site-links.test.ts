import { expect, test } from 'vitest';
import { stateOf, tile, winMines } from '../pages.ts';
import {
  begin,
  figuresOf,
  layoutOf,
  press,
  reopen,
  sharedText,
  tilesOf,
  toastOf,
  touchMine,
  useSite,
} from '../visits.ts';

const { visit, otherTab } = useSite();

const bannerOf = (page) => page.locator('.banner span').textContent();
const fragmentOf = (record) =>
  `#board=${Buffer.from(JSON.stringify(record)).toString('base64url')}`;

test.each([
  ['before the first click', (page) => press(page, 'Beginner')],
  ['with no guessing, before the first click', (page) => page.getByLabel('No guessing').check()],
  ['of Fifteen', (page) => press(page, 'Fifteen')],
])('a board shared %s is the same for both, even after a reload', async (when, prepare) => {
  const page = await visit('index.html');
  await prepare(page);
  const friend = await visit(await sharedText(page));
  expect((await toastOf(page)).includes('this game is not ranked')).toBe(when !== 'of Fifteen');
  await page.reload();
  await page.waitForFunction(() => game.record.layout);
  const boardOf = (each) => each.evaluate(() => [game.record.layout, game.state]);
  const [layout, state] = await boardOf(friend);
  expect([layout, state]).toEqual(await boardOf(page));
  expect([layout === null, state.ms]).toEqual([false, 0]);
});

test("a link keeps its opening through the sender's Restart and the friend's Undo", async () => {
  const page = await visit('index.html');
  await tile(page, 0, 0).click();
  const [opening, mines] = [await tilesOf(page), await layoutOf(page)];
  await page.evaluate(() => game.restart());
  await page.goto(await sharedText(page));
  await bannerOf(page);
  await page.evaluate(touchMine, 'flag');
  await page.evaluate(() => [game.undo(), game.undo()]);
  expect([await tilesOf(page), await layoutOf(page)]).toEqual([opening, mines]);
});

test('a link made after a win carries the time to beat, and says if it had help', async () => {
  const page = await visit('index.html');
  await tile(page, 4, 4).click();
  await page.evaluate(async () => {
    await game.hint();
    game.record = { ...game.record, ms: 600_000 };
  });
  await page.evaluate(winMines);
  const link = await sharedText(page);
  const [time] = /6\d\d\.\d s/.exec(await toastOf(page));

  await page.goto(link);
  expect(await bannerOf(page)).toBe(`A shared board. The time to beat: ${time}, with help.`);
  await page.evaluate(winMines);
  expect(await bannerOf(page)).toContain(`You beat the time: ${time}, with help. Yours: `);
});

test("a shared board survives a reload, shows the visitor's scores, and leaves their game alone", async () => {
  const page = await visit('index.html');
  await tile(page, 4, 4).click();
  const link = await sharedText(page);
  await page.evaluate(winMines);
  await page.evaluate(() => game.newGame());
  await tile(page, 4, 4).click();
  const [own, id] = await page.evaluate(() => [game.state.tiles, game.record.id]);

  await page.goto(link);
  expect(await bannerOf(page)).toBe('You are playing a shared board.');
  await expect.poll(() => page.locator('.times tbody tr').count()).toBe(1);
  await page.evaluate(touchMine, 'flag');
  const shared = await tilesOf(page);
  await page.reload();
  expect([await tilesOf(page), await tilesOf(await otherTab(page, link))]).toEqual([
    shared,
    shared,
  ]);

  for (let times = 0; times < 2; times++) {
    await page.evaluate(() => game.newGame());
    expect(new Set(await tilesOf(page))).toEqual(new Set(['concealed']));
  }
  await tile(page, 4, 4).click();
  const next = await tilesOf(page);
  await page.reload();
  expect([await tilesOf(page), await page.locator('.banner').count()]).toEqual([next, 0]);
  await page.goBack();
  await expect.poll(() => tilesOf(page)).toEqual(shared);
  await press(page, 'Leave');
  expect(await tilesOf(page)).toEqual(next);
  await reopen(page, id);
  expect(await tilesOf(page)).toEqual(own);
});

test('a loss on a shared board is counted, and ends no streak', async () => {
  const page = await visit('index.html');
  await page.evaluate(begin);
  const link = await sharedText(page);
  await page.evaluate(winMines);
  await page.goto(link);
  await bannerOf(page);
  await page.evaluate(touchMine);
  await expect.poll(() => figuresOf(page)).toEqual([2, 1, 1, 1]);
});

test('a bad link says what is wrong, over the game that was there', async () => {
  const page = await visit('index.html');
  await tile(page, 4, 4).click();
  const [link, own] = [await sharedText(page), await tilesOf(page)];
  const base = link.split('#')[0];
  const setup = { rows: 2000, cols: 2000, mineCount: 1, seed: 1 };
  const huge = {
    version: 1,
    game: 'mines',
    setup,
    layout: { mines: [0] },
    moves: [],
    ms: 0,
    assists: [],
  };
  for (const [bad, fault] of [
    [link.slice(0, -9), 'is damaged or cut short'],
    [link.replace('v=2', 'v=3'), 'needs a newer version of this site'],
    [link.replace('v=2', 'v=2&beat=soon'), 'is damaged or cut short'],
    [base + fragmentOf(huge), 'is damaged or cut short'],
    [`${base}#board=abc`, 'is damaged or cut short'],
  ]) {
    await page.goto(bad);
    expect([await toastOf(page), await tilesOf(page)]).toEqual([
      `That link ${fault}, so this is not the board that was shared.`,
      own,
    ]);
  }
  await page.goto(`${link}).`);
  expect([await bannerOf(page), (await stateOf(page)).ms]).toEqual([
    'You are playing a shared board.',
    0,
  ]);
});
