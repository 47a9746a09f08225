// Whole games played by hints, and the solvers' files under the site's two servers.
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { DIST, movesOf, part, tile, useBrowser } from '../pages.ts';

const site = useBrowser();

/** Runs in the page: does what each hint points at, until the game is over or a hint is a guess. */
async function followHints() {
  while (game.state.status === 'playing') {
    await game.hint();
    const cells = [
      ...game.shadowRoot.querySelectorAll('[part~=safe], [part~=mined], [part~=next]'),
    ];
    if (cells.length === 0) return 'guess';
    for (const [{ dataset, textContent }, mined] of cells.map((cell) => [
      cell,
      cell.part.contains('mined'),
    ])) {
      if (game.slide) game.slide(Number(textContent));
      else game[mined ? 'flag' : 'reveal'](Number(dataset.row), Number(dataset.col));
    }
  }
  return game.state.status;
}

test.each([
  ['in a worker', '', 1],
  ['on the main thread', "worker-src 'none'", 0],
])('deals a no-guess board %s, which hints alone win', async (_, csp, workers) => {
  const page = await site.open(
    '<mine-sweeper level="hard" first-click="no-guess"></mine-sweeper>',
    { csp },
  );
  await tile(page, 8, 8).click();
  await expect.poll(() => movesOf(page)).toEqual(['reveal 8 8']);
  expect([await page.evaluate(followHints), page.workers().length]).toEqual(['won', workers]);
});

test.each(['', "worker-src 'none'"])(
  'Fifteen is won by following hints, under "%s"',
  async (csp) => {
    const page = await site.open('<fifteen-puzzle size="4" shuffle></fifteen-puzzle>', { csp });
    expect(await page.evaluate(followHints)).toBe('won');
    expect(await page.evaluate(() => events.at(-1))).toMatchObject({
      type: 'game-end',
      ranked: false,
    });
  },
);

test('the site offers no-guess boards, with the solver beside it', async () => {
  const page = await site.newPage();
  await page.goto(`${site.origin}/site/index.html`);
  await page.getByLabel('No guessing').check();
  await tile(page, 4, 4).click();
  await expect.poll(() => movesOf(page)).toEqual(['reveal 4 4']);
  expect(await page.evaluate(followHints)).toBe('won');
});

test('the solver answers under the development server too', async () => {
  const server = await createServer({
    configFile: join(DIST, '../vite.config.ts'),
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const page = await site.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await tile(page, 4, 4).click();
  await page.evaluate(() => game.hint());
  expect([await part(page, 'message').textContent(), page.workers().length]).toEqual([
    expect.stringMatching(/outlined|dotted/),
    1,
  ]);
});
