import { minesweeperFrom } from '@tilegames/engine/mines';
import { analyze } from '@tilegames/engine/mines/solver';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../site/learn/lessons.ts';
import { messageOf, winMines } from './pages.ts';
import { useSite } from './visits.ts';

const { visit } = useSite();

/** Where a pattern is on a board: each of its signs, with the index of its tile. */
function find(pattern, game) {
  const { rows, cols } = game.setup;
  const fits = ({ sign, row, col }) => {
    if (row >= rows || col < 0 || col >= cols) return sign === '|';
    const tile = game.tile(row * cols + col);
    if (sign === '.') return typeof tile === 'number';
    return String(tile) === (sign === 'F' ? 'flag' : /[s*#]/.test(sign) ? 'concealed' : sign);
  };
  for (let top = 0; top < rows; top++) {
    for (let left = -1; left < cols; left++) {
      const signs = pattern
        .split('/')
        .flatMap((line, row) =>
          [...line].map((sign, col) => ({ sign, row: top + row, col: left + col })),
        );
      if (signs.every(fits))
        return signs
          .filter(({ sign }) => sign !== '|')
          .map(({ sign, row, col }) => ({ sign, index: row * cols + col }));
    }
  }
  throw new Error(`${pattern} is not on its board`);
}

describe.each(LESSONS)('the lesson $title', ({ pattern, board }) => {
  test('claims what the solver finds, from the pattern alone', () => {
    const game = minesweeperFrom(board);
    const { rows, cols, tiles } = game.position();
    const signs = find(pattern, game);
    const where = (wanted) =>
      signs.filter(({ sign }) => wanted.test(sign)).map(({ index }) => index);
    const claim = { safe: where(/s/), mined: where(/\*/) };

    // A flag has to be proved by the board. Then every way to fill the pattern's own tiles is tried.
    const found = analyze(game.position());
    expect(found.safe).toEqual(expect.arrayContaining(claim.safe));
    expect(found.mined).toEqual(expect.arrayContaining([...claim.mined, ...where(/F/)]));

    const open = where(/[s*#]/);
    const touch = (a, b) =>
      Math.abs((a % cols) - (b % cols)) < 2 &&
      Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) < 2;
    const concealed = [...Array(rows * cols).keys()].filter((index) => tiles[index] < 0);
    const nearClues = concealed.filter((index) => where(/\d/).some((clue) => touch(clue, index)));
    expect(nearClues).toEqual(where(/[s*#F]/));
    const ways = [...Array(2 ** open.length).keys()]
      .map((bits) => [...open.filter((_, n) => (bits >> n) & 1), ...where(/F/)])
      .filter((mines) =>
        where(/\d/).every(
          (clue) => mines.filter((mine) => touch(clue, mine)).length === tiles[clue],
        ),
      );
    expect({
      safe: open.filter((index) => ways.every((mines) => !mines.includes(index))),
      mined: open.filter((index) => ways.every((mines) => mines.includes(index))),
    }).toEqual(claim);
  });

  test('needs no guess', () => {
    const game = minesweeperFrom(board);
    const { cols } = game.setup;
    for (
      let safe;
      (safe = analyze(game.position()).safe[0]) !== undefined && game.status === 'playing';
    )
      game.reveal(Math.floor(safe / cols), safe % cols);
    expect(game.status).toBe('won');
  });
});

test('each lesson leads to the next, and the last to the daily board', async () => {
  const page = await visit('learn.html');
  for (const { title } of LESSONS) {
    await page.getByRole('heading', { name: title, exact: true }).waitFor();
    await page.locator('mine-sweeper:focus-within').waitFor();
    await page.evaluate(winMines);
    await expect.poll(async () => (await messageOf(page)).trim()).toBe('Solved!');
    await page.locator('.next a').click();
  }
  await page.waitForURL(/daily\.html$/);
});
