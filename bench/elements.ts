import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { ensureBrowser, launchBrowser } from '../scripts/browser.js';
import { serve } from '../scripts/serve.js';
import { ROOT } from './measure.ts';
import { median, type Figure } from './report.ts';

interface Contender {
  readonly script: string;
  readonly tile: string;
  readonly html: (rows: number, cols: number, mines: number) => string;
}

const OURS: Contender = {
  script: '/apps/web/dist/mine-sweeper.js',
  tile: '[role=gridcell]',
  html: (rows, cols, mines) =>
    `<mine-sweeper rows="${rows}" cols="${cols}" mines="${mines}"></mine-sweeper>`,
};

const RIVAL: Contender = {
  script: '/bench/node_modules/minesweeper-for-web/dist/custom-element.js',
  tile: '.sweeper-field',
  html: (rows, cols, mines) =>
    `<minesweeper-game rows="${rows}" columns="${cols}" bombs="${mines}"></minesweeper-game>`,
};

/** Runs `action` at the start of a frame, and gives the milliseconds until that frame is painted. */
function timeFrame(page: Page, action: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => requestAnimationFrame(() => {
    const started = performance.now();
    ${action};
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - started);
    port2.postMessage(0);
  }))`);
}

async function measure(
  browser: Browser,
  origin: string,
  { script, tile, html }: Contender,
): Promise<Record<'kB' | 'move' | 'ready' | 'largeMove', number>> {
  const page = await browser.newPage();
  const loaded: string[] = [];
  page.on('request', (request) => {
    if (request.resourceType() !== 'document') loaded.push(new URL(request.url()).pathname);
  });
  await page.goto(
    `${origin}/page?html=${encodeURIComponent(`<script type="module" src="${script}"></script>${html(9, 9, 10)}`)}`,
  );
  const bytes = loaded.reduce(
    (sum, path) => sum + gzipSync(readFileSync(join(ROOT, path))).length,
    0,
  );

  /** Each game's first click, which is the costliest: it floods, or shows every mine. */
  const play = async (
    games: number,
    rows: number,
    cols: number,
    mines: number,
  ): Promise<[ready: number, move: number]> => {
    const [ready, move]: [number[], number[]] = [[], []];
    for (let n = 0; n < games; n++) {
      await timeFrame(page, 'document.body.replaceChildren()');
      ready.push(
        await timeFrame(
          page,
          `document.body.innerHTML = ${JSON.stringify(html(rows, cols, mines))}`,
        ),
      );
      await page.evaluate(
        `void (window.target = document.body.firstChild.shadowRoot.querySelectorAll('${tile}')[${8 * cols + 15}])`,
      );
      move.push(
        await timeFrame(page, "target.dispatchEvent(new MouseEvent('mousedown')); target.click()"),
      );
    }
    return [median(ready), median(move)];
  };
  const [, move] = await play(41, 16, 30, 99);
  const [ready, largeMove] = await play(7, 100, 100, 2000);
  await page.close();
  return { kB: bytes / 1000, move, ready, largeMove };
}

/** The slowest first hint over every size, on a new page each time, so with the solver's loading. */
async function slowestFifteenHint(browser: Browser, origin: string): Promise<number> {
  const page = await browser.newPage();
  const times: number[] = [];
  for (let size = 3; size <= 9; size++) {
    const html = `<script type="module" src="/apps/web/dist/fifteen-puzzle.js"></script><fifteen-puzzle size="${size}" seed="1"></fifteen-puzzle>`;
    await page.goto(`${origin}/page?html=${encodeURIComponent(html)}`);
    times.push(
      await page.evaluate(`{
        const started = performance.now();
        document.querySelector('fifteen-puzzle').hint().then(() => performance.now() - started);
      }`),
    );
  }
  await page.close();
  return Math.max(...times);
}

export async function* elements(): AsyncIterable<Figure> {
  const [browser, server] = await Promise.all([launchBrowser(ensureBrowser()), serve(ROOT)]);
  try {
    const ours = await measure(browser, server.origin, OURS);
    const rival = await measure(browser, server.origin, RIVAL);
    const figures = [
      [
        'kB',
        { work: 'All that <mine-sweeper> loads before play, gzipped', unit: 'kB', atMost: 28 },
      ],
      [
        'move',
        { work: 'The first click on the hard level, until painted', unit: 'ms', atMost: 16.7 },
      ],
      ['ready', { work: 'A 100 by 100 board, until painted', unit: 'ms', atMost: 300 }],
      ['largeMove', { work: 'The first click there, until painted', unit: 'ms' }],
    ] as const;
    for (const [key, figure] of figures) {
      yield { ...figure, value: ours[key] };
      yield { work: '  minesweeper-for-web', unit: figure.unit, value: rival[key] };
    }
    yield {
      work: 'The slowest first hint of <fifteen-puzzle>, sizes 3 to 9',
      value: await slowestFifteenHint(browser, server.origin),
      unit: 'ms',
      atMost: 1000,
    };
  } finally {
    await browser.close();
    server.close();
  }
}
