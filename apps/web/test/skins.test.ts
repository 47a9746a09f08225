import { expect, test } from 'vitest';
import { part, SMALL, statesOf, tile, useBrowser } from './pages.ts';

const site = useBrowser();

test.each([
  ['mine-sweeper', 'board=".*/oo"', [0, 0]],
  ['fifteen-puzzle', 'tiles="1 2 3/4 5 6/7 0 8"', [2, 2]],
])("<%s>'s states follow the game", async (tag, attributes, winner) => {
  const page = await site.open(`<${tag} ${attributes}></${tag}>`);
  await page.evaluate(() => game.pause());
  expect(await statesOf(page)).toEqual(['playing', 'paused']);
  await part(page, 'cover').click();
  await tile(page, ...winner).hover();
  await page.mouse.down();
  expect(await statesOf(page)).toEqual(['playing', 'pressing']);
  await page.mouse.up();
  expect(await statesOf(page)).toEqual(['won']);
  await page.evaluate(() => game.setAttribute('rules', 'house'));
  expect(await statesOf(page)).toEqual([]);
});

test('game-reset comes once for each game after the first, before its moves', async () => {
  const page = await site.open(`<script>
    addEventListener('game-reset', ({ detail }) => events.push({ type: detail.restart ? 'restart' : 'new' }));
    </script><mine-sweeper ${SMALL}></mine-sweeper>`);
  await part(page, 'restart').click();
  await part(page, 'new-game').click();
  await page.evaluate(() => Object.assign(game, { rows: 6, cols: 6 }).flag(0, 0));
  await page.evaluate(() => (game.rows = 7));
  expect(await page.evaluate(() => events.map(({ type }) => type).join(' '))).toBe(
    'restart new new game-start game-move new',
  );
});

test("an icon's part takes another picture in place of its own", async () => {
  const page = await site.open(
    `<style>::part(flag-icon){content:url(site/harbour.svg)}</style><mine-sweeper board="F./o.">`,
  );
  const { width, height } = await part(page, 'flag-icon').boundingBox();
  expect([width, height]).toEqual([22.5, 22.5]);
  expect(await part(page, 'flag-icon').locator('svg').isVisible()).toBe(false);
});

test("classic.css draws its flags, mines and face under default-src 'self'", async () => {
  const html = `<link rel="stylesheet" href="classic.css">
    <mine-sweeper board="F*./o*o"><button slot="status"></button></mine-sweeper>`;
  const pictures = [];
  for (const csp of ["default-src 'self'", "default-src 'self' data:"]) {
    const page = await site.open(html, { csp, reducedMotion: 'reduce' });
    await page.evaluate(() => game.reveal(0, 1));
    await part(page, 'clue').first().waitFor();
    pictures.push(await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 150 } }));
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test('on a transparent frame, the text stands out from the page', async () => {
  const page = await site.open('<mine-sweeper style="--game-background:transparent">');
  const colour = await part(page, 'frame').evaluate((frame) => getComputedStyle(frame).color);
  const [lightness] = /[\d.]+/.exec(colour);
  expect(Number(lightness)).toBeCloseTo(40, 1);
});
