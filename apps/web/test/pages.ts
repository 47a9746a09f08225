import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from '../../../scripts/browser.js';
import { serve } from '../../../scripts/serve.js';

export const DIST = join(import.meta.dirname, '../dist');

export const SCRIPTS =
  '<script type="module" src="mine-sweeper.js"></script><script type="module" src="fifteen-puzzle.js"></script>';

/** Under the assignment's generator, seed 2 puts these two mines at (2, 4) and (0, 0). */
export const SMALL = 'rows="4" cols="5" mines="2" seed="2" first-click="any"';

/** A position that shows each count from 1 to 8. */
export const EVERY_COUNT =
  '*..**.******************/.o..o..o.*o.*o**o**o**o*/...............*..**.***';

// The files that share a process share these too. They end with it.
let started;
const reused = new Map();
const errors = [];

async function createPage(options) {
  const [browser] = await started;
  const context = await browser.newContext(options);
  context.setDefaultTimeout(20_000);
  context.on('weberror', (error) => errors.push(error.error().message));
  await context.addInitScript(prepare);
  return context.newPage();
}

/** A real Chromium and a server of the built files. */
export function useBrowser() {
  const site = {
    urlOf: (html, csp = '') =>
      `${site.origin}/page?${new URLSearchParams({ html: SCRIPTS + html, csp })}`,

    createPage,

    /** An empty page in a profile of its own, for a test that changes the page or listens to it. */
    async newPage(options) {
      const page = await createPage(options);
      onTestFinished(() => page.context().close());
      return page;
    },

    /**
     * A page with both elements loaded and this HTML in it, once they are drawn. Loading a page is most of a
     * test's time, so plain HTML goes into the page of the test before. One that changes the window needs `newPage`.
     */
    async open(html, { csp, ...options } = {}) {
      const key = JSON.stringify(options);
      if (!reused.has(key)) reused.set(key, { page: await createPage(options) });
      const tab = reused.get(key);
      const { page, isPlain: wasPlain } = tab;
      tab.isPlain = !csp && !/<(script|link|body)/.test(html);
      onTestFinished(() => page.evaluate(leaveNothing));
      const url = site.urlOf(html, csp);
      if (wasPlain && tab.isPlain) await page.evaluate(refill, [html, url]);
      else await page.goto(url);
      await page.evaluate(() => game?.updateComplete);
      return page;
    },
  };

  // An error that a page does not catch fails its test.
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  beforeAll(async () => {
    started ??= Promise.all([launchBrowser(), serve(DIST)]);
    [site.browser, { origin: site.origin }] = await started;
  });
  afterAll(async () => {
    const kept = [...reused.values()].map(({ page }) => page.context());
    for (const context of site.browser?.contexts() ?? [])
      if (!kept.includes(context)) await context.close();
  });
  return site;
}

/** Gives each page `game`, its first element that can be played, and `events`, all that have reached the window. */
export function prepare() {
  // Under `file:`, Chromium now and then loses storage that was touched this early.
  if (location.protocol === 'http:') window.realStorage = localStorage;
  Object.defineProperty(window, 'game', {
    // A page of the gallery may declare a `game` of its own.
    configurable: true,
    get: () => document.querySelector(':is(mine-sweeper, fifteen-puzzle):not([inert])'),
  });
  window.events = [];
  window.intents = [];
  addEventListener('game-intent', ({ detail }) => window.intents.push(detail));
  for (const type of ['game-start', 'game-move', 'game-end', 'game-error']) {
    addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
  }
}

/** Runs in the page: makes it what `url` would load. */
function refill([html, url]) {
  history.replaceState(null, '', url);
  events.length = intents.length = 0;
  document.body.innerHTML = html;
}

function leaveNothing() {
  document.body.replaceWith(document.createElement('body'));
  window.realStorage.clear();
}

/** Saves a page in a folder of its own, beside these files of the site, and gives its `file:` URL. */
export function saved(html, files = []) {
  const folder = mkdtempSync(join(tmpdir(), 'tilegames-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'page.html'), html);
  for (const file of files) copyFileSync(join(DIST, 'site', file), join(folder, file));
  return pathToFileURL(join(folder, 'page.html')).href;
}

/** What axe finds wrong with a page, leaving out its iframes. */
export async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const result = await page.evaluate(() => window.axe.run({ iframes: false }));
  return result.violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
}

/** Runs in the page: reveals every safe tile. */
export function winMines() {
  const { setup, layout } = game.record;
  for (let index = 0; index < setup.rows * setup.cols; index++)
    if (!layout.mines.includes(index))
      game.reveal(Math.floor(index / setup.cols), index % setup.cols);
}

export const tile = (page, row, col) => page.locator(`[data-row="${row}"][data-col="${col}"]`);

export const part = (page, name) => page.locator(`[part~="${name}"]`);

export const stateOf = (page) => page.evaluate(() => game.state);

const nameMove = ({ action, row, col, tile }) =>
  [action, row, col, tile].filter((word) => word !== undefined).join(' ');

const heardOf = async (page, wanted) =>
  (await page.evaluate(() => events)).filter(({ type }) => type === wanted);

/** The moves that the page has heard of, such as `flag 0 1`. */
export const movesOf = async (page) => (await heardOf(page, 'game-move')).map(nameMove);

export const intentsOf = async (page) => (await page.evaluate(() => intents)).map(nameMove);

export const errorsOf = (page) => heardOf(page, 'game-error');

export const messageOf = (page) => part(page, 'message').textContent();

/** The custom states that the first element is in. */
export const statesOf = (page) =>
  page.evaluate(() =>
    ['playing', 'won', 'lost', 'paused', 'pressing'].filter((name) =>
      game.matches(`:state(${name})`),
    ),
  );

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches: `touch('touchStart', point)` and so on. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}
