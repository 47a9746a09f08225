// The ending, the review and the standings.
import { describe, expect, test } from 'vitest';
import { messageOf, part, stateOf, tile, useBrowser, violations, winMines } from './pages.ts';

const site = useBrowser();
const said = (page) => expect.poll(() => messageOf(page));
const figuresOf = (page) =>
  part(page, 'figure').evaluateAll((all) =>
    Object.fromEntries(all.map(({ children }) => [...children].map((each) => each.textContent))),
  );
const GUESS = '<mine-sweeper board="..*o."><button slot="ending">Share</button></mine-sweeper>';
/** Its mine is in the middle. */
const CHOSEN =
  '<mine-sweeper rows="1" cols="3" mines="1" seed="1" first-click="any"><button slot="ending">Share</button></mine-sweeper>';
const KEPT = '<mine-sweeper level="intermediate" storage-key="a"></mine-sweeper>';

test('a win shows its figures, says why it is not ranked, and F2 plays again', async () => {
  const page = await site.open(CHOSEN);
  for (const col of [0, 2]) await tile(page, 0, col).click();
  await said(page).toMatch(/Not ranked\. The board was chosen\.$/);
  expect(await figuresOf(page)).toMatchObject({ '3BV': '2', Clicks: '2', Efficiency: '100%' });
  expect(await page.evaluate(() => events.at(-1))).toMatchObject({
    bbbv: 2,
    clicks: 2,
    efficiency: 1,
    unranked: ['seed'],
  });
  await page.keyboard.press('Enter');
  expect((await stateOf(page)).status).toBe('won');
  await page.keyboard.press('F2');
  expect(await stateOf(page)).toMatchObject({ status: 'playing', ms: 0 });
});

test("without the solver's file, the ending is plain, and has the page's buttons", async () => {
  const page = await site.newPage();
  await page.route('**/mines-solver.js', (route) => route.fulfill({ status: 404 }));
  await page.goto(site.urlOf(CHOSEN));
  expect(await page.getByText('Share').isVisible()).toBe(false);
  await page.evaluate(winMines);
  expect(await messageOf(page)).toMatch(/points in/);
  expect(await page.getByText('Share').isVisible()).toBe(true);
});

describe.each(['light', 'dark'])('in %s', (colorScheme) => {
  test('a review goes from guess to guess, with the odds, the safe tile and the sum', async () => {
    const page = await site.open(`<main><h1>Game</h1>${GUESS}</main>`, {
      colorScheme,
      reducedMotion: 'reduce',
    });
    await page.evaluate(
      () =>
        game.reveal(0, 1) &&
        game.undo() &&
        game.flag(0, 0) &&
        game.reveal(0, 4) &&
        game.reveal(0, 2),
    );
    await said(page).toMatch(/^That tile had to be a mine\. The outlined number proved it\./);
    expect(await violations(page)).toEqual([]);

    await part(page, 'review').click();
    await said(page).toMatch(/^A flag/);
    await page.keyboard.press('PageDown');
    await said(page).toMatch(/^A needless guess: .* was 50%\. The green tile was safe\.$/);
    await expect.poll(() => tile(page, 0, 4).getAttribute('data-odds')).toBe('50');
    expect(await part(page, 'review-panel').innerText()).toContain(
      '1 needless guess, 1 certain mine; your chance to get through was 0%.',
    );
    expect([await part(page, 'safe').count(), await violations(page)]).toEqual([1, []]);
    await page.keyboard.press('ArrowRight');
    await said(page).toMatch(/^A certain mine/);
    await page.keyboard.press('Escape');
    await part(page, 'play-again').waitFor();
    expect([(await stateOf(page)).status, await page.locator('[data-odds]').count()]).toEqual([
      'lost',
      0,
    ]);
  });
});

test.each([
  ['<mine-sweeper board=".*.">', () => game.reveal(0, 0) && game.reveal(0, 2), ['Time', 'Clicks']],
  ['<fifteen-puzzle tiles="1 2 3/4 5 6/7 0 8">', () => game.slide(8), ['Time', 'Moves', 'Moves/s']],
])('a win on %s has no points, no 3BV and no word of a rank', async (html, win, figures) => {
  const page = await site.open(html);
  await page.evaluate(win);
  await part(page, 'play-again').waitFor();
  expect(Object.keys(await figuresOf(page))).toEqual(figures);
  expect(await part(page, 'frame').textContent()).not.toMatch(/points|ranked/);
});

test('a review has no buttons if controls leaves it out', async () => {
  const page = await site.open('<mine-sweeper board=".*." controls="none"></mine-sweeper>');
  expect(await page.evaluate(() => game.reveal(0, 1) && game.seek(0))).toBe(true);
  expect(await page.locator('button, input').count()).toBe(0);
});

test('a loss by a chord blames the wrong flag', async () => {
  const page = await site.open('<mine-sweeper board="*./oo/oo"></mine-sweeper>');
  await page.evaluate(() => game.flag(0, 1) && game.chord(1, 0));
  await said(page).toMatch(/^The crossed-out flag beside the number was wrong/);
});

test('a finished record of Fifteen can be stepped through, and an unfinished one cannot', async () => {
  const page = await site.open('<fifteen-puzzle tiles="1 2 3/4 5 6/0 7 8"></fifteen-puzzle>');
  expect(await page.evaluate(() => game.slide(7) && game.seek(0))).toBe(false);
  const record = await page.evaluate(() => game.slide(8) && game.record);
  await page.reload();
  await page.evaluate((record) => void (game.record = record), record);
  await part(page, 'review').waitFor();
  expect(await figuresOf(page)).toMatchObject({ Moves: '2' });
  expect(await page.evaluate(() => game.seek(1))).toBe(true);
  expect(await stateOf(page)).toMatchObject({ moves: 1, tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8] });
  expect(await page.evaluate(() => [game.record, events])).toEqual([record, []]);
});

test('a hint is in sight in a low window, and only a screen reader gets coordinates', async () => {
  const page = await site.open(
    '<h1>A game</h1><mine-sweeper level="hard" seed="1"></mine-sweeper>',
    { viewport: { width: 1366, height: 650 } },
  );
  await tile(page, 2, 8).click();
  await page.evaluate(() => game.hint());
  const { y, height } = await part(page, 'message').boundingBox();
  expect(y + height).toBeLessThan(651);
  expect(await messageOf(page)).not.toContain('(');
  expect(await page.getByRole('status').textContent()).toMatch(/Outlined: \(\d+,\s\d+\)/);
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with motion set to %s, whether a flood moves is %s', async (reducedMotion, moves) => {
  const page = await site.open('<mine-sweeper></mine-sweeper>', { reducedMotion });
  const isMoving = () => game.reveal(4, 4) && game.shadowRoot.getAnimations().length > 0;
  expect(await page.evaluate(isMoving)).toBe(moves);
});

test('a name goes onto the last win, and no-guess games have standings of their own', async () => {
  const page = await site.open(KEPT);
  await page.evaluate(() => game.reveal(8, 8));
  await page.evaluate(winMines);
  await expect.poll(() => figuresOf(page)).toHaveProperty(['New best!']);
  expect(await page.evaluate(() => game.nameWin('Ann') && game.standings())).toMatchObject({
    played: 1,
    streak: 1,
    bestTimes: [{ name: 'Ann' }],
  });
  const noGuess = () => Object.assign(game, { firstClick: 'no-guess' }).standings();
  expect(await page.evaluate(noGuess)).toMatchObject({ played: 0, bestTimes: [] });
});

test('tidying storage changes no figure, no best time and no top score', async () => {
  const page = await site.open(KEPT);
  await page.evaluate(() => {
    // The slower a win, the more points it has, so the two tens have nothing in common.
    for (let n = 0; n < 150; n++) {
      const won = n % 30 !== 29;
      const date = new Date(2020, 0, 1 + n).toISOString();
      const score = {
        version: 1,
        game: 'mines',
        level: 'intermediate',
        name: '',
        won,
        ranked: won,
        ms: 1000 + n,
        score: (n + 50) % 100,
        date,
        id: `g${n}`,
      };
      localStorage.setItem(`tilegames:a:mines:score:g${n}`, JSON.stringify(score));
    }
  });
  const read = () => page.evaluate(async () => ({ ...(await game.standings()), top: game.scores }));
  const before = await read();
  await page.evaluate(
    () =>
      game.reveal(8, 8) &&
      game.reveal(game.record.layout.mines[0] >> 4, game.record.layout.mines[0] & 15),
  );
  await part(page, 'play-again').waitFor();
  expect(before).toMatchObject({ played: 150, won: 145, bestStreak: 29 });
  expect(await read()).toEqual({ ...before, played: 151 });
  expect(await page.evaluate(() => localStorage.length)).toBeLessThan(90);
});

test('a mine that bursts at the edge of the board gives it nothing to scroll', async () => {
  const page = await site.open('<mine-sweeper board="oo/.*" style="--tile-size: 150px">');
  const mostToScroll = await page.evaluate(async () => {
    game.reveal(1, 1);
    const root = game.shadowRoot;
    const icon = root.querySelector('[part~=exploded] i');
    const box = root.querySelector('[part=scroller]');
    const amounts = [];
    while (amounts.length === 0 || icon.getAnimations().length > 0) {
      await new Promise(requestAnimationFrame);
      if (icon.getAnimations().length > 0) amounts.push(box.scrollHeight - box.clientHeight);
    }
    return Math.max(...amounts);
  });
  expect(mostToScroll).toBe(0);
});
