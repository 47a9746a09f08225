// The conformance suite, played by clicks on the example's page. The rules run only on its server.
import { loadCases, suite } from '@tilegames/conformance';
import { checkLevel, Minesweeper } from '@tilegames/engine/mines';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clickDriver } from '../any-browser/drivers.ts';
import { useCompetition } from '../competition.ts';
import { useBrowser } from '../pages.ts';

const site = useBrowser();
let setup = checkLevel('beginner');
const server = useCompetition(() => new Minesweeper(setup));

/** Runs in the page. The server sends one view for a new watcher, and one for each intent. */
function countViewsDue() {
  window.due = 0;
  addEventListener('game-intent', () => window.due++);
  window.EventSource = class extends EventSource {
    constructor(url) {
      super(url);
      this.addEventListener('message', () => window.due--);
    }
  };
}

let page;
beforeAll(async () => {
  page = await site.browser.newPage({
    reducedMotion: 'reduce',
    viewport: { width: 1280, height: 1000 },
  });
  await page.addInitScript(countViewsDue);
  await page.goto(server.origin);
});
afterAll(() => page?.close());

const settled = () =>
  page.evaluate(async () => {
    while (window.due > 0) await new Promise((resolve) => setTimeout(resolve));
    await document.querySelector('mine-sweeper').updateComplete;
  });

const clicks = clickDriver(() => page);
const driver = {
  async start({
    options: { rows, cols, mines, seed, rules, 'first-click': firstClick, ...others },
  }) {
    const numbers = { rows: +rows, cols: +cols, mineCount: +mines, seed: +seed };
    setup = { ...numbers, rules, firstClick, ...others };
    const { id } = await server.post('/games', { name: 'Ann' });
    await page.evaluate((id) => void (window.due++, (location.hash = id)), id);
    await settled();
  },
  async play(move) {
    await clicks.play(move);
    await settled();
  },
  look: clicks.look,
};

const cases = loadCases().filter(
  ({ program, args }) => program === 'mine_sweeper.out' || args[0] === 'mines',
);
const checks = suite(cases, driver);
test('there are cases to play', () => expect(checks.length).toBeGreaterThan(50));
for (const { name, run } of checks) test(name, run, 180_000);

test('a game takes only so many moves, and the server only so many games', async () => {
  const start = async () => (await server.post('/games', { name: 'Ann' })).id;
  const oldest = await start();
  const undo = async () => (await server.post(`/games/${oldest}/moves`, { action: 'undo' })).status;
  for (let n = 0; n < 1999; n++) await undo();
  expect([await undo(), await undo()]).toEqual([200, 429]);
  for (let n = 0; n < 1000; n++) await start();
  expect(await undo()).toBe(404);
});
