// Each project is taken from the embedding page as a visitor would take it, and opened from disk.
import { beforeAll, expect, test } from 'vitest';
import {
  messageOf,
  part,
  saved,
  statesOf,
  tile,
  useBrowser,
  violations,
  winMines,
} from './pages.ts';

const site = useBrowser();
let gallery;

beforeAll(async () => {
  gallery = await site.browser.newPage();
  await gallery.goto(`${site.origin}/site/embed.html`);
});

async function open(title) {
  const project = gallery.locator('.project', { hasText: title });
  await project.frameLocator('iframe').getByRole('grid').first().waitFor();
  const [, ...files] = await project
    .locator('a[download]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  const page = await site.newPage({ viewport: { width: 390, height: 700 } });
  await page.goto(saved(await project.locator('pre').textContent(), files));
  return page;
}

async function expectSound(page) {
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
}

test('a post that teaches patterns', async () => {
  const page = await open('teaches patterns');
  const exercise = page.locator('mine-sweeper').last();
  await part(exercise, 'hint').click();
  await part(exercise, 'mined').first().waitFor();
  expect(await messageOf(exercise)).toMatch(/: flag (it|them)/);
  await expectSound(page);
  for (const col of [0, 3]) await tile(exercise, 0, col).click();
  expect(await messageOf(exercise)).toMatch(/points in/);
});

test('a retro 404 page', async () => {
  const page = await open('retro 404');
  const face = page.getByRole('button', { name: 'New game' });
  const mood = () => face.evaluate((button) => getComputedStyle(button).backgroundPositionX);
  await tile(page, 4, 4).click();
  await page.evaluate(() => {
    const [mine] = game.record.layout.mines;
    game.reveal(Math.floor(mine / 9), mine % 9);
  });
  expect([await statesOf(page), await mood()]).toEqual([['lost'], '-96px']);
  await expectSound(page);
  await face.click();
  expect([await statesOf(page), await mood()]).toEqual([['playing'], '0px']);
});

test('a daily puzzle', async () => {
  const page = await open('daily puzzle');
  await page.clock.setFixedTime('2030-01-02T12:00Z');
  await page.reload();
  await part(page, 'count-0').first().waitFor();
  await page.evaluate(winMines);
  await page.reload();
  expect(await page.getByText('Come back tomorrow').isVisible()).toBe(true);
  await expectSound(page);
  await page.clock.setFixedTime('2030-01-03T12:00Z');
  await page.reload();
  expect(await statesOf(page)).toEqual(['playing']);
});

test('a picture puzzle', async () => {
  const page = await open('picture puzzle');
  const cut = await tile(page, 2, 1)
    .locator('[part=piece]')
    .evaluate((piece) => {
      const { backgroundImage, left, top, width } = getComputedStyle(piece, '::before');
      return [backgroundImage, left, top, width];
    });
  expect(cut).toEqual([expect.stringContaining('harbour.svg'), '-110px', '-110px', '330px']);
  await expectSound(page);
  for (const piece of [7, 4, 1, 2, 5, 8])
    await page.getByRole('gridcell', { name: new RegExp(`^${piece},`) }).click();
  expect(await statesOf(page)).toEqual(['won']);
});

test('a page opened from disk', async () => {
  const page = await open('opened from disk');
  await page.evaluate(() => (game.seed = 7));
  await tile(page, 4, 4).click();
  await part(page, 'count-0').first().waitFor();
  await page.evaluate(() => game.hint());
  expect(await messageOf(page)).toMatch(/(flag|reveal) (it|them)/);
  expect(await page.evaluate(() => events.map(({ type }) => type))).not.toContain('game-error');
  await expectSound(page);
});

test('tilegames.js keeps its letters on a page in another encoding', async () => {
  const page = await site.newPage();
  const html = '<meta charset="windows-1252"><script src="tilegames.js"></script>';
  await page.goto(saved(html, ['tilegames.js']));
  expect(await page.evaluate(() => tilegames.de.mineSweeper.undo)).toBe('Rückgängig');
});

test('from a server, tilegames.js is the worker of both solvers', async () => {
  const page = await site.newPage();
  const html =
    '<script src="tilegames.js"></script><mine-sweeper board=".*./ooo"></mine-sweeper><fifteen-puzzle>';
  await page.goto(`${site.origin}/page?${new URLSearchParams({ html })}`);
  await page.evaluate(() => Promise.all([game.hint(), game.nextSibling.hint()]));
  expect([await part(page, 'next').count(), page.workers().length]).toEqual([1, 2]);
});
