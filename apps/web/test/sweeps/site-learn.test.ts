import { Minesweeper, minesweeperFrom } from '@tilegames/engine/mines';
import { analyze } from '@tilegames/engine/mines/solver';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../site/learn/lessons.ts';
import { prove } from '../../site/learn/patterns.ts';
import { winMines } from '../pages.ts';
import { useSite } from '../visits.ts';

const { visit, urlOf } = useSite();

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

describe.each(LESSONS)('the lesson $title', (lesson) => {
  const { pattern, board } = lesson;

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

  test('is solved by what has been taught, and not without a pattern', () => {
    const taught = LESSONS.slice(0, LESSONS.indexOf(lesson) + 1);
    const game = minesweeperFrom(board);
    const first = [...prove(game.position(), taught).values()];
    expect(first.map((proof) => proof.lesson)).toContain(lesson);
    if (lesson.flagsToFind) {
      expect(first.map(({ isMine }) => isMine)).toEqual(Array(lesson.flagsToFind).fill(true));
      return;
    }
    // 1-2-1 and 1-2-2-1 are short cuts: 1-2 alone finds the same.
    const isShortCut = /^1-2-/.test(lesson.id);
    expect(playBy(isShortCut ? taught.slice(0, 2) : taught.slice(0, -1), game)).toBe('playing');
    expect(playBy(taught, game)).toBe('won');
  });
});

/** Reveals what these lessons prove safe, until they prove no more, and gives the status. */
function playBy(taught, game) {
  const { cols } = game.setup;
  while (game.status === 'playing') {
    const safe = [...prove(game.position(), taught)].filter(([, { isMine }]) => !isMine);
    if (safe.length === 0) break;
    for (const [index] of safe) game.reveal(Math.floor(index / cols), index % cols);
  }
  return game.status;
}

test('no two lessons have the same row of mines to work out', () => {
  expect(new Set(LESSONS.map(({ board }) => board.split('/')[2])).size).toBe(LESSONS.length);
});

test('whatever the patterns prove, the solver proves too', () => {
  const used = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const game = new Minesweeper({ rows: 9, cols: 9, mineCount: 16, seed });
    game.reveal(4, 4);
    const { safe, mined } = analyze(game.position());
    for (const [index, { isMine, lesson }] of prove(game.position(), LESSONS)) {
      expect(isMine ? mined : safe).toContain(index);
      used.add(lesson.id);
    }
  }
  expect([...used]).toEqual(expect.arrayContaining(['corner', 'full', '1-1', '1-2', 'subtract']));
});

test('each move is answered, each lesson leads to the next, and what is solved is remembered', async () => {
  const page = await visit('learn.html');
  const answer = () => page.locator('.answer b').textContent();
  const play = async (action, ...place) => {
    await page.evaluate(([action, place]) => game[action](...place), [action, place]);
    return answer();
  };
  const place = await page.locator('.stage > mine-sweeper').boundingBox();
  expect(await page.locator('.pattern [part~=tile]').count()).toBe(9);
  expect([
    await play('flag', 0, 0),
    await play('undo'),
    await play('reveal', 1, 3),
    await play('undo'),
    await play('flag', 1, 3),
    await play('reveal', 0, 7),
    await play('undo'),
    await play('flag', 2, 1),
    await play('flag', 3, 6),
  ]).toEqual(
    [
      'No pattern so far proves a mine there',
      'Flag the 3 mines',
      'That was a mine. Press Undo',
      'Flag the 3 mines',
      'Right: a number beside it has no other place',
      'That was safe, but no pattern so far proves it',
      'Flag the 3 mines',
      'Right',
      'Solved!',
    ].map((text) => expect.stringContaining(text)),
  );
  expect((await page.locator('.stage > mine-sweeper').boundingBox()).y).toBe(place.y);

  await page.goto(urlOf('learn.html'));
  expect(await page.getByRole('img', { name: 'solved' }).count()).toBe(1);
  expect([await play('flag', 2, 1), await play('undo'), await play('chord', 3, 2)]).toEqual([
    'That tile is safe. Take the flag off again.',
    'Find the pattern on the board, and reveal every safe tile.',
    'Right: a number beside it already has all its mines.',
  ]);
  for (const { title } of LESSONS.slice(1)) {
    await page.getByRole('heading', { name: title, exact: true }).waitFor();
    await page.locator('mine-sweeper:focus-within').waitFor();
    await page.evaluate(winMines);
    expect(await answer()).toBe('Solved!');
    await page.evaluate(() => document.querySelector('.answer a').click());
  }
  await page.waitForURL(/daily\.html$/);
});
