// A short visit to each page. What does not depend on the browser is left to `npm test`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { click, count, overflowOf, part, read, tile } from '../any-browser/player.ts';
import { DIST, statesOf, winMines } from '../pages.ts';
import { begin, layoutOf, placeOfTiles, tilesOf, touchMine } from '../visits.ts';

const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 700 };

const isInSight = (element) => {
  const { top, right, bottom, left } = element.getBoundingClientRect();
  return top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
};

export function testSite(site) {
  async function visit(path, viewport) {
    const page = await site.newPage({ viewport });
    await page.goto(`${site.origin}/site/${path}`);
    return page;
  }

  test.each([DESKTOP, PHONE])('every page fits a window $width px wide', async (viewport) => {
    const page = await visit('embed.html', viewport);
    expect([await page.evaluate(() => innerWidth), await overflowOf(page)]).toEqual([
      viewport.width,
      0,
    ]);
    for (const path of ['index.html', 'daily.html', 'learn.html', 'analyse.html']) {
      await page.goto(`${site.origin}/site/${path}`);
      await expect.poll(() => read(page, part('frame'), isInSight), { message: path }).toBe(true);
      expect(await overflowOf(page), path).toBe(0);
    }
  });

  test('a game is kept through a reload, won, reviewed and shared', async () => {
    const page = await visit('index.html', DESKTOP);
    await click(page, tile(4, 4));
    await read(page, part('count-0'));
    const [tiles, layout] = [await tilesOf(page), await layoutOf(page)];
    await page.reload();
    expect(await tilesOf(page)).toEqual(tiles);

    await page.evaluate(winMines);
    await click(page, part('review'));
    await click(page, part('close-review'));
    await click(page, 'button[slot=ending]');
    await page.goto(await read(page, '.toast textarea', (field) => field.value));
    expect(await read(page, '.banner')).toContain('The time to beat');
    expect([await statesOf(page), await layoutOf(page)]).toEqual([['playing'], layout]);
  });

  /** Clicks on something that saves a file, and waits until a file of that name holds `text`. */
  async function expectDownload(page, target, name, text) {
    await click(page, target);
    const saved = () =>
      readdirSync(site.downloads)
        .filter((file) => name.test(file))
        .map((file) => readFileSync(join(site.downloads, file), 'utf8'));
    await expect.poll(saved).toEqual([text]);
  }

  test('a game is saved to a file', async () => {
    const page = await visit('index.html', DESKTOP);
    await page.evaluate(begin);
    await page.evaluate(touchMine);
    const text = await page.evaluate(() => JSON.stringify(game.record));
    await expectDownload(page, ['button', 'Save to a file'], /^mines-[\d-]+\.json$/, `${text}\n`);
  });

  test('the script is downloaded, and the snippet beside it plays from disk', async () => {
    const page = await visit('embed.html', DESKTOP);
    await click(page, ['label', 'I keep tilegames.js']);
    const file = join(site.downloads, 'page.html');
    writeFileSync(file, await read(page, '.workbench pre'));
    const script = readFileSync(join(DIST, 'tilegames.js'), 'utf8');
    await expectDownload(page, '.workbench a[download]', /^tilegames\.js$/, script);

    await page.goto(pathToFileURL(file).href);
    await click(page, tile(4, 4));
    await click(page, part('hint'));
    await expect.poll(() => read(page, part('message'))).toMatch(/tile/);
  });

  test.each([DESKTOP, PHONE])('no tile moves in a window $width px wide', async (viewport) => {
    const page = await visit('index.html', viewport);
    await page.evaluate(begin);
    const before = await page.evaluate(placeOfTiles);
    for (const act of [() => game.hint(), touchMine, () => game.seek(2)]) {
      await page.evaluate(act);
      expect(await page.evaluate(placeOfTiles)).toEqual(before);
    }
  });

  test('a board is read and analysed', async () => {
    const page = await visit('analyse.html', DESKTOP);
    await click(page, 'textarea');
    await read(page, 'textarea', (box) => {
      box.value = '#####\n11111';
      return box.dispatchEvent(new Event('input'));
    });
    await expect.poll(() => read(page, '.summary')).toContain('1 safe tile');
  });

  test('on a phone, the choices and the help open and close', async () => {
    const page = await visit('index.html', PHONE);
    await click(page, '[popovertarget]');
    await click(page, ['.choices button', 'Hard']);
    await read(page, `.turned ${tile(15, 29)}`);
    expect(await count(page, '.choices')).toBe(0);

    await click(page, ['button', 'How to play']);
    expect(await read(page, 'dialog', isInSight)).toBe(true);
    await page.keyboard.press('Escape');
    await read(page, `${part('tile')}:focus`);
    expect(await count(page, 'dialog')).toBe(0);
  });

  test("a project's frame grows with its page, and gets no scroll bars", async () => {
    const page = await visit('embed.html', PHONE);
    const frame = 'iframe[title="A picture puzzle"]';
    await read(page, frame, (each) => {
      each.scrollIntoView();
      return each.contentDocument
        .querySelector('fifteen-puzzle')
        ?.hint?.()
        .then(() => true);
    });
    const lost = ({ clientWidth, clientHeight, contentDocument: { documentElement: root } }) => [
      clientWidth - root.clientWidth,
      clientHeight - root.clientHeight,
      clientHeight - root.offsetHeight,
    ];
    await expect.poll(() => read(page, frame, lost)).toEqual([0, 0, 0]);
  });

  test('after one visit, the service worker serves the site', async () => {
    const page = await visit('index.html', DESKTOP);
    await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    // The server has no such page. The worker knows it as learn.html.
    await page.goto(`${site.origin}/site/learn`);
    await click(page, part('hint'));
    await expect.poll(() => read(page, part('message'))).toMatch(/(flag|reveal) (it|them)/);
  });
}
