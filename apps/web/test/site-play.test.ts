import { expect, test } from 'vitest';
import { movesOf, part, stateOf, tile, violations, winMines } from './pages.ts';
import { figuresOf, press, tilesOf, touchMine, useSite } from './visits.ts';

const { visit, otherTab } = useSite();

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const namesOf = (page) => page.locator('.times tbody td:nth-child(3)').allTextContents();

async function win(page) {
  await tile(page, 4, 4).click();
  await page.waitForFunction(() => game.record.layout);
  await page.evaluate(winMines);
}

test('the whole game is in sight, and fills the window', async () => {
  const page = await visit('index.html');
  await press(page, 'Hard');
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
          fills: frame.width * frame.height > 0.65 * width * height,
        };
      })
      .toEqual({ isInSight: true, isFirst: true, fills: true });
  }
});

test.each([
  { width: 1366, height: 650 },
  { width: 1280, height: 720 },
])('at $width by $height, the ending comes beside the board, which stays put', async (viewport) => {
  const page = await visit('index.html', { viewport });
  await tile(page, 4, 4).click();
  const before = await part(page, 'board').boundingBox();
  await page.evaluate(winMines);
  const ending = await part(page, 'ending').boundingBox();
  expect([
    await part(page, 'board').boundingBox(),
    ending.x + ending.width < viewport.width,
  ]).toEqual([before, true]);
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
  expect(await violations(page)).toEqual([]);
  await press(page, 'Hard');
  expect([(await stateOf(page)).cols, await page.locator('.choices').isVisible()]).toEqual([
    30,
    false,
  ]);
  await press(page, 'How to play');
  expect(await page.getByRole('dialog').innerText()).toMatch(/Flag a mine\s+Long press/);
  expect(await violations(page)).toEqual([]);
});

test('bad custom fields get a message, and leave the game as it is', async () => {
  const page = await visit('index.html');
  await press(page, 'Custom');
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
    [['5', '5', '2000'], 'That is too many: 5×5 has room for 16 mines.'],
  ])
    expect(await send(fields)).toBe(message);
  expect(await tilesOf(page)).toEqual(before);

  expect(await send([' 5', '6', '7'])).toBe('');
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
