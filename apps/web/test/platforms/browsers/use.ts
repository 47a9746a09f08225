import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { serve } from '../../../../../scripts/serve.js';
import { DIST, SCRIPTS } from '../../pages.ts';

/** Long enough to install a browser. */
const LAUNCH_MS = 600_000;

/**
 * `useBrowser`, for a browser that Playwright does not drive. Its pages have what the tests in
 * `any-browser` need, and also a `finger`, `newTab()` and `bringToFront()`. What they download
 * comes into the folder `downloads`.
 */
export function useOtherBrowser(launch) {
  const site = {
    urlOf: (html) => `${site.origin}/page?${new URLSearchParams({ html: SCRIPTS + html })}`,
    async newPage(options) {
      const page = await site.browser.newPage(options);
      onTestFinished(() => page.close());
      return page;
    },
    async open(html, options) {
      const page = await site.newPage(options);
      await page.goto(site.urlOf(html));
      return page;
    },
  };

  // An error that a page does not catch fails its test.
  const errors = [];
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  let server;
  beforeAll(async () => {
    server = await serve(DIST);
    site.origin = server.origin;
    site.downloads = mkdtempSync(join(tmpdir(), 'tilegames-downloads-'));
    site.browser = await launch(site.origin, (error) => errors.push(error), site.downloads);
  }, LAUNCH_MS);
  afterAll(async () => {
    await site.browser?.close();
    server?.close();
    if (site.downloads) rmSync(site.downloads, { recursive: true });
  });
  return site;
}
