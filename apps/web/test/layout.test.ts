import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DIST, movesOf, part, saved, SMALL, stateOf, tile, useBrowser } from './pages.ts';

const site = useBrowser();
const PHONE = { viewport: { width: 390, height: 844 } };
const boxOf = (page, name) => part(page, name).boundingBox();
const scrolls = (page) =>
  part(page, 'scroller').evaluate(
    (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight,
  );

async function gapUnderBoard(page) {
  const [board, toolbar] = [await boxOf(page, 'board'), await boxOf(page, 'toolbar')];
  return Math.round(toolbar.y - board.y - board.height);
}

describe('the toolbar is right under the board', () => {
  test('on a page with no doctype', async () => {
    const page = await site.newPage();
    await page.goto(saved('<script src="tilegames.js"></script><mine-sweeper>', ['tilegames.js']));
    expect(await gapUnderBoard(page)).toBe(0);
    expect((await page.locator('mine-sweeper').boundingBox()).height).toBeLessThan(400);
  });

  test.each([
    ['in a flex parent of full height', 'body{display:flex;height:100vh}'],
    ['without the bar', '::part(bar){display:none}'],
  ])('%s', async (_, css) => {
    const page = await site.open(`<style>${css}</style><mine-sweeper></mine-sweeper>`);
    expect(await gapUnderBoard(page)).toBe(0);
  });
});

test.each(['height:250px', 'max-height:250px', 'display:block;height:250px'])(
  'with %s, the board scrolls inside the element',
  async (style) => {
    const page = await site.open(`<mine-sweeper style="${style}"></mine-sweeper>`);
    expect([(await boxOf(page, 'frame')).height, await scrolls(page)]).toEqual([250, true]);
  },
);

test('a hint does not move a small board', async () => {
  const page = await site.open(
    '<style>::part(bar){display:none}</style><center><mine-sweeper board=".*./ooo" controls="none">',
  );
  const before = await boxOf(page, 'board');
  await page.evaluate(() => game.hint());
  expect(await boxOf(page, 'board')).toEqual(before);
});

test('the intermediate level fits a phone, and digits shrink with their tiles', async () => {
  const page = await site.open(
    '<mine-sweeper level="intermediate" style="--tile-size:80px"></mine-sweeper>',
    PHONE,
  );
  expect(await scrolls(page)).toBe(false);
  const digit = (cell) => parseFloat(getComputedStyle(cell).fontSize) / cell.offsetWidth;
  await expect.poll(() => tile(page, 0, 0).evaluate(digit)).toBeLessThan(0.6);
});

describe('fit', () => {
  /** The frame is inside the element, and a pixel more for each tile would take it, or the notes' room, outside. */
  const fills = (page) =>
    page.evaluate(() => {
      const [box, frame, board, cell, bar] = [
        game,
        ...['frame', 'board', 'tile', 'bar'].map((name) =>
          game.shadowRoot.querySelector(`[part~=${name}]`),
        ),
      ].map((each) => each.getBoundingClientRect());
      const notes = { width: 0, height: bar.x >= board.right ? 0 : 96 };
      const spare = (side) => box[side] - frame[side];
      const isTight = (side) => spare(side) - notes[side] <= board[side] / cell[side] + 1;
      return spare('width') >= 0 && spare('height') >= 0 && ['width', 'height'].some(isTight);
    });

  test.each([
    ['mine-sweeper', SMALL],
    ['mine-sweeper', 'level="hard" rules="assignment"'],
    ['fifteen-puzzle', ''],
  ])('<%s %s> follows its box', async (tag, attributes) => {
    const page = await site.open(`<${tag} fit ${attributes}></${tag}>`);
    for (const size of ['900px;height:650px', '200px;height:300px', '700px;height:250px']) {
      await page.evaluate((size) => (game.style = `width:${size}`), size);
      await expect
        .poll(async () => [await fills(page), await scrolls(page)])
        .toEqual([true, false]);
    }
  });

  test.each(['height:100dvh', ''])(
    'turns the hard level to fit a phone whole, with "%s"',
    async (style) => {
      const page = await site.open(
        `<body style="margin:0"><mine-sweeper fit level="hard" first-click="any" seed="1" style="${style}"></mine-sweeper>`,
        PHONE,
      );
      const { width, height, y } = await boxOf(page, 'board');
      expect([width / 16, height / 30, await scrolls(page)]).toEqual([21, 21, false]);
      expect(y + height).toBeLessThan(844);
      expect(await stateOf(page)).toMatchObject({ rows: 16, cols: 30 });

      // The arrows go the way that they point on the screen.
      await tile(page, 2, 20).click({ button: 'right' });
      for (const key of ['ArrowDown', 'f', 'ArrowRight', 'f']) await page.keyboard.press(key);
      expect(await movesOf(page)).toEqual(['flag 2 20', 'flag 2 21', 'flag 3 21']);
    },
  );

  test.each(['width:500px;height:300px', 'width:300px;height:400px'])(
    'with %s, no tile moves when a message comes or goes',
    async (style) => {
      const page = await site.open(`<mine-sweeper fit ${SMALL} style="${style}"></mine-sweeper>`);
      const board = await boxOf(page, 'board');
      for (const act of [() => game.reveal(3, 0) && game.hint(), () => game.flag(0, 0)]) {
        await page.evaluate(act);
        expect([await boxOf(page, 'board'), await fills(page), await scrolls(page)]).toEqual([
          board,
          true,
          false,
        ]);
      }
    },
  );
});

test.each([
  ['beginner', 9, 9],
  ['intermediate', 16, 16],
])("the manual's rule reserves the space of the %s level", async (level, cols, rows) => {
  const manual = readFileSync(join(DIST, '../../../docs/embedding.md'), 'utf8');
  const [rule] = /^mine-sweeper:not\(:defined\) {[^}]*}/m.exec(manual);
  const css = rule.replace('--cols: 9', `--cols: ${cols}`).replace('--rows: 9', `--rows: ${rows}`);
  const page = await site.newPage(PHONE);
  await page.goto(saved(`<!doctype html><style>${css}</style><mine-sweeper level="${level}">`));
  const before = await page.locator('mine-sweeper').boundingBox();
  await page.addScriptTag({ path: join(DIST, 'tilegames.js') });
  const after = await page.locator('mine-sweeper').boundingBox();
  for (const side of ['width', 'height']) expect(after[side]).toBeCloseTo(before[side], 0);
});
