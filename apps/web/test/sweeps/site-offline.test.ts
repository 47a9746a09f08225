import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../../../scripts/serve.js';
import { DIST, part, tile, useBrowser } from '../pages.ts';
import { press, tilesOf } from '../visits.ts';

const site = useBrowser();

/** A copy of the site on a server of its own, and a visitor for whom it has been kept. */
async function install() {
  const root = mkdtempSync(join(tmpdir(), 'tilegames-'));
  const folder = join(root, 'games');
  cpSync(join(DIST, 'site'), folder, { recursive: true });
  const server = await serve(root);
  onTestFinished(() => {
    server.close();
    rmSync(root, { recursive: true });
  });
  const page = await site.newPage({ reducedMotion: 'reduce' });
  await page.goto(`${server.origin}/games/index.html`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, server, folder };
}

test('the site can be installed, and after one visit it plays offline, hints included', async () => {
  const { page, server } = await install();
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Every profile of a test is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  server.close();
  await page.context().setOffline(true);

  await page.goto(`${server.origin}/games/?from=home`);
  await tile(page, 4, 4).click();
  await press(page, 'Hint');
  await page.locator('[part~=safe], [part~=mined], [part~=guess]').first().waitFor();
  await press(page, 'Fifteen');
  await press(page, 'Hint');
  await part(page, 'next').waitFor();
  await page.getByRole('link', { name: 'Daily' }).click();
  await part(page, 'revealed').first().waitFor();
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('heading', { name: 'The corner' }).waitFor();
});

test('a new version is offered, comes by itself at the next load, and keeps the game', async () => {
  const { page, server, folder } = await install();
  const edit = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  const release = (name) => {
    edit('index.html', /<title>.*</, `<title>${name}<`);
    edit('service-worker.js', /"hash":"\w+"/, `"hash":"${name}"`);
    // This is what the page hears when the visitor comes back to it.
    return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  };
  const offer = page.getByRole('button', { name: 'Load the new version' });
  await tile(page, 4, 4).click();
  const tiles = await tilesOf(page);

  await release('second');
  await offer.waitFor();
  await page.reload();
  expect([await page.title(), await offer.count()]).toEqual(['second', 0]);

  // A page of the release before still finds its own solver, which the new release has not.
  edit('service-worker.js', /"assets\/\w+\/fifteen-solver\.js",/, '');
  await release('third');
  await offer.waitFor();
  server.close();
  await press(page, 'Fifteen');
  await press(page, 'Hint');
  await part(page, 'next').waitFor();
  await press(page, 'Minesweeper');

  await Promise.all([page.waitForEvent('load'), offer.click()]);
  expect(await page.title()).toBe('third');
  expect(await tilesOf(page)).toEqual(tiles);
  expect(await page.evaluate(() => caches.keys())).toEqual([
    expect.stringMatching(/ second$/),
    expect.stringMatching(/ third$/),
  ]);
});
