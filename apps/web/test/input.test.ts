// What lies between a player and a move: `game-intent`, `keys` and `tap-number`.
import { describe, expect, test } from 'vitest';
import { errorsOf, intentsOf, messageOf, movesOf, part, SMALL, tile, useBrowser } from './pages.ts';

const site = useBrowser();
const mines = (attributes = '') =>
  site.open(`<mine-sweeper ${SMALL} ${attributes}></mine-sweeper>`);
const sourcesOf = (page) => page.evaluate(() => events.flatMap(({ source }) => source ?? []));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

describe('game-intent', () => {
  test.each([
    ['mine-sweeper', SMALL, () => game.flag(3, 3), 'f', ['reveal 2 0', 'flag 2 0', 'undo']],
    [
      'fifteen-puzzle',
      'size="3"',
      () => game.slide(1),
      'ArrowDown',
      ['slide 2', 'slide 4', 'undo'],
    ],
  ])(
    "stops a player's moves in <%s>, and not a script's",
    async (tag, attributes, move, key, intents) => {
      const page = await site.open(`<${tag} ${attributes}></${tag}>`);
      await page.evaluate(() =>
        game.addEventListener('game-intent', (event) => event.preventDefault()),
      );
      await page.evaluate(move);
      await tile(page, 2, 0).click();
      await press(page, key, 'u');
      expect([await intentsOf(page), await sourcesOf(page)]).toEqual([intents, ['script']]);
    },
  );

  test('comes once for a first click that waits for its board, which is then the player’s move', async () => {
    const page = await site.open('<mine-sweeper first-click="no-guess"></mine-sweeper>');
    await tile(page, 4, 4).click();
    await expect.poll(() => sourcesOf(page)).toEqual(['player']);
    expect(await intentsOf(page)).toEqual(['reveal 4 4']);
  });
});

test("a move's source is the solver, or another tab", async () => {
  const page = await site.open('<fifteen-puzzle tiles="1 2 3/4 5 6/7 0 8"></fifteen-puzzle>');
  await page.evaluate(() => game.solve());
  expect(await sourcesOf(page)).toEqual(['solver']);

  const first = await site.newPage();
  await first.goto(site.urlOf('<fifteen-puzzle size="3" storage-key="a"></fifteen-puzzle>'));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.evaluate(() => game.slide(1));
  await expect.poll(() => movesOf(first)).toEqual(['slide 1']);
  await second.evaluate(() => game.undo());
  await expect.poll(() => movesOf(first)).toEqual(['slide 1', 'undo']);
  expect(await sourcesOf(first)).toEqual(['tab', 'tab']);
});

describe('keys', () => {
  test('replace the usual ones, and are taken from the action that had them', async () => {
    const page = await mines(
      `keys='{"flag": ["h", " "], "right": "d", "undo": "Shift+Backspace"}'`,
    );
    await page.evaluate(() => game.focus());
    await press(page, 'f', 'h', 'ArrowRight', 'd', 'Space', 'u', 'Shift+Backspace');
    expect(await movesOf(page)).toEqual(['flag 0 0', 'flag 0 1', 'undo']);
    expect(await part(page, 'hint').getAttribute('title')).toBe('Hint');
    expect(await part(page, 'undo').getAttribute('aria-keyshortcuts')).toBe('Shift+Backspace');
    expect(await part(page, 'board').getAttribute('aria-description')).toContain('H flags');
  });

  test('a letter acts under the mouse if that moved last, and else on the cursor', async () => {
    const page = await mines();
    await page.evaluate(() => game.focus());
    await tile(page, 2, 3).hover();
    await press(page, 'f', 'ArrowRight', 'f');
    await tile(page, 3, 3).hover();
    await press(page, 'q', 'Enter');
    await page.mouse.move(600, 400);
    await press(page, 'f');
    expect(await movesOf(page)).toEqual(['flag 2 3', 'flag 0 1', 'question 3 3', 'flag 0 1']);
  });

  test('that the element uses do not reach the page, down or up, and others do', async () => {
    const page = await site.open('<div><mine-sweeper board=".*./ooo"></mine-sweeper></div>');
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ['keydown', 'keypress', 'keyup'])
        game.parentNode.addEventListener(type, ({ key }) => heard.push(`${type} ${key}`));
      game.focus();
    });
    await press(page, 'Space', 'Escape', 'ArrowRight', 'Space');
    await part(page, 'review').press('Space');
    await part(page, 'timeline').press('ArrowRight');
    await press(page, 'PageDown', 'End', 'Escape');
    await part(page, 'play-again').waitFor();
    expect(await page.evaluate(() => heard)).toEqual(['keydown Escape', 'keyup Escape']);
  });
});

test.each([
  ['', ['chord 1 2']],
  ['reveal', ['chord 1 2']],
  ['flag', ['flag 0 0']],
  ['BOTH', ['flag 0 0', 'chord 1 2']],
  ['none', []],
])('tap-number="%s" gives %j', async (value, moves) => {
  const page = await site.open(
    `<mine-sweeper board="*oF./oooo" tap-number="${value}"></mine-sweeper>`,
  );
  for (const col of [0, 2]) await tile(page, 1, col).click();
  expect(await movesOf(page)).toEqual(moves);
});

test.each([
  ['tap-number="chord"', 'tap-number takes reveal, flag, both, none, not "chord"'],
  [`keys='{"jump": "J"}'`, 'not "jump"'],
  [`keys='{"flag": 7}'`, 'for flag, not "7"'],
  ['keys="{oops"', 'keys must be a JSON object'],
])('%s is an error, and the game goes on with the usual keys', async (attributes, message) => {
  const page = await mines(attributes);
  expect([await messageOf(page), (await errorsOf(page)).length]).toEqual([
    expect.stringContaining(message),
    1,
  ]);
  await tile(page, 0, 0).press('f');
  expect(await movesOf(page)).toEqual(['flag 0 0']);
});
