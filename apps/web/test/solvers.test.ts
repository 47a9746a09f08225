import { describe, expect, test } from 'vitest';
import { movesOf, part, SMALL, stateOf, tile, useBrowser, violations } from './pages.ts';

const site = useBrowser();
const MINES = `<mine-sweeper ${SMALL}></mine-sweeper>`;
const said = (page) =>
  expect.poll(async () => (await part(page, 'message').textContent()).replaceAll('\xa0', ' '));
const namesOf = (page, role) =>
  part(page, role).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

describe('<mine-sweeper>', () => {
  test('fetches the solver only for a hint, runs it in a worker, and ends that when removed', async () => {
    const page = await site.newPage();
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto(site.urlOf(MINES, "script-src 'self'; style-src 'self'"));
    await tile(page, 3, 0).click();
    expect(fetched.join()).not.toContain('solver');

    await page.keyboard.press('h');
    await said(page).toMatch(
      /^The outlined 1 needs 1 mine, and has only 1 tile left\. The dashed red tile is a mine: flag it\.$/,
    );
    expect([
      (await namesOf(page, 'clue')).length,
      (await namesOf(page, 'mined')).length,
      page.workers().length,
    ]).toEqual([1, 1, 1]);
    await page.keyboard.press('f');
    expect([await namesOf(page, 'clue'), await page.evaluate(() => game.record.assists)]).toEqual([
      [],
      ['seed', 'hint'],
    ]);
    await page.evaluate(() => game.remove());
    await expect.poll(() => page.workers()).toEqual([]);
  });

  test('points out a wrong flag, and gives the best guess with its odds', async () => {
    const page = await site.open(MINES);
    await page.evaluate(() => game.reveal(1, 1) && game.hint());
    await said(page).toMatch(
      /^No tile is certain to be safe\. The best guess is .*: its chance of a mine is \d+%\.$/,
    );
    await page.evaluate(() => game.reveal(3, 0) && game.flag(3, 4) && game.hint());
    await said(page).toBe(
      'The flag on the green tile is wrong: no mine can fit there. Take it off, and reveal the tile.',
    );
  });

  test('says when a guess cannot be put off, and when its flag is in the way', async () => {
    const page = await site.open(MINES);
    await page.evaluate(() => {
      // Two tiles are left, and the two numbers beside them touch both.
      const setup = { rows: 2, cols: 3, mineCount: 1, firstClick: 'any' };
      game.record = { ...game.record, setup, layout: { mines: [0] } };
      game.reveal(0, 2);
      game.flag(0, 0);
      game.flag(1, 0);
      return game.hint();
    });
    await said(page).toMatch(
      /is 50%\. No later move can help with it, so guess it now\. Take its flag off first\.$/,
    );
  });

  test('shows the odds, and keeps them up to date', async () => {
    const page = await site.open(MINES);
    const odds = (row, col) => expect.poll(() => tile(page, row, col).getAttribute('data-odds'));
    await tile(page, 1, 1).click();
    await part(page, 'odds').click();
    await odds(0, 0).toBe('13');
    expect(await tile(page, 3, 4).getAttribute('data-odds')).toBe(null);
    expect(await part(page, 'legend').textContent()).toContain('Other tiles: 9%');
    expect(await tile(page, 3, 4).getAttribute('aria-description')).toBe('9% chance of a mine');
    await tile(page, 3, 0).click();
    await odds(0, 0).toBe('100');
    await odds(3, 4).toBe('0');
    await part(page, 'odds').click();
    await odds(0, 0).toBe(null);
  });

  test.each([
    [[1, 1], /^That was a forced guess.* 13%\.$/],
    [
      [3, 0],
      /^That tile had to be a mine\. The outlined number proved it\. The green tile was safe\.$/,
    ],
  ])('reviews a loss that follows %j', async (first, review) => {
    const page = await site.open(MINES);
    await tile(page, ...first).click();
    await tile(page, 0, 0).click();
    await said(page).toMatch(review);
  });

  test.each([
    ['', 1],
    ['worker-src data: ORIGIN', 1],
    ['worker-src ORIGIN', 0],
  ])(
    'with its script from another origin, under "%s", hints with %d workers',
    async (policy, workers) => {
      const page = await site.newPage();
      const html = `<script type="module" src="${site.origin}/mine-sweeper.js"></script>${MINES}`;
      const csp = policy.replace('ORIGIN', site.origin);
      await page.goto(
        `${site.origin.replace('127.0.0.1', 'localhost')}/page?${new URLSearchParams({ html, csp })}`,
      );
      await page.evaluate(() => game.reveal(3, 0) && game.hint());
      expect([await part(page, 'mined').count(), page.workers().length]).toEqual([1, workers]);
    },
  );

  test("without the solver's file, says so, and play goes on", async () => {
    const page = await site.newPage();
    await page.route('**/mines-solver.js', (route) => route.fulfill({ status: 404 }));
    await page.goto(
      site.urlOf('<mine-sweeper level="hard" first-click="no-guess"></mine-sweeper>'),
    );
    await tile(page, 8, 8).click();
    await said(page).toBe('The solver could not be loaded. This board may need a guess.');
    await part(page, 'odds').click();
    await said(page).toBe('The solver could not be loaded.');
    await expect.poll(() => part(page, 'odds').getAttribute('aria-pressed')).toBe('false');
    expect(await page.evaluate(() => [events[0].code, game.state.tiles[8 * 30 + 8]])).toEqual([
      'solver-missing',
      0,
    ]);
  });
});

describe('<fifteen-puzzle>', () => {
  test('solves itself, stops when the player moves, and shows the fewest moves at the end', async () => {
    const page = await site.open('<fifteen-puzzle tiles="1 2 3/5 0 6/4 7 8"></fifteen-puzzle>');
    await page.evaluate(async () => {
      game.addEventListener('game-move', () => setTimeout(() => game.undo()), { once: true });
      await game.solve();
    });
    expect(await stateOf(page)).toMatchObject({ moves: 0 });
    await page.evaluate(() => game.slide(2) && game.slide(2));
    await part(page, 'solve').click();
    await page.waitForFunction(() => game.state.status === 'won', undefined, { timeout: 30_000 });
    await said(page).toMatch(/Moves: 6\. Fewest possible: 4\.$/);
  });
});

test('what was asked of one game, while the solver loaded, is not done to the next', async () => {
  const page = await site.open(
    '<mine-sweeper></mine-sweeper><fifteen-puzzle shuffle></fifteen-puzzle>',
  );
  const records = await page.evaluate(async () => {
    const fifteen = game.nextSibling;
    const asked = [game.hint(), fifteen.solve()];
    for (const each of [game, fifteen]) each.newGame();
    game.reveal(4, 4);
    await Promise.all(asked);
    return [game.record, fifteen.record];
  });
  expect(records).toMatchObject([{ assists: [] }, { assists: [], moves: [] }]);
});

describe("while the solver's file is slow to come", () => {
  /** Gives the page, and a function that lets the file through. */
  async function openSlow(html) {
    const page = await site.newPage();
    let deliver;
    const delivered = new Promise((resolve) => (deliver = resolve));
    await page.route('**/*-solver.js', (route) => delivered.then(() => route.continue()));
    await page.goto(site.urlOf(html));
    return [page, deliver];
  }

  test.each([
    [
      'a hint',
      'board="..**../oooooo"',
      (page) => part(page, 'hint').click(),
      /(flag|reveal) (it|them)\.$/,
    ],
    ['a first click', 'first-click="no-guess"', (page) => tile(page, 4, 4).click(), /^$/],
  ])('%s shows a sign of work', async (_, attributes, ask, answer) => {
    const [page, deliver] = await openSlow(`<mine-sweeper ${attributes}></mine-sweeper>`);
    await ask(page);
    await said(page).toBe('Thinking…');
    deliver();
    await said(page).toMatch(answer);
  });

  test("Solve is on at once, and gives way to the player's move", async () => {
    const [page, deliver] = await openSlow(
      '<main><h1>Game</h1><fifteen-puzzle size="3"></fifteen-puzzle></main>',
    );
    await page.evaluate(() => void (window.solved = game.solve()));
    await said(page).toBe('Thinking…');
    expect(await part(page, 'solve').getAttribute('aria-pressed')).toBe('true');
    expect(await violations(page)).toEqual([]);
    await tile(page, 2, 1).click();
    deliver();
    await page.evaluate(() => solved);
    expect(await movesOf(page)).toEqual(['slide 1']);
    expect(await part(page, 'solve').getAttribute('aria-pressed')).toBe('false');
  });
});

test('Solve is off in a pause and after the end', async () => {
  const page = await site.open('<fifteen-puzzle tiles="1 2 3/4 5 6/7 0 8"></fifteen-puzzle>');
  for (const [act, disabled] of [
    [() => game.pause(), 'true'],
    [() => game.resume(), 'false'],
    [() => game.slide(8), 'true'],
  ]) {
    await page.evaluate(act);
    expect(await part(page, 'solve').getAttribute('aria-disabled')).toBe(disabled);
  }
});

test('a solution does not scroll the page back to its board', async () => {
  const page = await site.open(
    `<fifteen-puzzle size="3"></fifteen-puzzle><pre>${'\n'.repeat(200)}</pre>`,
  );
  for (const key of ['Tab', 's']) await page.keyboard.press(key);
  // Until the first move, "Thinking…" may come and go, and the browser scrolls by its height.
  await expect.poll(async () => (await stateOf(page)).moves).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 1000));
  const { moves } = await stateOf(page);
  await expect.poll(async () => (await stateOf(page)).moves).toBeGreaterThan(moves + 1);
  expect(await page.evaluate(() => scrollY)).toBe(1000);
});
