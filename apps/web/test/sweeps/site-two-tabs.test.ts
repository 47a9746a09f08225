// Two tabs do things at random, and every game that has had moves must still be there to open.
import { srand } from '@tilegames/engine/mines';
import { expect, test } from 'vitest';
import { winMines } from '../pages.ts';
import { begin, press, recentGames, reopen, sharedText, useSite } from '../visits.ts';

const { visit, otherTab, urlOf } = useSite();

const STEPS = 45;

/** Runs in the page. `n` chooses the tile. */
function move([action, n]) {
  const { cols, tiles } = game.state;
  const concealed = [...tiles.keys()].filter((index) => tiles[index] === 'concealed');
  const index = concealed[n % concealed.length];
  if (index !== undefined) game[action](Math.floor(index / cols), index % cols);
}

const storageOf = (tab) => tab.evaluate(() => Object.entries(localStorage).sort().join());

test.each([1, 2, 3, 4, 5, 6])(
  'with seed %i, no game is lost',
  { timeout: 240_000 },
  async (seed) => {
    const { next: random } = srand(seed);
    const pick = (list) => list[random() % list.length];
    const friend = await visit('index.html', {});
    await friend.evaluate(begin);
    const link = await sharedText(friend);

    const first = await visit('index.html', {});
    // The seeds of the boards, and the ids of the games, come from the test's seed too.
    let pages = 0;
    const context = first.context();
    await context.addInitScript((seed) => {
      crypto.getRandomValues = (array) => {
        const next =
          ((sessionStorage.random ?? seed + 1000 * Number(window.name)) * 48271) % 2147483647;
        return array.fill((sessionStorage.random = next));
      };
    }, seed);
    async function openTab() {
      const tab = await otherTab(first, urlOf('../page?html='));
      await tab.evaluate((name) => void (window.name = name), `${++pages}`);
      await tab.goto(urlOf('index.html'));
      return tab;
    }
    await first.goto(urlOf('../page?html='));
    const tabs = [await openTab(), await openTab()];

    /** The moves of each game, as they were last seen. */
    const games = new Map();
    const tool = (name) => (tab) => tab.locator(`[part~=${name}]`).dispatchEvent('click');
    const flag = (tab) => tab.evaluate(move, ['flag', random()]);
    const reveal = (tab) => tab.evaluate(move, ['reveal', random()]);
    const deeds = [
      ...[flag, flag, reveal, reveal, reveal, tool('new-game'), tool('restart'), tool('undo')],
      async (tab) => (await tab.evaluate(() => !!game.record.layout)) && tab.evaluate(winMines),
      (tab) => press(tab, pick(['Beginner', 'Intermediate'])),
      (tab) => tab.goto(link),
      (tab) => tab.reload(),
      (tab) => games.size > 0 && reopen(tab, pick([...games.keys()])),
      async (tab) => {
        await tab.close({ runBeforeUnload: random() % 2 === 0 });
        tabs[tabs.indexOf(tab)] = await openTab();
      },
    ];
    for (let step = 0; step < STEPS; step++) {
      const n = random() % 2;
      await pick(deeds)(tabs[n]);
      // Storage reaches the other tab a moment later, as it does before a person could get there.
      await expect
        .poll(async () => (await storageOf(tabs[0])) === (await storageOf(tabs[1])))
        .toBe(true);
      const { id, moves } = await tabs[n].evaluate(() => game.record);
      if (moves.length > 0) games.set(id, moves);
      else games.delete(id);
    }

    for (const tab of tabs) await tab.close();
    const last = await openTab();
    expect(games.size).toBeGreaterThan(2);
    expect(Object.keys(await recentGames(last)).sort()).toEqual([...games.keys()].sort());
    await last.keyboard.press('Escape');
    for (const [id, moves] of games) expect((await reopen(last, id)).moves).toEqual(moves);
  },
);
