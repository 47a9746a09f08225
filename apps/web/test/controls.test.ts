import { describe, expect, test } from 'vitest';
import { messageOf, movesOf, part, SMALL, stateOf, tile, useBrowser } from './pages.ts';

const site = useBrowser();
const mines = (attributes) => site.open(`<mine-sweeper ${SMALL} ${attributes}></mine-sweeper>`);
const buttonsOf = (page) =>
  part(page, 'button').evaluateAll((all) => all.map((button) => button.part[1]));

async function press(page, ...keys) {
  await page.evaluate(() => game.focus());
  for (const key of keys) await page.keyboard.press(key);
}

describe('controls', () => {
  test.each([
    ['hint undo', ['hint', 'undo']],
    [' Undo,\tquestion-mode ', ['question-mode', 'undo']],
    ['resume', ['pause']],
    ['none', []],
    ['', ['flag-mode', 'odds', 'hint', 'undo', 'pause', 'restart', 'new-game']],
  ])('"%s" offers %j', async (controls, buttons) => {
    expect(await buttonsOf(await mines(`controls="${controls}"`))).toEqual(buttons);
  });

  test('a button that is left out has no key, but its method works', async () => {
    const page = await mines('controls="none"');
    await tile(page, 1, 1).click();
    const { tiles } = await stateOf(page);
    await press(page, 'Shift+N', 'Shift+R', 'u', 'Control+z', 'p', 'h', 'o');
    expect(await stateOf(page)).toMatchObject({ tiles, paused: false });
    expect(await page.evaluate(() => [game.odds, game.record.assists, game.undo()])).toEqual([
      false,
      ['seed'],
      true,
    ]);
  });

  test('an unknown name is an error until it is mended, and the game goes on', async () => {
    const page = await mines('controls="hint redo"');
    expect(await messageOf(page)).toMatch(/^Error: controls takes flag-mode, .*, not "redo"$/);
    expect(await page.evaluate(() => events)).toMatchObject([{ type: 'game-error' }]);
    await page.evaluate(() => (game.controls = 'hint'));
    expect([await messageOf(page), await buttonsOf(page)]).toEqual(['', ['hint']]);
  });
});

test.each([
  ['mine-sweeper', SMALL, () => game.reveal(1, 1)],
  ['fifteen-puzzle', 'size="3"', () => game.slide(1)],
])('a readonly <%s> takes moves only from its methods', async (tag, attributes, move) => {
  const page = await site.open(`<${tag} ${attributes} readonly></${tag}>`);
  expect(await page.evaluate(move)).toBe(true);
  const { tiles } = await stateOf(page);
  for (const button of ['left', 'right']) await tile(page, 2, 2).click({ button });
  await press(page, 'ArrowLeft', 'ArrowUp', 'Enter', 'f', 'q', 'u', 's', 'Shift+R', 'Shift+N');
  for (const name of ['undo', 'restart']) await part(page, name).click({ force: true });
  expect([(await movesOf(page)).length, (await stateOf(page)).tiles]).toEqual([1, tiles]);
  await page.evaluate(() => (game.readonly = false));
  await part(page, 'undo').click();
  expect((await movesOf(page)).at(-1)).toBe('undo');
});

test('a field in the status slot keeps its keys', async () => {
  const page = await site.open('<mine-sweeper><input slot="status"></mine-sweeper>');
  await page.locator('input').pressSequentially('hop f');
  expect([await page.locator('input').inputValue(), await movesOf(page)]).toEqual(['hop f', []]);
});
