// The Chromium that the tests and the benchmarks drive.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** @returns {string | undefined} */
function findBrowser() {
  const { CHROME_BIN, PATH = '' } = process.env;
  /** @type {(name: string) => string[]} */
  const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));
  if (CHROME_BIN) {
    const found = [CHROME_BIN, ...onPath(CHROME_BIN)].find((path) => existsSync(path));
    if (!found) throw new Error(`CHROME_BIN is ${CHROME_BIN}, and there is no such file.`);
    return found;
  }
  return [...NAMES.flatMap(onPath), ...PLACES, chromium.executablePath()].find((path) =>
    existsSync(path),
  );
}

/**
 * The browser's path, after installing one if there is none.
 * @returns {string}
 */
export function ensureBrowser() {
  const installers = [
    ...(process.getuid?.() === 0 ? ['apt-get update -qq && apt-get install -y -qq chromium'] : []),
    'npx --no playwright-core install --no-shell chromium',
  ];
  for (const installer of installers) {
    if (findBrowser()) break;
    console.error(`No Chrome or Chromium was found. Running: ${installer}`);
    spawnSync(installer, {
      cwd: join(import.meta.dirname, '..'),
      shell: true,
      stdio: ['ignore', 2, 2],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  const path = findBrowser();
  if (path) return path;
  throw new Error(
    'The tests need a browser. Install Chrome or Chromium, or set CHROME_BIN to the path of one.',
  );
}

/** @returns {Promise<import('playwright-core').Browser>} */
export function launchBrowser() {
  // Even headless, each new window would load two pages for its address bar.
  const args = ['--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'];
  return chromium.launch({ executablePath: ensureBrowser(), args });
}
