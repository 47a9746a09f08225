import { expect, test } from 'vitest';
import { fingers, middleOf, movesOf, part, tile } from '../pages.ts';
import { press, useSite } from '../visits.ts';

const { visit } = useSite();

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true };
const sizeOf = (page) => tile(page, 0, 0).evaluate((cell) => cell.offsetWidth);

test('every setting is kept, and changes the game', async () => {
  const page = await visit('index.html', PHONE);
  await press(page, 'Settings');
  await page.getByLabel('A tap on a number').selectOption('flag');
  await page.getByLabel('Tile size').selectOption('40');
  await page.getByLabel('Length of a long press').selectOption('150');
  await page
    .locator('dialog [type=checkbox]:not(:checked)')
    .evaluateAll((all) => all.forEach((box) => box.click()));
  await page.getByRole('dialog').getByLabel('Undo').press('Shift+Z');
  await page.reload();

  await page.evaluate(() => {
    navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1);
    game.board = '*.../oo../oo.*';
  });
  await tile(page, 0, 2).tap();
  const touch = await fingers(page);
  await touch('touchStart', await middleOf(tile(page, 0, 1)));
  await page.waitForFunction(() => window.buzzes);
  await touch('touchEnd');
  await tile(page, 1, 0).tap();
  await page.keyboard.press('Shift+Z');
  expect(await movesOf(page)).toEqual(['flag 0 2', 'reveal 0 1', 'flag 0 0', 'undo']);
  expect([
    await page.evaluate(() => [window.buzzes, game.longPress]),
    await sizeOf(page),
    await part(page, 'question-mode').count(),
    await part(page, 'frame').evaluate((frame) => getComputedStyle(frame).backgroundColor),
  ]).toEqual([[1, 150], 40, 1, 'rgb(196, 196, 196)']);

  await press(page, 'How to play');
  expect(await page.getByRole('dialog').innerText()).toMatch(/Flag a mine\s+Tap[^]*Shift\+Z/);
});

test('a large board is zoomed and panned by fingers, without a move', async () => {
  const page = await visit('index.html', PHONE);
  await page.evaluate(() => void (game.level = 'hard'));
  const touch = await fingers(page);
  const { x, y } = await middleOf(part(page, 'scroller'));
  const spread = (by) => [-by, by].map((side) => ({ x: x + side, y }));
  const under = () =>
    page.evaluate(([x, y]) => game.shadowRoot.elementFromPoint(x, y).ariaLabel, [x, y]);
  const before = await under();
  await touch('touchStart', ...spread(40));
  for (const by of [60, 80]) await touch('touchMove', ...spread(by));
  await touch('touchEnd');
  await expect.poll(() => sizeOf(page)).toBe(40);
  expect(await under()).toBe(before);

  await touch('touchStart', { x, y });
  for (const by of [30, 60, 90]) await touch('touchMove', { x: x - by, y });
  await touch('touchEnd');
  await expect.poll(under).not.toBe(before);

  await page.getByLabel('Zoom out').evaluate((button) => {
    for (let times = 0; times < 12; times++) button.click();
  });
  const hidden = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
  expect([await part(page, 'scroller').evaluate(hidden), await movesOf(page)]).toEqual([
    [0, 0],
    [],
  ]);
});
