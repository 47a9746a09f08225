// Firefox, and a Chromium whose tabs can be hidden: under Playwright, every tab believes that it is in front.
import { existsSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { ensureBrowser } from '../../../../../scripts/browser.js';
import { ensure, fromDebian, onPath } from '../../../../../scripts/install.js';
import { prepare } from '../../pages.ts';

const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

export async function launchFirefox(origin, onError, downloads) {
  const executablePath = ensure({
    name: 'Firefox',
    find: () => onPath('firefox-esr', 'firefox') ?? FIREFOX_PLACES.find((path) => existsSync(path)),
    installers: fromDebian('firefox-esr'),
    advice: 'Install it, and put it on the PATH. On Debian: sudo apt-get install firefox-esr',
  });
  const { hostname, port } = new URL(origin);
  const extraPrefsFirefox = {
    // Whatever Firefox would fetch for itself goes to the tests' server, which has none of it.
    'network.dns.disabled': true,
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    // Without a screen, it would tell the styles that there is no mouse. 6 is a fine pointer that hovers.
    'ui.primaryPointerCapabilities': 6,
    'ui.allPointerCapabilities': 6,
    'ui.prefersReducedMotion': 1,
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'browser.download.alwaysOpenPanel': false,
  };
  return adapt(
    await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox }),
    onError,
  );
}

/** Puppeteer's own browser, which reaches no host but that of `origin`. */
export function startChromium(origin, options) {
  const args = [
    `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${new URL(origin).hostname}`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  return puppeteer.launch({ executablePath: ensureBrowser(), args, ...options });
}

export async function launchChromium(origin, onError) {
  return adapt(await startChromium(origin), onError);
}

function adapt(browser, onError) {
  async function openTab(context, viewport) {
    const page = await context.newPage();
    page.on('pageerror', (error) => onError(error.message));
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(prepare);
    const { mouse, keyboard, touchscreen } = page;
    return {
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script, argument) => page.evaluate(script, argument),
      mouse,
      keyboard,
      finger: {
        down: ({ x, y }) => touchscreen.touchStart(x, y),
        up: () => touchscreen.touchEnd(),
        tap: ({ x, y }) => touchscreen.tap(x, y),
      },
      newTab: () => openTab(context, viewport),
      bringToFront: () => page.bringToFront(),
      close: () => context.close(),
    };
  }
  return {
    newPage: async ({ viewport = { width: 1280, height: 720 }, hasTouch = false } = {}) =>
      openTab(await browser.createBrowserContext(), { ...viewport, hasTouch }),
    close: () => browser.close(),
  };
}
