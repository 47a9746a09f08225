import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stateOf, tile } from '../pages.ts';
import { press, tilesOf, toastOf, touchMine, useSite } from '../visits.ts';

const { visit } = useSite();

const choose = (page, name, content) =>
  page
    .getByLabel('Open a file')
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });

async function open(page, name, content) {
  await choose(page, name, content);
  await page.getByText(`From the file ${name}`).waitFor();
}

const RAWVF = `RawVF_Version: Rev5
Width: 3
Height: 1
Mines: 1
Board:
0*0
Events:
0.00 lc 1 1 (8 8)
0.00 lr 1 1 (8 8)
1.20 lc 3 1 (40 8)
1.25 lr 3 1 (40 8)
1.25 won
`;

test('a game is saved to a file, and opens from it however it was saved again', async () => {
  const page = await visit('index.html');
  await press(page, 'Intermediate');
  await tile(page, 4, 4).click();
  await page.evaluate(touchMine, 'flag');
  const saved = await tilesOf(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save to a file'),
  ]);
  expect(download.suggestedFilename()).toMatch(/^mines-[\d-]+\.json$/);
  const text = readFileSync(await download.path(), 'utf8');

  await page.evaluate(touchMine, 'flag');
  const own = await tilesOf(page);
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const [name, content] of Object.entries({
    'clean.json': text,
    'windows.txt': `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`,
    'little.json': utf16,
    'big.json': Buffer.from(utf16).swap16(),
  })) {
    await open(page, name, content);
    expect(await page.evaluate(() => [game.state.tiles, game.record.assists])).toEqual([
      saved,
      ['seed'],
    ]);
  }

  await page.evaluate(touchMine, 'flag');
  await page.reload();
  expect(await tilesOf(page)).toEqual(own);
  await page.evaluate(touchMine);
  const lost = await tilesOf(page);
  await page.reload();
  expect(await tilesOf(page)).toEqual(lost);
  await press(page, 'Leave');
  expect(await tilesOf(page)).toEqual(own);
});

test('a RAWVF replay opens with its result and time, ready for the review', async () => {
  const page = await visit('index.html');
  await press(page, 'Fifteen');
  await open(page, 'game.rawvf', RAWVF);
  await page.reload();
  expect(await stateOf(page)).toMatchObject({ status: 'won', ms: 1250, cols: 3 });
  await press(page, 'Review');
  await page.getByRole('slider').waitFor();
});

test('any other file is refused with its reason, and the game stays', async () => {
  const page = await visit('index.html');
  await tile(page, 4, 4).click();
  const [record, tiles] = [await page.evaluate(() => game.record), await tilesOf(page)];
  const changed = (change) => JSON.stringify({ ...record, ms: 0, moves: [], ...change });
  const flag = [0, { action: 'flag', row: 0, col: 0 }];
  const binary = ['AVF', 'MVF', 'RMV', 'EVF'].map((format) => [
    `game.${format.toLowerCase()}`,
    '\0\x01\x02',
    `a replay in ${format} format cannot be read: convert it to RAWVF first`,
  ]);
  for (const [name, content, reason] of [
    ...binary,
    ['empty', '', 'it is empty'],
    ['<b>.png', '\x89PNG\r\n\x1a\n', 'it is neither a tilegames record nor a RAWVF replay'],
    ['cut.json', changed({}).slice(0, -5), 'a record must be JSON'],
    ['new.json', changed({ version: 99 }), 'needs a newer tilegames'],
    ['wide.json', changed({ setup: { ...record.setup, rows: 2000, cols: 2000 } }), 'rows must be'],
    ['fat.json', changed({ layout: { mines: Array(1e6).fill(0) } }), 'more than any game has'],
    ['long.json', changed({ moves: Array(20_001).fill(flag) }), 'it has over 20,000 moves'],
  ]) {
    await choose(page, name, content);
    await page.getByText(`${name} cannot be opened: `).waitFor();
    expect(await toastOf(page)).toContain(reason);
  }

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(17 * 2 ** 20)], 'film'));
    game.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await page.getByText('film cannot be opened: it is over 16 MB.').waitFor();
  expect(await tilesOf(page)).toEqual(tiles);
});
