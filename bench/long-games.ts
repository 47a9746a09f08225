// Games of very many moves: what it costs to save each move, and to replay them all.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../scripts/browser.js';
import { serve } from '../scripts/serve.js';
import { profile, ROOT, SCRATCH } from './measure.ts';
import type { Figure } from './report.ts';

/** Each command, with a move that can be made for ever. */
const COMMANDS = [
  ['mines play --level hard', 'flag 1 1'],
  ['fifteen play --size 4', '2'],
  ['fifteen play --size 4 --record game.json', '2'],
] as const;

const ELEMENTS = [
  ['mine-sweeper', 'game.flag(0, 0)'],
  ['fifteen-puzzle', 'game.slide(2)'],
] as const;

function growth(what: string, usual: number, [small, large]: readonly number[]): Figure {
  const work = `From ${usual.toLocaleString('en')} moves to ten times that: ${what}`;
  return { work, value: large! / small!, unit: 'times', atMost: 11 };
}

function terminalSeconds(command: string, move: string, moves: number): number {
  const { cpuSeconds, stdout } = profile(
    'tilegames',
    command.split(' '),
    `${move}\n`.repeat(moves),
  );
  if (String(stdout).split('Time: ').length !== moves + 2) throw new Error(`${move} was refused`);
  return cpuSeconds;
}

/** The CPU time of a page whose element makes, saves and renders so many moves. */
async function pageSeconds(
  browser: Browser,
  url: string,
  move: string,
  moves: number,
): Promise<number> {
  const page = await browser.newPage();
  await page.goto(url);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const seconds = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ProcessTime')!.value;
  };
  const before = await seconds();
  await page.evaluate(`(async (game) => {
    for (let n = 0; n < ${moves}; n++) {
      if (!${move}) throw new Error('${move} was refused');
      await game.updateComplete;
    }
  })(document.querySelector('[storage-key]'))`);
  const after = await seconds();
  await page.close();
  return after - before;
}

function* replay(): Iterable<Figure> {
  const moves = Array.from({ length: 1_000_000 }, (_, n) => [300 * n, 1]);
  const file = join(SCRATCH, 'million.json');
  const board = { setup: { size: 3 }, layout: [8, 7, 6, 5, 4, 3, 2, 1, 0] };
  const ms = 300 * moves.length;
  writeFileSync(
    file,
    JSON.stringify({ version: 1, game: 'fifteen', ...board, moves, ms, assists: [] }),
  );
  const { megabytes } = profile('tilegames', ['replay', file]);
  yield { work: 'Replaying a million moves of Fifteen', value: megabytes, unit: 'MB', atMost: 400 };
}

export async function* longGames(): AsyncIterable<Figure> {
  for (const [command, move] of COMMANDS) {
    const seconds = [2000, 20_000, 200_000].map((moves) => terminalSeconds(command, move, moves));
    yield growth(command, 2000, seconds);
    yield growth('the same', 20_000, seconds.slice(1));
  }
  yield* replay();

  const [browser, server] = await Promise.all([launchBrowser(), serve(ROOT)]);
  try {
    for (const [tag, move] of ELEMENTS) {
      const html = `<script type="module" src="/apps/web/dist/${tag}.js"></script><${tag} storage-key="bench"></${tag}>`;
      const url = `${server.origin}/page?html=${encodeURIComponent(html)}`;
      const small = await pageSeconds(browser, url, move, 2000);
      yield growth(`<${tag}>`, 2000, [small, await pageSeconds(browser, url, move, 20_000)]);
    }
  } finally {
    await browser.close();
    server.close();
  }
}
