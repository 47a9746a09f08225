import { describe, expect, test } from 'vitest';
import { testLongPress } from './any-browser/long-press.ts';
import { fingers, middleOf, movesOf, part, SMALL, stateOf, tile, useBrowser } from './pages.ts';

const site = useBrowser();
const open = (attributes = '', options) =>
  site.open(`<mine-sweeper ${SMALL} ${attributes}></mine-sweeper>`, options);

async function pointAt(page, row, col) {
  const { x, y } = await middleOf(tile(page, row, col));
  await page.mouse.move(x, y);
}

describe('the mouse', () => {
  const chords = {
    'a click on the number': [
      ['down', 'left'],
      ['up', 'left'],
    ],
    'the middle button': [
      ['down', 'middle'],
      ['up', 'middle'],
    ],
    'left, then right': [
      ['down', 'left'],
      ['down', 'right'],
      ['up', 'right'],
      ['up', 'left'],
    ],
    'right, then left': [
      ['down', 'right'],
      ['down', 'left'],
      ['up', 'left'],
      ['up', 'right'],
    ],
  };
  test.each(Object.entries(chords))('chords by %s', async (_, steps) => {
    const page = await open();
    await tile(page, 1, 1).click();
    await tile(page, 0, 0).click({ button: 'right' });
    await pointAt(page, 1, 1);
    for (const [way, button] of steps) {
      if (way === 'up' && (await movesOf(page)).length === 2)
        expect(await part(page, 'pressed').count()).toBe(7);
      await page.mouse[way]({ button });
    }
    expect(await movesOf(page)).toEqual(['reveal 1 1', 'flag 0 0', 'chord 1 1']);
  });

  test('both buttons on a concealed tile do nothing to it', async () => {
    const page = await open();
    await pointAt(page, 1, 1);
    for (const [way, button] of chords['left, then right']) await page.mouse[way]({ button });
    expect(await movesOf(page)).toEqual([]);
  });

  test('a press follows the mouse, and reveals the tile where it ends', async () => {
    const page = await open();
    const pressed = () => part(page, 'pressed').getAttribute('aria-label');
    const { x, y, width } = await tile(page, 1, 0).boundingBox();
    await page.mouse.move(x + width - 2, y + 9);
    await page.mouse.down();
    expect(await pressed()).toBe('Concealed, row 2, column 1');
    await page.mouse.move(x + width + 2, y + 9);
    expect(await pressed()).toBe('Concealed, row 2, column 2');
    await page.mouse.up();
    expect(await movesOf(page)).toEqual(['reveal 1 1']);
  });

  test('a press that ends off the board makes no move', async () => {
    const page = await open();
    await pointAt(page, 1, 1);
    await page.mouse.down();
    await page.mouse.move(600, 400);
    expect(await part(page, 'pressed').count()).toBe(0);
    await page.mouse.up();
    expect(await movesOf(page)).toEqual([]);
  });

  test.each([
    ['', ['flag', 'concealed', 'flag']],
    ['questions', ['flag', 'question', 'concealed']],
    ['questions rules="assignment"', ['flag', 'concealed', 'flag']],
  ])('with "%s", right clicks give %j', async (attributes, tiles) => {
    const page = await open(attributes);
    for (const expected of tiles) {
      await tile(page, 0, 0).click({ button: 'right' });
      expect((await stateOf(page)).tiles[0]).toBe(expected);
    }
  });

  test('a bad chord shows the mine that went off and the wrong flag', async () => {
    const page = await open();
    await tile(page, 1, 1).click();
    await tile(page, 0, 1).click({ button: 'right' });
    await tile(page, 1, 1).click();
    const names = await Promise.all(
      ['exploded', 'wrong-flag', 'mine'].map((name) => part(page, name).getAttribute('aria-label')),
    );
    expect(names).toEqual([
      'Exploded mine, row 1, column 1',
      'Wrong flag, row 1, column 2',
      'Mine, row 3, column 5',
    ]);
  });
});

describe('touch', () => {
  const TOUCH = { hasTouch: true, isMobile: true };

  test('a tap reveals, or with a switch on, flags or questions', async () => {
    const page = await open('questions', TOUCH);
    await tile(page, 1, 1).tap();
    await part(page, 'flag-mode').tap();
    await tile(page, 0, 0).tap();
    await part(page, 'question-mode').tap();
    await tile(page, 3, 3).tap();
    await expect.poll(() => movesOf(page)).toEqual(['reveal 1 1', 'flag 0 0', 'question 3 3']);
  });

  testLongPress(async (html) => {
    const page = await site.open(html, TOUCH);
    const touch = await fingers(page);
    const finger = {
      down: (point) => touch('touchStart', point),
      up: () => touch('touchEnd'),
      tap: ({ x, y }) => page.touchscreen.tap(x, y),
    };
    return { page, finger };
  });

  test('in flag mode a long press reveals, and a new game ends the mode', async () => {
    const page = await open('', TOUCH);
    const touch = await fingers(page);
    await part(page, 'flag-mode').tap();
    await touch('touchStart', await middleOf(tile(page, 1, 1)));
    await expect.poll(() => movesOf(page)).toEqual(['reveal 1 1']);
    await touch('touchEnd');
    await page.evaluate(() => game.newGame());
    expect(await part(page, 'flag-mode').getAttribute('aria-pressed')).toBe('false');
  });

  test.each(['scrolling', 'pinching'])('%s makes no move', async (kind) => {
    const page = await site.open('<mine-sweeper level="hard"></mine-sweeper>', {
      ...TOUCH,
      viewport: { width: 320, height: 600 },
    });
    const touch = await fingers(page);
    const { x, y } = await middleOf(tile(page, 5, 8));
    const at = (shift) => [
      { x: x - shift, y },
      ...(kind === 'pinching' ? [{ x: x + 40 + shift, y }] : []),
    ];
    await Promise.all([
      touch('touchStart', ...at(0)),
      ...[20, 40, 60].map((shift) => touch('touchMove', ...at(shift))),
    ]);
    await page.waitForTimeout(600);
    await touch('touchEnd');
    await page.waitForTimeout(100);
    expect(await movesOf(page)).toEqual([]);
    if (kind === 'scrolling')
      expect(await part(page, 'scroller').evaluate((box) => box.scrollLeft)).toBeGreaterThan(0);
  });
});

describe('the keyboard', () => {
  const focused = (page) =>
    page.evaluate(
      () => game.shadowRoot.activeElement?.ariaLabel ?? game.shadowRoot.activeElement?.textContent,
    );

  test('the grid is one tab stop, and its keys do not scroll the page', async () => {
    const page = await site.open(
      `<input><mine-sweeper ${SMALL}></mine-sweeper><pre>${'\n'.repeat(200)}</pre>`,
    );
    await page.keyboard.press('Tab');
    await page.keyboard.type('fun p');
    expect(await page.locator('input').inputValue()).toBe('fun p');
    const path = {
      Tab: 'Concealed, row 1, column 1',
      End: 'Concealed, row 1, column 5',
      ArrowDown: 'Concealed, row 2, column 5',
      PageDown: 'Concealed, row 4, column 5',
      ArrowRight: 'Concealed, row 4, column 5',
      Space: '1, row 4, column 5',
      'Control+f': '1, row 4, column 5',
      'Control+z': 'Concealed, row 4, column 5',
      'Control+Home': 'Concealed, row 1, column 1',
    };
    for (const [key, name] of Object.entries(path)) {
      await page.keyboard.press(key);
      expect(await focused(page), key).toBe(name);
    }
    await page.keyboard.press('Tab');
    expect([await focused(page), await page.evaluate(() => scrollY)]).toEqual(['Flag mode', 0]);
  });

  test('the focus survives a pause, which hides the board, and a new game', async () => {
    const page = await open();
    await tile(page, 1, 1).click();
    await page.keyboard.press('p');
    expect([await tile(page, 1, 1).isVisible(), await focused(page)]).toEqual([false, 'Resume']);
    await page.keyboard.press('Enter');
    expect(await focused(page)).toBe('1, row 2, column 2');
    await page.keyboard.press('Shift+N');
    expect(await focused(page)).toBe('Concealed, row 2, column 2');
  });

  test.each([
    [{ key: 'а', code: 'KeyF' }, ['flag 0 0']],
    [{ key: 'f', code: 'KeyY' }, ['flag 0 0']],
    [{ key: 'u', code: 'KeyF' }, []],
    [{ key: 'а', code: 'KeyF', ctrlKey: true }, []],
  ])('%j makes the moves %j', async (key, moves) => {
    const page = await open();
    await tile(page, 0, 0).dispatchEvent('keydown', key);
    expect(await movesOf(page)).toEqual(moves);
  });

  test.each(['click', 'focus'])('the keys play on after a %s on a button', async (act) => {
    const page = await open();
    await part(page, 'restart')[act]();
    for (const key of ['ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    expect(await movesOf(page)).toEqual(['reveal 1 1']);
  });

  test('moves are announced', async () => {
    const page = await open();
    const heard = () => page.getByRole('status').textContent();
    await tile(page, 3, 0).click();
    expect(await heard()).toBe('17 tiles revealed');
    await tile(page, 0, 0).click({ button: 'right' });
    expect(await heard()).toBe('Flag, row 1, column 1');
    await tile(page, 3, 4).click();
    await expect
      .poll(heard)
      .toMatch(/^You won! \d+ points in [\d.]+ s\. Not ranked\. The board was chosen\.$/);
  });
});

test("under the assignment's rules, each column's header is in that column", async () => {
  const page = await open('rules="assignment"');
  const roles = (await page.getByRole('row').last().ariaSnapshot()).match(/(?<= - )\w+/g);
  expect(roles).toEqual(['gridcell', ...Array(5).fill('columnheader')]);
});

test('the DOM is the same wherever the concealed mines are', async () => {
  const page = await site.open('<mine-sweeper first-click="any"></mine-sweeper>'.repeat(2));
  const [first, second] = await page.evaluate(() =>
    [...document.querySelectorAll('mine-sweeper')].map((each) => [
      each.outerHTML + each.shadowRoot.innerHTML,
      each.state,
      each.record.layout,
    ]),
  );
  expect(first.slice(0, 2)).toEqual(second.slice(0, 2));
  expect(first[2]).not.toEqual(second[2]);
});

test('a move on the largest board touches only the tile that changed', async () => {
  const page = await site.open('<mine-sweeper rows="100" cols="100" mines="2000"></mine-sweeper>');
  const touched = await page.evaluate(async () => {
    const cells = new Set();
    new MutationObserver((records) => records.forEach(({ target }) => cells.add(target))).observe(
      game.shadowRoot.querySelector('[role=grid]'),
      { subtree: true, attributes: true, childList: true, characterData: true },
    );
    game.flag(50, 50);
    await new Promise(requestAnimationFrame);
    return [...cells].map((cell) => cell.ariaLabel);
  });
  expect(touched).toEqual(['Flag, row 51, column 51']);
});

test('a move leaves the styles of the other tiles alone, once the solver has brought its own', async () => {
  const page = await site.open('<mine-sweeper level="hard" seed="3"></mine-sweeper>', {
    reducedMotion: 'reduce',
  });
  const drawn = () => page.evaluate(() => game.updateComplete.then(() => game.offsetHeight));
  await page.evaluate(() => game.reveal(8, 8) && game.hint());
  await drawn();
  await site.browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.evaluate(() => game.flag(0, 0));
  await drawn();
  const restyled = JSON.parse(await site.browser.stopTracing())
    .traceEvents.filter(({ name }) => name === 'UpdateLayoutTree')
    .reduce((sum, { args }) => sum + args.elementCount, 0);
  expect(restyled).toBeGreaterThan(0);
  expect(restyled).toBeLessThan(100);
});
