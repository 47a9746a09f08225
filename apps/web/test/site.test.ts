import { expect, test } from 'vitest';
import { saved, tile } from './pages.ts';
import { useSite } from './visits.ts';

const { visit } = useSite();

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

test.each(['index.html', 'daily.html', 'learn.html', 'embed.html'])(
  '%s fits a 320 px screen',
  async (path) => {
    const page = await visit(path, { viewport: { width: 320, height: 600 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  },
);
