import { describe, expect, test } from 'vitest';
import { messageOf, part, stateOf, tile, useBrowser, winMines } from './pages.ts';

const site = useBrowser();
const tilesOf = async (page) => (await stateOf(page)).tiles;

describe('a given position', () => {
  const LESSON = '<mine-sweeper board="..*F../oooooo" storage-key="a"></mine-sweeper>';
  const START = [...Array(3).fill('concealed'), 'flag', 'concealed', 'concealed', 0, 1, 2, 2, 1, 0];

  test('is shown as written, waits for the player, and is what undo and restart return to', async () => {
    const page = await site.open(LESSON);
    expect(await stateOf(page)).toMatchObject({ tiles: START, minesLeft: 1, ms: 0 });
    for (const button of ['undo', 'restart', 'new-game']) {
      await tile(page, 0, 1).click();
      await part(page, button).click();
      expect(await tilesOf(page)).toEqual(START);
    }
    expect(await page.evaluate(() => game.undo())).toBe(false);
  });

  test('takes hints, odds and a review of a loss, and its win is not ranked', async () => {
    const page = await site.open(LESSON);
    await page.evaluate(winMines);
    expect(await page.evaluate(() => events.at(-1))).toMatchObject({ won: true, ranked: false });
    await part(page, 'restart').click();
    await part(page, 'odds').click();
    await expect.poll(() => tile(page, 0, 2).getAttribute('data-odds')).toBe('100');
    await page.evaluate(() => game.hint());
    expect(await messageOf(page)).toContain('safe: reveal');
    await tile(page, 0, 2).click();
    await expect.poll(() => messageOf(page)).toContain('That tile had to be a mine.');
  });

  test('may be written on several lines, with any line ends and indentation', async () => {
    const page = await site.open('<mine-sweeper></mine-sweeper>');
    await page.evaluate(() => (game.board = '\r\n  . . * F . .\r\n\tOOOOOO\r\n'));
    expect(await tilesOf(page)).toEqual(START);
  });

  test('with nothing left to reveal is still shown as written', async () => {
    const page = await site.open('<mine-sweeper readonly controls="none" board="*F*/ooo">');
    expect([
      await tilesOf(page),
      await part(page, 'status').textContent(),
      await messageOf(page),
    ]).toEqual([['concealed', 'flag', 'concealed', 2, 3, 2], '', '']);
  });

  test('starts Fifteen too', async () => {
    const page = await site.open('<fifteen-puzzle tiles="1 2 3/4 5 6/7 0 8"></fifteen-puzzle>');
    await tile(page, 2, 2).click();
    expect(await page.evaluate(() => events.at(-1))).toMatchObject({ won: true, ranked: false });
    await part(page, 'restart').click();
    expect(await tilesOf(page)).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 8]);
  });
});

describe.each(['opening', 'no-guess'])('opened, with first-click="%s"', (firstClick) => {
  const DAILY = `<mine-sweeper opened seed="7" first-click="${firstClick}" storage-key="a"></mine-sweeper>`;
  async function open(options) {
    const page = await site.open(DAILY, options);
    await part(page, 'count-0').first().waitFor();
    return page;
  }

  test('is one board, with a worker or without, whose clock waits', async () => {
    const first = await stateOf(await open());
    const page = await open({ csp: "worker-src 'none'" });
    expect(await stateOf(page)).toEqual({ ...first, ms: 0 });
    expect(await page.evaluate(() => [events, game.undo()])).toEqual([[], false]);
  });

  test('keeps a finished attempt over a reload, even after a game on another board', async () => {
    const page = await open();
    await page.evaluate(winMines);
    const won = await stateOf(page);
    await part(page, 'new-game').click();
    await page.waitForFunction(() => game.record.layout);
    await page.reload();
    expect(await stateOf(page)).toEqual({ ...won, status: 'won' });
    expect(await messageOf(page)).toMatch(/points in/);
    expect(await page.evaluate(() => events)).toEqual([]);
  });
});
