// The Chromium that the tests and the benchmarks drive.
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { ensure, fromDebian, onPath } from './install.js';

const SHELL = 'chromium-headless-shell';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** @returns {string | undefined} */
function findBrowser() {
  const { CHROME_BIN } = process.env;
  if (CHROME_BIN) {
    const found = existsSync(CHROME_BIN) ? CHROME_BIN : onPath(CHROME_BIN);
    if (!found) throw new Error(`CHROME_BIN is ${CHROME_BIN}, and there is no such file.`);
    return found;
  }
  return (
    onPath(...NAMES) ?? [...PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

const BROWSER = {
  name: 'Chrome or Chromium',
  find: findBrowser,
  installers: [...fromDebian('chromium'), 'npx --no playwright-core install --no-shell chromium'],
  advice: 'Install one, or set CHROME_BIN to its path.',
};

/**
 * The path of a whole browser, after installing one if there is none.
 * @returns {string}
 */
export function ensureBrowser() {
  return ensure(BROWSER);
}

/**
 * Chromium's headless shell, which opens a page in half the time, or else a whole browser.
 * @returns {string}
 */
export function ensureQuickBrowser() {
  const findShell = () => (process.env.CHROME_BIN ? undefined : onPath(SHELL));
  return ensure({
    ...BROWSER,
    find: () => findShell() ?? findBrowser(),
    installers: [...fromDebian(SHELL), ...BROWSER.installers],
  });
}

/** @returns {Promise<import('playwright-core').Browser>} */
export function launchBrowser(executablePath = ensureQuickBrowser()) {
  // Even headless, each new window would load two pages for its address bar.
  const args = ['--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'];
  return chromium.launch({ executablePath, args });
}
