import { expect, test } from 'vitest';
import { part, stateOf, tile, useBrowser } from './pages.ts';

const site = useBrowser();
const KEPT = '<mine-sweeper level="hard" storage-key="a"></mine-sweeper>';
const QUICK =
  '<mine-sweeper rows="4" cols="4" mines="1" storage-key="a" player="Ann"></mine-sweeper>';

/** Runs in the page. */
function winGames(count) {
  for (let n = 0; n < count; n++) {
    game.newGame();
    game.reveal(0, 0);
    const [mine] = game.record.layout.mines;
    for (let index = 0; index < 16; index++) if (index !== mine) game.reveal(index >> 2, index & 3);
  }
  return game.state.status;
}

test('nothing is stored without a storage-key', async () => {
  const page = await site.open(QUICK.replace('storage-key="a"', ''));
  await page.evaluate(winGames, 1);
  expect(await page.evaluate(() => [localStorage.length, game.scores])).toEqual([0, []]);
});

test.each([
  [
    '<mine-sweeper time-limit="9" rules="classic" seed="1" opened first-click="safe" mines="5" cols="4" rows="3" level="hard"',
    'mines:game:{"level":"hard","rows":3,"cols":4,"mines":5,"firstClick":"safe","opened":true,"seed":1,"rules":"classic","timeLimit":9}',
  ],
  [
    '<mine-sweeper seed="1" opened board="*." first-click="any"',
    'mines:game:{"firstClick":"any","board":"*.","opened":true,"seed":1}',
  ],
  [
    '<fifteen-puzzle rules="classic" tiles="1 2 3/4 5 6/7 0 8" size="3"',
    'fifteen:game:{"size":3,"shuffle":false,"tiles":"1 2 3/4 5 6/7 0 8","rules":"classic"}',
  ],
  ['<fifteen-puzzle seed="2"', 'fifteen:game:{"shuffle":true,"seed":2}'],
])('%s> has the key under which it has always been stored', async (html, key) => {
  const page = await site.open(`${html} storage-key="a">`);
  const stored = await page.evaluate(() => Object.keys(localStorage));
  expect(stored.map((each) => each.replace(/}:.*/, '}'))).toEqual([`tilegames:a:${key}`]);
});

test('a game resumes after a reload, with its clock', async () => {
  const page = await site.open(KEPT);
  await tile(page, 5, 5).click();
  await page.waitForTimeout(300);
  const before = await stateOf(page);
  await page.reload();
  const after = await stateOf(page);
  expect(after.tiles).toEqual(before.tiles);
  expect(after.ms).toBeGreaterThanOrEqual(before.ms);
});

test('two tabs lose no score, and each level keeps its top ten', async () => {
  const first = await site.newPage();
  await first.goto(site.urlOf(QUICK));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await Promise.all([first, second].map((page) => page.evaluate(winGames, 4)));
  await expect.poll(() => first.evaluate(() => game.scores.length)).toBe(8);
  await first.evaluate(winGames, 5);
  const scores = await first.evaluate(() => game.scores);
  expect(scores).toMatchObject(Array(10).fill({ name: 'Ann', level: '4x4/1', ranked: true }));
  expect(await first.evaluate(() => Object.assign(game, { mines: 2 }).scores)).toEqual([]);
});

test('a ranked win shows its rank', async () => {
  const page = await site.open(QUICK);
  await page.evaluate(winGames, 1);
  await expect.poll(() => part(page, 'message').textContent()).toMatch(/Rank 1\.$/);
});

test.each([
  [
    'blocked',
    `Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })`,
  ],
  ['full', `Storage.prototype.setItem = () => { throw new Error('quota'); }`],
])('play goes on when storage is %s', async (_, script) => {
  const page = await site.open(`<script>${script}</script>${QUICK}`);
  expect(await page.evaluate(winGames, 2)).toBe('won');
});

test.each(['{', 'null', '[]', '{"version":1,"game":"mines"}', '{"version":99}'])(
  'play goes on when storage holds %s',
  async (junk) => {
    const page = await site.open(QUICK);
    await page.evaluate(winGames, 2);
    await page.evaluate((junk) => {
      game.newGame();
      for (const key of Object.keys(localStorage)) localStorage.setItem(key, junk);
    }, junk);
    await page.reload();
    expect([
      await page.evaluate(winGames, 1),
      await page.evaluate(() => game.scores.length),
    ]).toEqual(['won', 1]);
  },
);

test('a game keeps its clock when the level changes and changes back, and its pause over a reload', async () => {
  const page = await site.open(KEPT);
  await tile(page, 5, 5).click();
  await page.waitForTimeout(300);
  const ms = await page.evaluate(() =>
    ['beginner', 'hard'].map((level) => Object.assign(game, { level }).state.ms),
  );
  expect(ms[1]).toBeGreaterThanOrEqual(300);
  await part(page, 'pause').click();
  await page.reload();
  expect(await stateOf(page)).toMatchObject({ paused: true });
});

test('an idle tab does not write over what another has played since', async () => {
  const idle = await site.newPage();
  await idle.goto(site.urlOf(KEPT));
  await idle.evaluate(() => game.flag(0, 0));
  const busy = await idle.context().newPage();
  await busy.goto(idle.url());
  await busy.evaluate(() => game.flag(1, 1));
  await expect
    .poll(() => idle.evaluate(() => JSON.parse(Object.values(localStorage)[0]).moves.length))
    .toBe(2);
  await idle.reload();
  expect(await stateOf(idle)).toMatchObject({ minesLeft: 97 });
});
