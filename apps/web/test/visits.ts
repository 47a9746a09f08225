import { onTestFinished } from 'vitest';
import { useBrowser, winMines } from './pages.ts';

/** `useBrowser`, for the pages of the site, which is served from a sub-path. */
export function useSite() {
  const site = useBrowser();
  const urlOf = (path) => (URL.canParse(path) ? path : `${site.origin}/site/${path}`);
  /** A profile is slow to make, so those of earlier tests are emptied and used again. */
  const spare = [];

  async function giveBack(page) {
    for (const other of page.context().pages()) if (other !== page) await other.close();
    await page.goto(`${site.origin}/page?html=`);
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    spare.push(page);
  }

  return {
    site,
    urlOf,

    /** A new visitor. Only the tests of playing offline need the site to fetch all its files. */
    async visit(path, options) {
      const usual = { serviceWorkers: 'block', reducedMotion: 'reduce' };
      const page = options
        ? await site.newPage({ ...usual, ...options })
        : (spare.pop() ?? (await site.createPage(usual)));
      if (!options) onTestFinished(() => giveBack(page));
      await page.goto(urlOf(path));
      return page;
    },

    /** Another tab of the same visitor. */
    async otherTab(page, path) {
      const tab = await page.context().newPage();
      await tab.goto(urlOf(path));
      return tab;
    },
  };
}

export const press = (page, name) =>
  page.getByRole('button', { name }).filter({ visible: true }).first().click();

export const tilesOf = (page) => page.evaluate(() => game.state.tiles);

export const layoutOf = (page) => page.evaluate(() => game.record.layout.mines);

export const toastOf = (page) => page.locator('.toast p').textContent();

/** Presses a button that shares, and gives what it offers. */
export async function sharedText(page, button = 'Share this board') {
  await press(page, button);
  return page.getByLabel('Text to share').inputValue();
}

/** The figures for played, won, streak and best streak. */
export const figuresOf = async (page) =>
  (await page.locator('.figures dd').allTextContents()).map(Number);

/** Runs in the page: reveals a mine, or with `flag`, flags one. */
export function touchMine(action = 'reveal') {
  const { setup, layout } = game.record;
  const mine = layout.mines.find((index) => game.state.tiles[index] === 'concealed');
  game[action](Math.floor(mine / setup.cols), mine % setup.cols);
}

/** Runs in the page: makes the first click, and flags a mine, and gives the game's id. */
export function begin() {
  game.reveal(4, 4);
  const { cols, tiles } = game.state;
  const index = game.record.layout.mines.find((mine) => tiles[mine] === 'concealed');
  game.flag(Math.floor(index / cols), index % cols);
  return game.record.id;
}

/** Opens Recent games, and gives the text of each entry by the id of its game. */
export async function recentGames(page) {
  await press(page, 'Recent games');
  const entries = await page
    .locator('.recent button')
    .evaluateAll((all) => all.map(({ dataset, innerText }) => [dataset.id, innerText]));
  return Object.fromEntries(entries);
}

/** Resumes or reviews a game by way of Recent games, and gives its record. */
export function reopen(page, id) {
  return page.evaluate((id) => {
    [...document.querySelectorAll('button')]
      .find((each) => each.textContent === 'Recent games')
      .click();
    document.querySelector(`.recent [data-id="${id}"]`).click();
    return game.record;
  }, id);
}

/** Runs in the page: where the board's first and last tiles are, once the element has had time to fit them. */
export async function placeOfTiles() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const tiles = game.shadowRoot.querySelectorAll('[part~=tile]');
  return [tiles[0], tiles[tiles.length - 1]].map((tile) => tile.getBoundingClientRect().toJSON());
}

/** Takes a game of Minesweeper from its first click to the review. Gives the tiles' place at each state. */
export async function placesThroughGame(page, look = () => undefined) {
  const places = [];
  for (const [state, act, sign] of [
    ['start', () => undefined, '[part=toolbar]'],
    ['odds', () => void (game.odds = true), '[part=legend]'],
    // Without the focus, a hint does not pan a large board to its tiles.
    ['hint', () => (document.activeElement.blur(), game.hint()), '[part=message]'],
    ['loss', touchMine, '[part~=review]'],
    ['review', () => game.seek(game.record.moves.length - 1), '[part=legend]'],
    ['undo', () => game.seek().then(() => game.undo()), '[part=toolbar]'],
    ['win', winMines, '[part~=review]'],
  ]) {
    await page.evaluate(act);
    await page.locator(sign).waitFor();
    places.push(await page.evaluate(placeOfTiles));
    await look(state);
  }
  return places;
}
