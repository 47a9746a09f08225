// Nothing that a player does deletes a game. `sweeps/site-two-tabs.test.ts` tries that at random.
import { expect, test } from 'vitest';
import { part, stateOf, tile, winMines } from '../pages.ts';
import { begin, press, recentGames, reopen, tilesOf, touchMine, useSite } from '../visits.ts';

const { visit } = useSite();

const movesOf = (page) => page.evaluate(() => game.record.moves);

test('a game that New game or Restart has left is resumed after a reload, and is still ranked', async () => {
  const page = await visit('index.html');
  for (const button of ['new-game', 'restart']) {
    const id = await page.evaluate(begin);
    const moves = await movesOf(page);
    await part(page, button).click();
    await page.reload();
    expect(await movesOf(page)).toEqual([]);
    expect((await reopen(page, id)).moves).toEqual(moves);
    await page.evaluate(winMines);
    expect(await page.evaluate(() => events.at(-1))).toMatchObject({ won: true, ranked: true });
    await page.evaluate(() => game.newGame());
  }
});

test('a game is not ranked once its board has been played in a restart', async () => {
  const page = await visit('index.html');
  const id = await page.evaluate(begin);
  await page.evaluate(() => game.restart() ?? game.flag(0, 0));
  await page.waitForFunction(() => game.state.ms > 0);
  await page.evaluate(touchMine);
  await reopen(page, id);
  await page.evaluate(winMines);
  expect(await page.evaluate(() => events.at(-1))).toMatchObject({ unranked: ['restart'] });
});

test('an ending outlasts a double click, a second Enter and a reload, and a best time opens its replay', async () => {
  const page = await visit('index.html');
  await press(page, 'Intermediate');
  const won = await page.evaluate(begin);
  await page.evaluate(winMines);
  const lost = await page.evaluate(`game.newGame(), (${begin})()`);
  const mine = await page.evaluate(() => game.record.layout.mines.at(-1));
  await tile(page, mine >> 4, mine & 15).dblclick({ delay: 60 });
  await page.keyboard.press('Enter');
  await page.reload();
  expect(await page.evaluate(() => [game.record.id, game.state.status])).toEqual([lost, 'lost']);

  await press(page, 'Replay');
  await part(page, 'review-panel').waitFor();
  expect(await page.evaluate(() => game.record.id)).toBe(won);
  await press(page, 'Intermediate');
  expect(new Set(await tilesOf(page))).toEqual(new Set(['concealed']));
  expect(await recentGames(page)).toEqual({
    [lost]: expect.stringMatching(
      /^Minesweeper, Intermediate\s+Lost after .* 3 moves .*\s+Review$/,
    ),
    [won]: expect.stringContaining('Won in'),
  });
});

test('beyond 100 games, the oldest finished ones go first, and a best time stays', async () => {
  const page = await visit('index.html');
  const best = await page.evaluate(begin);
  await page.evaluate(winMines);
  await page.evaluate(() => {
    const [key, text] = Object.entries(localStorage).find(([key]) => key.includes(':game:'));
    const save = JSON.parse(text);
    localStorage[key] = JSON.stringify({ ...save, at: 1 });
    for (let n = 0; n < 105; n++) {
      const copy = { ...save, moves: save.moves.slice(0, 1), id: `n${n}`, at: n + 2 };
      localStorage[key.replace(save.id, copy.id)] = JSON.stringify({
        ...copy,
        over: n > 1,
        left: true,
      });
    }
    game.newGame();
    game.reveal(4, 4);
    game.newGame();
  });
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain(':n2,');
  const kept = Object.keys(await recentGames(page));
  expect([kept.length, ...kept.slice(-4)]).toEqual([101, 'n8', 'n1', 'n0', best]);
  expect((await stateOf(page)).status).toBe('playing');
});
