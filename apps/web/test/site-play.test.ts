import { expect, test } from 'vitest';
import { movesOf, part, stateOf, tile, winMines } from './pages.ts';
import {
  begin,
  placesThroughGame,
  figuresOf,
  press,
  tilesOf,
  touchMine,
  useSite,
} from './visits.ts';

const { visit, otherTab } = useSite();

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const namesOf = (page) => page.locator('.times tbody td:nth-child(3)').allTextContents();

async function win(page) {
  await tile(page, 4, 4).click();
  await page.waitForFunction(() => game.record.layout);
  await page.evaluate(winMines);
}

test('odds, a hint, the ending and the review move no tile', async () => {
  const page = await visit('index.html');
  await page.evaluate(begin);
  const places = await placesThroughGame(page);
  expect(places).toEqual(places.map(() => places[0]));
});

test('the keys play the board on load, and after each choice', async () => {
  const page = await visit('index.html');
  const flagNext = async () => {
    await page.locator('mine-sweeper:focus-within').waitFor();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('f');
  };
  await flagNext();
  await press(page, 'Intermediate');
  await flagNext();
  await page.getByLabel('No guessing').check();
  await flagNext();
  await press(page, 'Fifteen');
  await page.getByLabel('Shuffle').uncheck();
  await page.keyboard.press('ArrowRight');
  expect(await movesOf(page)).toEqual(['flag 0 1', 'flag 0 1', 'flag 0 1', 'slide 2']);
});

test('on a phone, buttons show their names, the choices fold away, and the help covers touch', async () => {
  const page = await visit('index.html', PHONE);
  expect((await part(page, 'caption').allInnerTexts()).join()).toBe(
    'Flag,Odds,Hint,Undo,Pause,Restart,New game',
  );

  await press(page, 'Minesweeper Beginner');
  await press(page, 'Hard');
  expect([(await stateOf(page)).cols, await page.locator('.choices').isVisible()]).toEqual([
    30,
    false,
  ]);
  await press(page, 'How to play');
  expect(await page.getByRole('dialog').innerText()).toMatch(/Flag a mine\s+Long press/);
});

test('bad custom fields get a message, and leave the game as it is', async () => {
  const page = await visit('index.html');
  await page.getByRole('button', { name: 'Custom' }).press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.name)).toBe('rows');
  await tile(page, 0, 0).click();
  const before = await tilesOf(page);
  const send = async (fields) => {
    for (const [n, name] of ['Rows', 'Columns', 'Mines'].entries())
      await page.getByLabel(name, { exact: true }).fill(fields[n]);
    await page.keyboard.press('Enter');
    return page.locator('.custom output').textContent();
  };
  for (const [fields, message] of [
    [['', '9', '9'], 'Rows must be a whole number from 1 to 100.'],
    [['9', '-4', '9'], 'Columns must be a whole number from 1 to 100.'],
    [['101', '9', '9'], 'Rows must be a whole number from 1 to 100.'],
    [['9', '9', '2.5'], 'Mines must be a whole number, 0 or more.'],
    [['5', '5', '20'], 'That is too many: 5×5 has room for 16 mines.'],
    [['2', '5', '9'], 'That is too many: 2×5 has room for 4 mines.'],
    [['1', '4', '3'], 'That is too many: 1×4 has room for 1 mine.'],
    [['5', '5', '2000'], 'That is too many: 5×5 has room for 16 mines.'],
  ])
    expect(await send(fields)).toBe(message);
  expect(await tilesOf(page)).toEqual(before);

  expect(await send([' 005', '6', '7'])).toBe('');
  expect(await page.locator('h2 small').textContent()).toBe('5×6, 7 mines');
  await page.reload();
  expect(await stateOf(page)).toMatchObject({ rows: 5, cols: 6, minesLeft: 7 });
});

test('wins, losses and streaks are counted, with no-guess games apart', async () => {
  const page = await visit('index.html');
  const standings = async () => [await figuresOf(page), await namesOf(page)];
  await win(page);
  await page.evaluate(() => game.newGame());
  await win(page);
  await page.evaluate(() => game.newGame());
  await tile(page, 4, 4).click();
  await page.evaluate(touchMine);
  await expect.poll(standings).toEqual([
    [3, 2, 0, 2],
    ['You', 'You'],
  ]);

  await page.getByLabel('No guessing').check();
  await expect.poll(standings).toEqual([[0, 0, 0, 0], []]);
  await win(page);
  await page.reload();
  await expect.poll(standings).toEqual([[1, 1, 1, 1], ['You']]);
});

test('a name typed after a win goes onto that win, as text, in every tab', async () => {
  const page = await visit('index.html');
  const other = await otherTab(page, 'index.html');
  await win(page);
  await page.getByLabel('Your name').fill('<i>Ann</i>');
  for (const each of [page, other]) await expect.poll(() => namesOf(each)).toEqual(['<i>Ann</i>']);

  await page.evaluate(() => game.newGame());
  await page.getByLabel('Your name').fill('Bob');
  await press(other, 'Beginner');
  await page.reload();
  expect(await page.getByLabel('Your name').inputValue()).toBe('Bob');
  await expect.poll(() => namesOf(page)).toEqual(['<i>Ann</i>']);
});

test('a win after an undo or a restart counts as won, and the loss before it stays', async () => {
  const page = await visit('index.html');
  await page.evaluate(begin);
  await page.evaluate(() => game.undo());
  await page.evaluate(touchMine);
  await page.evaluate(() => game.undo());
  await page.evaluate(winMines);
  await expect.poll(() => figuresOf(page)).toEqual([2, 1, 0, 0]);
  await page.evaluate(() => game.restart());
  await page.evaluate(winMines);
  await expect.poll(() => figuresOf(page)).toEqual([3, 2, 0, 0]);
});

test('a game that its first click wins has no rate', async () => {
  const page = await visit('index.html');
  await page.evaluate(() => Object.assign(game, { mines: 0 }).reveal(0, 0));
  expect(await part(page, 'figure').filter({ hasText: '3BV/s' }).innerText()).toContain('–');
});

test("in Fifteen's review, the keys stay with the review after a click on one of its buttons", async () => {
  const page = await visit('index.html');
  await press(page, 'Fifteen');
  await page.evaluate(() => {
    game.tiles = '1 2 3/4 0 6/7 5 8';
    return game.slide(5) && game.slide(8) && game.seek(0);
  });
  await press(page, 'Next move');
  await page.keyboard.press('ArrowLeft');
  expect((await stateOf(page)).moves).toBe(0);
  await page.keyboard.press('Enter');
  expect([(await stateOf(page)).moves, await part(page, 'review-panel').count()]).toEqual([1, 1]);
});
