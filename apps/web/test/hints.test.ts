// How a hint of Minesweeper is drawn and worded, and how long it stays.
import { expect, test } from 'vitest';
import { messageOf, part, useBrowser } from './pages.ts';

const site = useBrowser();

async function hintOn(board) {
  const page = await site.open(`<mine-sweeper board="${board}"></mine-sweeper>`);
  await page.evaluate(() => game.hint());
  return page;
}

const placesOf = (locator) =>
  locator.evaluateAll((all) =>
    all.map(({ dataset: { letter = '', row, col } }) => `${letter}${row}${col}`),
  );

test('two numbers get letters, and the tiles that they share a shade, which the words use', async () => {
  const page = await hintOn('...../.*..*/ooooo');
  expect(await messageOf(page)).toBe(
    'A needs 1 mine, and has only the 2 shaded tiles left. B touches them too and needs just 1 mine, so it has none elsewhere. The green tile is safe: reveal it.',
  );
  expect([await placesOf(part(page, 'clue')), await placesOf(part(page, 'shared'))]).toEqual([
    ['A20', 'B21'],
    ['10', '11'],
  ]);
  expect(await page.getByRole('status').textContent()).toMatch(/A is \(3,\s1\), and B .* Shaded: /);
});

test('a hint stays until all of its tiles are played', async () => {
  const page = await hintOn('*.*.*/..Foo/ooooo');
  const after = async (action, row, col) => {
    await page.evaluate(([action, ...place]) => game[action](...place), [action, row, col]);
    return [await placesOf(part(page, 'safe')), await messageOf(page)];
  };
  expect([await after('question', 0, 0), await after('reveal', 1, 0)]).toEqual([
    [['10', '11'], expect.stringMatching(/reveal them\.$/)],
    [['11'], expect.stringMatching(/reveal it\.$/)],
  ]);
  expect(await after('reveal', 1, 1)).toEqual([[], '']);
});

test('a player who sets no flags wins by hints alone', async () => {
  const page = await site.open(
    '<mine-sweeper seed="3" first-click="no-guess" opened></mine-sweeper>',
  );
  await part(page, 'revealed').first().waitFor();
  const hints = await page.evaluate(async () => {
    const said = [];
    while (game.state.status === 'playing' && said.length < 80) {
      await game.hint();
      said.push(game.shadowRoot.querySelector('[part=message]').textContent);
      for (const { dataset } of game.shadowRoot.querySelectorAll('[part~=safe]'))
        game.reveal(Number(dataset.row), Number(dataset.col));
    }
    return said;
  });
  expect(await page.evaluate(() => game.state.status)).toBe('won');
  expect(hints.filter((hint) => /flag (it|them)/.test(hint)).length).toBe(1);
  expect(hints.at(-1)).toMatch(/^The numbers prove that the dashed red tile/);
});

test('a needless guess on several tiles speaks of several', async () => {
  const page = await site.open('<mine-sweeper board="*../.o./.../oo./oo*"></mine-sweeper>');
  await page.evaluate(() => game.flag(0, 0) && game.chord(1, 1));
  await page.evaluate(() => (game.reveal(4, 2), game.seek(1)));
  expect(await messageOf(page)).toContain('among the dotted tiles');
});
