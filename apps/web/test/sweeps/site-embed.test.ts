import { expect, test } from 'vitest';
import { saved, tile } from '../pages.ts';
import { press, useSite } from '../visits.ts';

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

test('each game has options of its own, with examples, which a reload keeps', async () => {
  const page = await visit('embed.html');
  const preview = page.locator('.preview');
  const swatch = () => page.getByLabel('--game-background', { exact: true }).inputValue();
  expect(await swatch()).toBe('#f4f6fa');
  await page.getByLabel('color-scheme').selectOption('dark');
  await expect.poll(swatch).toBe('#191d26');

  await page.getByRole('checkbox', { name: 'odds' }).check();
  await page.getByLabel('Example controls').click();
  await page.getByLabel('Example board').click();
  await preview.locator('[part~=new-game]').click();
  await preview.locator('[data-odds]').first().waitFor();

  await press(page, 'Fifteen');
  for (const name of ['tiles', 'image']) await page.getByLabel(`Example ${name}`).click();
  await page.reload();
  expect(await page.locator('.workbench pre').textContent()).toMatch(
    /<fifteen-puzzle tiles="4 1 3[^"]+" image="[^"]+harbour.svg">/,
  );
  await page.getByLabel('image', { exact: true }).fill('gone.png');
  await preview.getByText('No picture could be loaded from gone.png.').waitFor();
  expect(await page.evaluate(() => events)).toEqual([]);
});
