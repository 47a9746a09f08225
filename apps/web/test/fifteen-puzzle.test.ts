import { expect, test } from 'vitest';
import { fingers, middleOf, movesOf, part, stateOf, tile, useBrowser } from './pages.ts';

const site = useBrowser();
const open = (attributes = '', options) =>
  site.open(`<fifteen-puzzle size="3" ${attributes}></fifteen-puzzle>`, options);

test('a click slides a whole line, and undo takes it back', async () => {
  const page = await open();
  await tile(page, 0, 0).click();
  await tile(page, 2, 0).click();
  expect(await stateOf(page)).toMatchObject({ moves: 2, tiles: [8, 7, 6, 5, 4, 3, 0, 2, 1] });
  expect(await part(page, 'counter').textContent()).toBe('2');
  await part(page, 'undo').click();
  expect(await stateOf(page)).toMatchObject({ moves: 0, tiles: [8, 7, 6, 5, 4, 3, 2, 1, 0] });
});

test("under the assignment's rules a line does not slide", async () => {
  const page = await open('rules="assignment"');
  await tile(page, 2, 0).click();
  await tile(page, 2, 1).click();
  expect(await movesOf(page)).toEqual(['slide 1']);
});

test('a swipe slides only towards the blank', async () => {
  const page = await open('', { hasTouch: true, isMobile: true });
  const touch = await fingers(page);
  const { x, y } = await middleOf(tile(page, 0, 2));
  for (const to of [
    { x: x - 40, y },
    { x, y: y + 40 },
  ]) {
    await touch('touchStart', { x, y });
    await touch('touchMove', to);
    await touch('touchEnd');
  }
  await expect.poll(() => movesOf(page)).toEqual(['slide 6']);
});

test('a drag with the mouse is one move, not a swipe and a click', async () => {
  const page = await open();
  const { x, y } = await middleOf(tile(page, 2, 1));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 25, y);
  await page.mouse.up();
  expect(await movesOf(page)).toEqual(['slide 1']);
});

test.each(['rotate:90deg', 'rotate:200deg', 'scale:-1 1'])(
  'under %s, a drag towards the blank slides',
  async (style) => {
    const page = await open(`style="margin:60px;${style}"`);
    await tile(page, 2, 1).hover();
    const { x, y } = await middleOf(tile(page, 2, 2));
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
    expect(await movesOf(page)).toEqual(['slide 1']);
  },
);

test('Shift and arrows look around, and Enter slides from there', async () => {
  const page = await open();
  for (const key of ['Tab', 'ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Enter'])
    await page.keyboard.press(key);
  expect(await movesOf(page)).toEqual(['slide 6']);
});

test.each([
  ['no-preference', 2],
  ['reduce', 0],
])('with reduced motion at %s, a line of two has %d animations', async (reducedMotion, count) => {
  const page = await open('', { reducedMotion });
  expect(await page.evaluate(() => game.slide(2) && game.shadowRoot.getAnimations().length)).toBe(
    count,
  );
});

test('a seed gives its shuffle, and a new game another', async () => {
  const page = await site.open('<fifteen-puzzle seed="5"></fifteen-puzzle>');
  const { tiles } = await stateOf(page);
  await page.reload();
  expect((await stateOf(page)).tiles).toEqual(tiles);
  await part(page, 'new-game').click();
  expect((await stateOf(page)).tiles).not.toEqual(tiles);
});
