import { expect, test } from 'vitest';
import { messageOf, part, tile } from '../pages.ts';
import { begin, press, tilesOf, toastOf, touchMine, useSite } from '../visits.ts';

const { visit } = useSite();

const paste = (page, text) => page.getByLabel('Paste a board').fill(text);
const shown = (page) => expect.poll(() => page.evaluate(() => [game.position, game.mines]));
const oddsOf = (page) =>
  page.locator('[data-odds]').evaluateAll((all) => all.map(({ dataset }) => dataset.odds).join());

test('a pasted board gets its safe tiles, odds and reason, and goes into the link', async () => {
  const page = await visit('analyse.html');
  await paste(page, '\ufeff#,#,#,#,#\r\n#,#,#,#,#\r\n1,1,1,1,1\r\n');
  await page.getByText('Certain: 1 safe tile and 0 mines.').waitFor();
  await expect.poll(() => messageOf(page)).toMatch(/^A needs 1 mine, .* The green tile is safe/);
  await page.getByLabel('Mines', { exact: true }).fill('3');
  await expect.poll(() => oddsOf(page)).toBe('50,50,0,50,50');
  await page.reload();
  await shown(page).toEqual(['#####/#####/11111', 3]);

  await paste(page, '0 1 # #\n1 2 # #\n2 # # #\n');
  await page.getByText('That cannot be read: ').waitFor();
  await press(page, 'Read it as 3 by 4');
  await shown(page).toEqual(['01##/12##/2###', undefined]);

  await paste(page, '..*\n...\n...');
  await shown(page).toEqual(['01#/011/000', 1]);
  await paste(page, `${'#'.repeat(101)}\n${'1'.repeat(101)}`);
  await page.getByText('this page shows at most 100 by 100').waitFor();

  await page.goto(page.url().slice(0, -3));
  expect(await toastOf(page)).toContain('is damaged or cut short');
});

test('a position is drawn by taps and keys, and numbers that cannot be are pointed out', async () => {
  const page = await visit('analyse.html#v=1&size=2x3&tiles=cccccc');
  await tile(page, 1, 0).dblclick();
  await tile(page, 0, 0).click({ button: 'right' });
  await page.getByRole('button', { name: '8', exact: true }).click();
  await tile(page, 1, 1).click();
  await expect.poll(() => messageOf(page)).toContain('No mines can fit');
  await page.keyboard.press('Delete');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('1');
  await page.getByLabel('Columns').fill('4');
  await page.keyboard.press('Enter');
  expect([await page.getByLabel('Paste a board').inputValue(), new URL(page.url()).hash]).toEqual([
    'F###\n2#1#',
    '#v=1&size=2x4&tiles=Fccc2c1c',
  ]);
});

test('a review leads to the analysis of the moment on show, and Back to the game', async () => {
  const page = await visit('index.html');
  await page.evaluate(begin);
  const tiles = await tilesOf(page);
  await page.evaluate(touchMine);
  await page.evaluate(() => game.seek(2));
  await press(page, 'Analyse this position');
  await part(page, 'legend').waitFor();
  expect([await tilesOf(page), await page.evaluate(() => game.mines)]).toEqual([tiles, 10]);
  await page.goBack();
  await part(page, 'exploded').waitFor();
});
