// Chromium discards a hidden tab to free its memory. The page hears nothing, and is loaded anew when it is shown.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { prepare } from '../pages.ts';
import { begin } from '../visits.ts';
import { startChromium } from './browsers/puppeteer.ts';

/** Only an extension can have a tab discarded. This one does nothing by itself. */
function writeExtension() {
  const folder = mkdtempSync(join(tmpdir(), 'tilegames-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const manifest = { manifest_version: 3, name: 'Tabs', version: '1', permissions: ['tabs'] };
  const background = { service_worker: 'worker.js' };
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify({ ...manifest, background }));
  writeFileSync(join(folder, 'worker.js'), '');
  return folder;
}

export function testDiscardedTab(site) {
  test('a discarded tab comes back with its game and its clock, whatever another has begun', async () => {
    const browser = await startChromium(site.origin, {
      pipe: true,
      enableExtensions: [writeExtension()],
    });
    onTestFinished(() => browser.close());
    const extension = await browser
      .waitForTarget((target) => target.url().endsWith('/worker.js'))
      .then((target) => target.worker());
    const url = `${site.origin}/site/index.html`;
    async function open(address) {
      const tab = await browser.newPage();
      await tab.goto(address);
      await tab.evaluate(prepare);
      return tab;
    }

    const first = await open(`${url}?first`);
    const id = await first.evaluate(begin);
    await first.waitForFunction(() => game.state.ms > 500);
    const tiles = await first.evaluate(() => game.state.tiles);
    const second = await open(url);
    const discarded = await extension.evaluate(async () => {
      const tab = (await chrome.tabs.query({})).find(({ url }) => url.endsWith('?first'));
      return chrome.tabs.discard(tab.id);
    });
    await second.evaluate(() => game.newGame());
    await second.evaluate(begin);
    await second.close();

    await extension.evaluate((id) => chrome.tabs.update(id, { active: true }), discarded.id);
    const look = async () => {
      const tab = (await browser.pages()).find((each) => each.url().endsWith('?first'));
      return tab.evaluate(() => {
        const { record, state } = document.querySelector('mine-sweeper');
        return [document.wasDiscarded, record.id, state.tiles, state.ms > 500];
      });
    };
    await expect.poll(look).toEqual([true, id, tiles, true]);
  });
}
