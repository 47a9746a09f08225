import { expect, test } from 'vitest';
import { saved, stateOf, tile, useBrowser } from './pages.ts';

const site = useBrowser();

/** The site is served from a sub-path. */
async function visit(path, options) {
  const page = await site.newPage(options);
  await page.goto(URL.canParse(path) ? path : `${site.origin}/site/${path}`);
  return page;
}

test('a win shows among the top scores, with the name as text', async () => {
  const page = await visit('index.html');
  await page.getByLabel('Your name').fill('<i>Ann</i>');
  await tile(page, 4, 4).click();
  await page.evaluate(() => {
    const { mines } = game.record.layout;
    for (let index = 0; index < 81; index++)
      if (!mines.includes(index)) game.reveal(Math.floor(index / 9), index % 9);
  });
  expect(await page.locator('tbody td').nth(1).textContent()).toBe('<i>Ann</i>');
});

test.each([
  ['Minesweeper', 'Hard'],
  ['Fifteen', '5×5'],
])('a link gives someone else the same board of %s', async (name, level) => {
  const page = await visit('index.html');
  await page.getByText(name, { exact: true }).click();
  await page.getByText(level, { exact: true }).click();
  if (name === 'Minesweeper') await tile(page, 4, 4).click();
  await page.getByText('Share this board').click();
  const other = await visit(await page.getByLabel('Link to this board').inputValue());
  expect((await stateOf(other)).tiles).toEqual((await stateOf(page)).tiles);
  expect(await other.evaluate(() => game.record.layout)).toEqual(
    await page.evaluate(() => game.record.layout),
  );
});

test('a damaged link says so, and gives a new board', async () => {
  const page = await visit('index.html#board=abc');
  await page.getByText('That link is damaged').waitFor();
  expect(await stateOf(page)).toMatchObject({ rows: 9, status: 'playing' });
});

test("the embedding page's snippet gives the element that it shows", async () => {
  const page = await visit('embed.html', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByLabel('level').selectOption('intermediate');
  await page.getByLabel('rows').fill('5');
  await page.getByLabel('--tile-size').selectOption('24px');
  await page.getByLabel('In German').check();
  await page.getByText('Copy the snippet').click();
  await page.getByText('Copied.').waitFor();

  const html = await page.evaluate(() => navigator.clipboard.readText());
  const pasted = await visit(saved(html));
  for (const each of [page, pasted]) {
    const last = await tile(each, 4, 15).evaluate((cell) => [cell.ariaLabel, cell.offsetWidth]);
    expect(last).toEqual(['Verdeckt, Zeile 5, Spalte 16', 24]);
  }
});

test("the embedding page's options can all be cleared, one by one or at once", async () => {
  const page = await visit('embed.html');
  const snippet = () => page.locator('.workbench pre').textContent();
  const plain = await snippet();
  const colour = page.getByLabel('--tile-background', { exact: true });
  await colour.fill('#112233');
  expect(await snippet()).toContain('#112233');
  await page.getByLabel('Clear --tile-background').click();
  expect(await snippet()).toBe(plain);

  await page.getByLabel('level').selectOption('hard');
  await page.getByLabel('seed').fill('7');
  await page.getByLabel('readonly').check();
  await page.getByLabel('In German').check();
  await page.getByText('Clear all options').click();
  expect(await snippet()).toBe(plain);
  expect([
    await page.getByLabel('level').inputValue(),
    await page.getByLabel('seed').inputValue(),
    await page.locator('.options :checked:not(option)').count(),
  ]).toEqual(['beginner', '', 0]);
});

test.each(['index.html', 'embed.html'])('%s fits a 320 px screen', async (path) => {
  const page = await visit(path, { viewport: { width: 320, height: 600 } });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
