import { Session } from '@tilegames/engine';
import { MINES, Minesweeper, viewOf } from '@tilegames/engine/mines';
import { expect, test } from 'vitest';
import {
  errorsOf,
  fingers,
  intentsOf,
  middleOf,
  part,
  stateOf,
  statesOf,
  tile,
  useBrowser,
} from './pages.ts';

const site = useBrowser();

/** The views of the board `SMALL`: at its start, and after each of these moves, a second apart. */
function viewsOf(...moves) {
  let now = 0;
  const game = new Minesweeper({ rows: 4, cols: 5, mineCount: 2, seed: 2, firstClick: 'any' });
  const session = new Session(MINES, game, { now: () => now });
  const after = ([action, row, col]) => {
    now += 1000;
    session.play({ action, row, col });
    return viewOf(session);
  };
  return [viewOf(session), ...moves.map(after)];
}
const [START, OPENED, FLAGGED, WON] = viewsOf(['reveal', 3, 0], ['flag', 0, 0], ['reveal', 3, 4]);

const show = (page, view) =>
  page.evaluate((view) => Object.assign(game, { view }).updateComplete, view);

async function open(view, attributes = '', options) {
  const page = await site.open(`<mine-sweeper ${attributes}></mine-sweeper>`, options);
  await show(page, view);
  return page;
}

test('a game is followed to its end, with its announcements, states and events', async () => {
  const page = await open(START);
  const heard = [];
  for (const view of [OPENED, FLAGGED, WON, WON]) {
    await show(page, view);
    heard.push(await page.getByRole('status').textContent());
  }
  expect(heard).toEqual(['17 tiles revealed', 'Flag, row 1, column 1', 'You won!', 'You won!']);
  expect([await statesOf(page), await stateOf(page)]).toEqual([['won'], WON]);
  expect(await page.evaluate(() => events)).toMatchObject([
    { type: 'game-start' },
    { type: 'game-end', won: true, ms: 2000, level: '4x5/2', ranked: false },
  ]);
});

test('every move is only an intent: by mouse, by key, by long press and by a named button', async () => {
  const page = await open(FLAGGED, 'controls="undo restart"', { hasTouch: true });
  await tile(page, 1, 1).click();
  await tile(page, 3, 4).click();
  for (const key of ['ArrowUp', 'f', 'u', 'Shift+R', 'Shift+N']) await page.keyboard.press(key);
  const touch = await fingers(page);
  await touch('touchStart', await middleOf(tile(page, 3, 4)));
  await expect
    .poll(() => intentsOf(page))
    .toEqual(['chord 1 1', 'reveal 3 4', 'flag 2 4', 'undo', 'restart', 'flag 3 4']);
  await touch('touchEnd');
  expect(await page.evaluate(() => [events, game.state.tiles])).toEqual([[], FLAGGED.tiles]);
});

test("the clock waits for the first move, runs on from a view's time, and stands in a pause", async () => {
  const page = await site.newPage();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(site.urlOf('<mine-sweeper></mine-sweeper>'));
  for (const [view, time] of [
    [START, '0:00'],
    [{ ...OPENED, waiting: true }, '0:00'],
    [OPENED, '0:05'],
    [{ ...OPENED, ms: 60_000 }, '1:05'],
    [{ ...OPENED, ms: 60_000, paused: true }, '1:00'],
    [{ ...OPENED, ms: 1000, timeLimit: 4 }, '0:00'],
    [WON, '0:02'],
  ]) {
    await show(page, view);
    await page.clock.runFor(5000);
    expect(await part(page, 'timer').textContent()).toBe(time);
  }
});

test('only the tiles that changed are touched', async () => {
  const page = await open(OPENED);
  const touched = await page.evaluate(async (view) => {
    const observer = new MutationObserver(() => undefined);
    const options = { subtree: true, attributes: true, childList: true };
    observer.observe(game.shadowRoot.querySelector('[role=grid]'), options);
    game.view = view;
    return [...new Set(observer.takeRecords().map(({ target }) => target.ariaLabel))];
  }, FLAGGED);
  expect(touched).toEqual(['Flag, row 1, column 1']);
});

test('a malformed view is an error, and the last good one stays', async () => {
  const page = await open(OPENED);
  for (const view of [
    'text',
    { ...FLAGGED, rows: 5 },
    { ...WON, status: 'playing', tiles: Array(20).fill('mine') },
  ])
    await show(page, view);
  expect(await errorsOf(page)).toMatchObject(Array(3).fill({ code: 'invalid-position' }));
  expect(await page.evaluate(() => [game.view, game.state.tiles])).toEqual([OPENED, OPENED.tiles]);
  await show(page, FLAGGED);
  expect(await part(page, 'message').isVisible()).toBe(false);
});

test("one element's state is a view for another, whose own game comes back after it", async () => {
  const page = await site.open(
    '<mine-sweeper storage-key="a"></mine-sweeper><mine-sweeper rules="assignment" seed="1"></mine-sweeper>',
  );
  const [own, shown, other, back] = await page.evaluate(async () => {
    const other = game.nextSibling;
    for (const each of [game, other]) each.flag(0, 1);
    const own = game.state.tiles;
    await Object.assign(game, { view: other.state }).updateComplete;
    const shown = game.state;
    game.view = null;
    return [own, shown, other.state, game.state.tiles];
  });
  expect([shown, back]).toEqual([{ ...other, ms: shown.ms }, own]);
});
