import { useBrowser } from './pages.ts';

/** `useBrowser`, for the pages of the site, which is served from a sub-path. */
export function useSite() {
  const site = useBrowser();
  const urlOf = (path) => (URL.canParse(path) ? path : `${site.origin}/site/${path}`);
  return {
    site,
    urlOf,

    /** A new visitor. Only the tests of playing offline need the site to fetch all its files. */
    async visit(path, options) {
      const page = await site.newPage({
        serviceWorkers: 'block',
        reducedMotion: 'reduce',
        ...options,
      });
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
