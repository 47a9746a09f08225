import { describe, expect, test } from 'vitest';
import {
  errorsOf,
  messageOf,
  movesOf,
  part,
  stateOf,
  tile,
  useBrowser,
  violations,
} from './pages.ts';

const site = useBrowser();
const open = (attributes, children = '') =>
  site.open(`<main><h1>Game</h1><mine-sweeper ${attributes}>${children}</mine-sweeper></main>`);
const X = 'concealed';

describe('a position', () => {
  test('is shown as written, with no clock, and takes flags but no reveal', async () => {
    const page = await open('position="#?F#\r\n  1121" storage-key="a"');
    expect(await page.locator('[part=timer], [part=counter], [part~=undo]').count()).toBe(0);
    await tile(page, 0, 3).click();
    await tile(page, 0, 0).click({ button: 'right' });
    expect([await movesOf(page), (await stateOf(page)).tiles]).toEqual([
      ['flag 0 0'],
      ['flag', 'question', 'flag', X, 1, 1, 2, 1],
    ]);
    const rest = () => [game.newGame(), game.reveal(0, 3), game.record, localStorage.length];
    expect(await page.evaluate(rest)).toEqual([undefined, false, undefined, 0]);
  });

  test('without its mines, gives what is certain, and says that chances need them', async () => {
    const page = await open('position="##F#/11##" odds');
    await part(page, 'legend').getByText('Other chances need the number of mines.').waitFor();
    expect(await page.locator('[data-odds]').count()).toBe(2);
    expect(await page.evaluate(() => game.analyze())).toMatchObject({
      safe: [2, 6],
      needsTotal: true,
    });
    await page.evaluate(() => game.hint());
    expect(await messageOf(page)).toMatch(/flag .* is wrong/);
    await page.evaluate(() => Object.assign(game, { position: '##/1#' }).hint());
    expect(await messageOf(page)).toMatch(/A guess needs the number of mines\.$/);
  });

  test('with its mines, has a counter and odds', async () => {
    const page = await open('position="####/11##" mines="2" odds');
    await expect.poll(() => tile(page, 0, 0).getAttribute('data-odds')).toBe('50');
    expect(await part(page, 'counter').textContent()).toBe('2');
  });

  test.each([
    ['position="##/12"', /Look at row 2, column 1\.$/, [2, 3]],
    ['position="#0/00" mines="1"', /Look at row \d, column \d\.$/, [expect.any(Number)]],
  ])('%s is reported once, with a tile to look at', async (attributes, message, clues) => {
    const page = await open(attributes);
    await page.evaluate(() => game.hint());
    expect(await errorsOf(page)).toMatchObject([
      { code: 'impossible-position', message: expect.stringMatching(message), clues },
    ]);
    expect(await part(page, 'clue').count()).toBe(clues.length);
    expect(await page.evaluate(() => game.analyze().catch(({ clues }) => clues))).toEqual(clues);
  });

  test('with a bad sign is an error until it is mended, and without it a game comes back', async () => {
    const page = await open('position="#f/11"');
    expect(await messageOf(page)).toContain('row 1, column 2 must be 0 to 8, #, F or ?, not "f"');
    await page.evaluate(() => (game.position = '#F/11'));
    expect([await messageOf(page), await part(page, 'flag').count()]).toEqual(['', 1]);
    await page.evaluate(() => game.removeAttribute('position'));
    expect(await page.evaluate(() => game.reveal(8, 8))).toBe(true);
  });
});

test('a hint and an analysis may be asked for as soon as a position is set', async () => {
  const page = await site.open('');
  const { mined } = await page.evaluate(async () => {
    const made = Object.assign(document.createElement('mine-sweeper'), { position: '#1' });
    document.body.append(made);
    return (await Promise.all([made.analyze(), made.hint()]))[0];
  });
  expect([mined, await part(page, 'mined').count()]).toEqual([[0], 1]);
});

test('analyze() on a game counts as a hint', async () => {
  const page = await open('board="*../ooo"');
  const [analysis, assists] = await page.evaluate(async () => [
    await game.analyze(),
    game.record.assists,
  ]);
  expect([analysis.safe, analysis.mined, assists]).toEqual([[1, 2], [0], ['seed', 'hint']]);
});

describe('a tile', () => {
  test('is a part, and has a slot only while the page fills it', async () => {
    const page = await open(
      'seed="1"',
      '<style>::part(r2-c3){opacity:0.5}</style><b slot="r0-c1">A</b>',
    );
    const slots = () =>
      part(page, 'board')
        .locator('slot')
        .evaluateAll((all) => all.map(({ name }) => name));
    expect(await tile(page, 2, 3).evaluate((cell) => getComputedStyle(cell).opacity)).toBe('0.5');
    await page.getByText('A', { exact: true }).click({ button: 'right', force: true });
    await page.evaluate(() => game.flag(0, 1) && game.newGame());
    expect([await movesOf(page), await slots()]).toEqual([['flag 0 1', 'flag 0 1'], ['r0-c1']]);
    expect(await page.getByRole('gridcell', { name: 'Concealed, row 1, column 2 A' }).count()).toBe(
      1,
    );
    expect(await violations(page)).toEqual([]);
    await page.evaluate(() => (game.querySelector('b').slot = 'r0-c9'));
    expect(await slots()).toEqual([]);
  });

  test.each([
    ['turned', 'mine-sweeper', 'fit level="hard" style="width:300px;height:600px"'],
    ['scrolled', 'mine-sweeper', 'level="hard" style="width:300px"'],
    ['numbered', 'fifteen-puzzle', 'size="9"'],
  ])('keeps what is slotted over it on a %s board', async (_, tag, attributes) => {
    const page = await site.open(`<${tag} ${attributes}><i slot="r2-c8">A</i></${tag}>`);
    const offset = await tile(page, 2, 8).evaluate((cell) => {
      cell.scrollIntoView({ inline: 'start' });
      const [a, b] = [cell, game.firstChild].map((each) => each.getBoundingClientRect());
      return Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom);
    });
    expect(offset).toBeLessThan(2);
  });
});

test('coordinates label the board, and come and go without a new game', async () => {
  const page = await open('board="*../ooo" coordinates');
  expect(await part(page, 'label').allTextContents()).toEqual(['1', '2', '', '1', '2', '3']);
  await page.evaluate(() => game.flag(0, 0) && (game.coordinates = false));
  expect([await part(page, 'label').count(), await part(page, 'flag').count()]).toEqual([0, 1]);
});
