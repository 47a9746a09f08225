// A long game's earlier moves are stored in pages. It has to be as safe as a short one.
import { expect, test } from 'vitest';
import { part, useBrowser } from '../pages.ts';

const site = useBrowser();
const KEPT = '<fifteen-puzzle size="3" storage-key="game"></fifteen-puzzle>';

/** Runs in the page. The moves differ from one call to the next, and none wins. */
function wander(count) {
  while (count > 0) {
    window.turn = ((window.turn ?? 0) * 75 + 74) % 65537;
    if (game.slide((window.turn % 8) + 1)) count--;
  }
}

const movesIn = (page) => page.evaluate(() => game.record.moves);
const pagesIn = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':moves:')).length);

/** The moves that another element finds in storage, as a reload would. */
const storedIn = (page) => page.evaluate(() => game.cloneNode().record.moves);

test('storage holds the game after moves, undos and restarts, and keeps it after a new one', async () => {
  const page = await site.open(KEPT);
  const undo = (count) => {
    while (count--) game.undo();
  };
  for (const [act, count, pages] of [
    [wander, 199, 0],
    [wander, 1, 1],
    [undo, 1, 0],
    [wander, 220, 3],
    [undo, 210, 1],
    [wander, 200, 3],
    [() => game.restart(), 0, 3],
    [() => game.takeBack(), 0, 3],
    [() => game.newGame(), 0, 3],
    [() => game.takeBack(), 0, 3],
  ]) {
    await page.evaluate(act, count);
    expect([await storedIn(page), await pagesIn(page)]).toEqual([await movesIn(page), pages]);
  }
  const moves = await movesIn(page);
  await page.reload();
  expect(await movesIn(page)).toEqual(moves);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect.poll(() => movesIn(other)).toEqual(moves);
  await other.evaluate(wander, 100);
  await expect.poll(() => movesIn(page)).toEqual(await movesIn(other));
});

test('a move writes little, and while storage is full, the game stays as it was last stored', async () => {
  const page = await site.open(KEPT);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (window.isFull) throw new Error('quota');
      window.longest = Math.max(window.longest ?? 0, value.length);
      setItem.call(this, key, value);
    };
  });
  await page.evaluate(wander, 600);
  const moves = await movesIn(page);
  expect(await page.evaluate(() => window.longest)).toBeLessThan(JSON.stringify(moves).length / 2);

  await page.evaluate(() => ((window.isFull = true), game.restart()));
  await page.evaluate(wander, 400);
  expect([await storedIn(page), await part(page, 'warning').count()]).toEqual([moves, 1]);
  await page.evaluate(() => (window.isFull = false));
  await page.evaluate(wander, 1);
  expect([await storedIn(page), await pagesIn(page)]).toEqual([await movesIn(page), 5 + 3]);
});
