// The site in seven windows. With SCREENSHOTS set to a folder, each state is saved there to be looked at.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { part, tile, winMines } from '../pages.ts';
import { begin, placeOfTiles, placesThroughGame, sharedText, useSite } from '../visits.ts';

const { visit } = useSite();

/** With the least size of a tile at the beginner's level, at the hard one, and in Fifteen's 9 by 9. */
const WINDOWS = [
  [375, 553, 28, 20, 27],
  [390, 844, 40, 20, 39],
  [740, 320, 28, 15, 28],
  [844, 340, 30, 17, 30],
  [1280, 800, 70, 30, 70],
  [1366, 650, 60, 26, 60],
  [1920, 1080, 100, 48, 100],
];

const allAlike = (places) => expect(places).toEqual(places.map(() => places[0]));

describe.each(WINDOWS)('at %i by %i', (width, height, beginner, hard, fifteen) => {
  async function open(settings) {
    const page = await visit('index.html', { viewport: { width, height }, hasTouch: width < 900 });
    await page.evaluate(
      (text) => (localStorage['tilegames-site'] = text),
      JSON.stringify(settings),
    );
    await page.reload();
    return page;
  }

  /** The frame is all in the window, and the words and the buttons of this state can be seen. */
  const lookAt = (page, name) => async (state) => {
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: join(folder, `${width}x${height}-${name}-${state}.png`) });
    const frame = await part(page, 'frame').boundingBox();
    expect(frame.x >= 0 && frame.x + frame.width <= width, state).toBe(true);
    expect(frame.y >= 0 && frame.y + frame.height <= height, state).toBe(true);
    for (const each of await page
      .locator('[part=message], [part~=action], [part=timeline]')
      .all()) {
      const box = await each.boundingBox();
      if (box) expect(box.y + box.height / 2, state).toBeLessThan(frame.y + frame.height);
    }
  };

  test.each([
    ['beginner', beginner],
    ['hard', hard],
  ])('no tile of the %s level moves from the first click to the end', async (level, size) => {
    const page = await open({ level });
    const fresh = await page.evaluate(placeOfTiles);
    await page.evaluate(begin);
    allAlike([fresh, ...(await placesThroughGame(page, lookAt(page, level)))]);
    expect(fresh[0].width).toBeGreaterThanOrEqual(size);
  });

  test('nor on a shared board, whose banner changes at the end', async () => {
    const page = await open({});
    await page.evaluate(begin);
    await page.evaluate(winMines);
    await page.goto(await sharedText(page, 'Share this board'));
    await page.locator('.banner').waitFor();
    await page.evaluate(() =>
      game.flag((game.record.layout.mines[0] / 9) | 0, game.record.layout.mines[0] % 9),
    );
    allAlike(await placesThroughGame(page, lookAt(page, 'shared')));
  });

  test("nor in Fifteen's 9 by 9", async () => {
    const page = await open({ game: 'fifteen', size: '9' });
    await page.evaluate(() => {
      const layout = [...Array(81).keys()].map((n) => (n < 78 ? n + 1 : n > 78 ? n : 0));
      game.record = { ...game.record, layout };
    });
    const places = [];
    for (const [state, act] of Object.entries({
      start: () => game.slide(79),
      hint: () => game.hint(),
      win: () => game.slide(80),
      review: () => game.seek(1),
    })) {
      await page.evaluate(act);
      places.push(await page.evaluate(placeOfTiles));
      await lookAt(page, 'fifteen')(state);
    }
    allAlike(places);
    expect((await tile(page, 0, 0).boundingBox()).width).toBeGreaterThanOrEqual(fifteen);
  });
});

test('the whole game is in sight, and fills the window as that changes', async () => {
  const page = await visit('index.html', {});
  await page.getByRole('button', { name: 'Hard' }).click();
  for (const [width, height] of [
    [1920, 1080],
    [1366, 650],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(async () => {
        const frame = await part(page, 'frame').boundingBox();
        return {
          isInSight: frame.x + frame.width <= width && frame.y + frame.height <= height,
          isFirst: frame.y < 0.12 * height,
          // The rest is the rail, and the room that is kept for the notes.
          fills: frame.width * frame.height > 0.6 * width * height,
        };
      })
      .toEqual({ isInSight: true, isFirst: true, fills: true });
  }
});

test.each(['index', 'daily', 'learn', 'analyse', 'embed'])('%s.html fits 320 px', async (name) => {
  const page = await visit(`${name}.html`, { viewport: { width: 320, height: 600 } });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
