// Each way in which a game could be lost, ranked twice, or lost and then won.
import { describe, expect, test } from 'vitest';
import { part, stateOf, tile, useBrowser, winMines } from './pages.ts';

const site = useBrowser();
const KEPT = '<mine-sweeper level="intermediate" storage-key="a"></mine-sweeper>';
/** A tab that the browser has frozen hears nothing from the others. */
const DEAF = `<script>addEventListener('storage', (event) => event.stopImmediatePropagation())</script>`;

const movesIn = (page) => page.evaluate(() => game.record.moves.map(([, move]) => move));
const standingsOf = (page) => page.evaluate(() => game.standings());

/** Runs in the page. */
function hitMine() {
  const { setup, layout } = game.record;
  return game.reveal(Math.floor(layout.mines[0] / setup.cols), layout.mines[0] % setup.cols);
}

/** Runs in the page. */
function flagOne() {
  const { tiles, cols } = game.state;
  const index = tiles.indexOf('concealed');
  return game.flag(Math.floor(index / cols), index % cols);
}

/** Two tabs that hold one game with its first click made. */
async function twoTabs(html) {
  const first = await site.newPage();
  await first.goto(site.urlOf(html));
  await first.evaluate(() => game.reveal(8, 8));
  const second = await first.context().newPage();
  await second.goto(site.urlOf(''));
  await arrives(second, '"revision":1');
  await second.goto(first.url());
  return [first, second];
}

/** Storage reaches another tab a moment later. */
const arrives = (page, text) =>
  page.waitForFunction((text) => Object.values(localStorage).join().includes(text), text);

describe('two tabs', () => {
  test("show each other's moves, and hear of each other's scores", async () => {
    const [first, second] = await twoTabs(KEPT);
    await first.evaluate(() => addEventListener('scores-change', () => (window.heard = true)));
    await second.evaluate(flagOne);
    await expect.poll(() => movesIn(first)).toEqual(await movesIn(second));
    await second.evaluate(hitMine);
    await first.waitForFunction(() => window.heard && game.state.status === 'lost');
  });

  test('a move in the older tab does not write over the newer game', async () => {
    const [older, newer] = await twoTabs(DEAF + KEPT);
    await newer.evaluate(flagOne);
    await newer.evaluate(flagOne);
    await arrives(older, '"revision":3');
    await older.evaluate(() => game.pause());
    await newer.reload();
    expect((await movesIn(newer)).length).toBe(3);
    expect(await movesIn(older)).toEqual(await movesIn(newer));
  });

  test('each keeps its own game, once one has started another', async () => {
    const tabs = await twoTabs(KEPT);
    await tabs[1].evaluate(() => (game.newGame(), game.reveal(0, 0)));
    await tabs[0].evaluate(flagOne);
    const before = await Promise.all(tabs.map(movesIn));
    for (const tab of tabs) await tab.reload();
    expect(await Promise.all(tabs.map(movesIn))).toEqual(before);
    expect(before.map(({ length }) => length)).toEqual([2, 1]);
  });

  test.each([
    ['won', winMines, 1],
    ['lost', hitMine, 0],
  ])('a game that is %s in one cannot be won in the other', async (status, end, won) => {
    const [first, second] = await twoTabs(DEAF + KEPT);
    await first.evaluate(end);
    await first.evaluate(() => game.newGame());
    await arrives(second, '"ranked"');
    await second.evaluate(winMines);
    expect(await stateOf(second)).toMatchObject({ status });
    expect(await second.evaluate(() => events.filter(({ source }) => source !== 'tab'))).toEqual(
      [],
    );
    expect(await standingsOf(second)).toMatchObject({ played: 1, won });
  });
});

test('a record from before a loss does not give a ranked win', async () => {
  const page = await site.open(KEPT);
  const record = await page.evaluate(() => game.reveal(8, 8) && game.record);
  await page.evaluate(hitMine);
  await page.evaluate((record) => void (game.record = record), record);
  await page.evaluate(winMines);
  expect(await page.evaluate(() => events.at(-1))).toMatchObject({ won: true, ranked: false });
});

test.each(['new-game', 'restart'])('two slips on %s can be taken back', async (button) => {
  const page = await site.open(KEPT);
  await part(page, button).click();
  expect(await part(page, 'take-back').count()).toBe(0);
  await tile(page, 8, 8).click();
  const { tiles } = await stateOf(page);
  await part(page, button).dblclick();
  await part(page, 'take-back').click();
  await page.keyboard.press('F2');
  await page.keyboard.press('u');
  await page.reload();
  expect(await stateOf(page)).toMatchObject({ tiles, paused: false });
  expect(await page.evaluate(() => game.record.assists)).toEqual([]);
});

test('a shuffle with no move survives a reload, and so does a hint on it', async () => {
  const page = await site.open(
    '<fifteen-puzzle size="3" shuffle storage-key="a"></fifteen-puzzle>',
  );
  const { tiles } = await stateOf(page);
  await page.reload();
  await page.evaluate(() => game.hint());
  await page.reload();
  expect(await page.evaluate(() => game.record)).toMatchObject({
    layout: tiles,
    assists: ['hint'],
  });
});

test("a shared board keeps its mines, survives a reload, and spares the player's own game", async () => {
  const page = await site.open(KEPT);
  const own = await page.evaluate(() => game.reveal(8, 8) && game.record);
  const shared = { ...own, version: 2, setup: { ...own.setup, opened: 136 }, moves: [], ms: 0 };
  const share = () => page.evaluate((shared) => void (game.shared = shared), shared);
  await share();
  const start = await stateOf(page);
  for (const back of ['undo', 'restart']) {
    await page.evaluate(flagOne);
    await page.evaluate((back) => game[back](), back);
    expect((await stateOf(page)).tiles).toEqual(start.tiles);
  }
  await page.evaluate(flagOne);
  await page.reload();
  await share();
  expect([start.ms, (await stateOf(page)).minesLeft]).toEqual([0, 39]);

  await part(page, 'new-game').dblclick();
  expect(await page.evaluate(() => [game.shared, game.record.moves])).toEqual([undefined, []]);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  expect(await page.evaluate(() => game.record.id)).toBe(own.id);
});

test('full storage is said, of a game and of its win', async () => {
  const full = `<script>Storage.prototype.setItem = () => { throw new Error('quota'); }</script>`;
  const page = await site.open(full + KEPT);
  expect(await part(page, 'warning').count()).toBe(0);
  await tile(page, 8, 8).click();
  expect(await part(page, 'warning').textContent()).toMatch(/^Not saved/);
  await page.evaluate(winMines);
  await part(page, 'play-again').waitFor();
  expect(await part(page, 'warning').count()).toBe(1);
});

test('odds that were left on unrank no other game', async () => {
  const page = await site.open(KEPT);
  await page.evaluate(() => game.reveal(8, 8) && game.pause());
  await page.evaluate(() => Object.assign(game, { level: 'hard' }).reveal(8, 8));
  await part(page, 'odds').click();
  await part(page, 'legend').waitFor();
  await page.evaluate(() => void (game.level = 'intermediate'));
  await part(page, 'cover').click();
  expect(await page.evaluate(() => [game.odds, game.record.assists])).toEqual([false, []]);
});
