import { Minesweeper } from '@tilegames/engine/mines';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aligned, DRESSES, GRIDS, LABELS, SURROUNDINGS, TABLES } from '../dresses.ts';
import { readMinesBoard, Unreadable } from '../../src/mines/index.ts';

const RUNS = { seed: 20261225, numRuns: 800 };
const read = (text, mineCount, signs) => readMinesBoard(text, { mineCount, signs });
const nameIn = (table) => fc.constantFrom(...Object.keys(table));

const ALL = { ...DRESSES, joined: (rows) => rows.map((row) => row.join('')).join('\n') };

/** A game after its first click and a flag, with a tile that is still concealed. */
const games = fc
  .record({
    rows: fc.integer({ min: 4, max: 12 }),
    cols: fc.integer({ min: 4, max: 12 }),
    seed: fc.nat(),
  })
  .map(({ rows, cols, seed }) => {
    const game = new Minesweeper({ rows, cols, seed, mineCount: Math.ceil((rows * cols) / 5) });
    game.reveal(seed % rows, (seed >> 8) % cols);
    if (seed % 2) game.flag(Math.floor(game.layout.mines[0] / cols), game.layout.mines[0] % cols);
    return game;
  })
  .filter((game) => game.status === 'playing');

function cellsOf({ setup: { rows, cols } }, signAt) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => signAt(row * cols + col)),
  );
}

const positionCells = (game, concealed = '#', zero = '0', flag = '!') =>
  cellsOf(
    game,
    (index) => ({ concealed, flag, 0: zero })[game.tile(index)] ?? `${game.tile(index)}`,
  );

function expectPosition(game, text, signs) {
  const { position, flags } = read(text, game.setup.mineCount, signs);
  const tiles = [...game.position().tiles];
  expect({ position, flags }, text).toEqual({
    position: { ...game.position(), tiles },
    flags: [...tiles.keys()].filter((index) => game.tile(index) === 'flag'),
  });
}

test('a position reads back from any signs, dress and surroundings', () => {
  const signs = fc.oneof(
    fc.tuple(fc.constantFrom(...'#xXH■', '-1'), fc.constantFrom(...'0.·')),
    fc.tuple(fc.constantFrom(...'.?'), fc.constant('0')),
  );
  fc.assert(
    fc.property(games, signs, nameIn(ALL), nameIn(SURROUNDINGS), (game, signs, dress, around) => {
      fc.pre(dress !== 'joined' || signs[0] !== '-1');
      expectPosition(game, SURROUNDINGS[around](ALL[dress](positionCells(game, ...signs, 'F'))));
    }),
    RUNS,
  );
});

test('empty cells are zeros, in any table', () => {
  const labels = fc.constantFrom((rows) => rows, ...Object.values(LABELS));
  fc.assert(
    fc.property(games, nameIn(TABLES), labels, (game, table, label) =>
      expectPosition(game, TABLES[table](label(positionCells(game, '#', '')))),
    ),
    { ...RUNS, numRuns: 500 },
  );
});

test('spaces are zeros under labels', () => {
  fc.assert(
    fc.property(games, nameIn(LABELS), (game, labels) =>
      expectPosition(game, aligned(LABELS[labels](positionCells(game, '#', '')))),
    ),
    { ...RUNS, numRuns: 200 },
  );
});

test('a layout reads back from any signs, dress and surroundings', () => {
  const signs = fc.tuple(fc.constantFrom(...'*MXx9💣', '-1'), fc.boolean());
  fc.assert(
    fc.property(
      games,
      signs,
      nameIn(DRESSES),
      nameIn(SURROUNDINGS),
      (game, [mine, dots], dress, around) => {
        const { rows, cols, mines } = game.layout;
        const cells = cellsOf(game, (index) =>
          mines.includes(index) ? mine : dots ? '.' : `${game.layout.tile(index)}`,
        );
        const { layout } = read(SURROUNDINGS[around](DRESSES[dress](cells)));
        expect(layout).toMatchObject({ rows, cols, mines: mines.toSorted((a, b) => a - b) });
      },
    ),
    { ...RUNS, numRuns: 700 },
  );
});

test('damage gives a board of the same size, or an error', () => {
  const junk = fc.constantFrom('', ' // ', ...'0129#*!x.-q ,;|/[]"\n\t');
  fc.assert(
    fc.property(
      games,
      nameIn(ALL),
      nameIn(SURROUNDINGS),
      fc.nat(),
      fc.nat(2),
      junk,
      (game, dress, around, at, cut, added) => {
        const text = [...SURROUNDINGS[around](ALL[dress](positionCells(game)))];
        const damaged = text.toSpliced(at % text.length, cut, added).join('');
        let board;
        try {
          board = read(damaged, game.setup.mineCount);
        } catch (error) {
          return void expect(error).toBeInstanceOf(Unreadable);
        }
        const { rows, cols } = board.position ?? board.layout;
        expect([rows, cols], damaged).toEqual([game.setup.rows, game.setup.cols]);
      },
    ),
    { ...RUNS, numRuns: 1500 },
  );
});

/** Gives the board's sides, or nothing if it is refused. */
function sidesRead(text, mineCount) {
  try {
    const board = read(text, mineCount);
    const { rows, cols } = board.position ?? board.layout;
    return [rows, cols];
  } catch (error) {
    return void expect(error).toBeInstanceOf(Unreadable);
  }
}

test('a title that is spelt with the letters of tiles is never a row', () => {
  const titles = fc.constantFrom(
    ...'Huh Hmm Boom Boo! Oh Uh Hum Hub Box Foo Mob OH BOOM hmm?'.split(' '),
  );
  fc.assert(
    fc.property(
      games,
      titles,
      nameIn(ALL),
      fc.boolean(),
      fc.boolean(),
      (game, title, dress, isAbove, fits) => {
        const cells = positionCells(game).map((row) => (fits ? row.slice(0, title.length) : row));
        fc.pre(cells.flat().includes('#'));
        const board = ALL[dress](cells).trimEnd();
        const text = isAbove ? `${title}\n${board}` : `${board}\n${title}`;
        expect([undefined, [cells.length, cells[0].length]], text).toContainEqual(
          sidesRead(text, 1),
        );
      },
    ),
    RUNS,
  );
});

test('a nearly empty table keeps its size, or is refused', () => {
  const cell = fc.tuple(fc.nat(80), fc.constantFrom(...'011123F#xM'));
  const total = fc.constantFrom(undefined, 1, 10);
  fc.assert(
    fc.property(
      fc.array(cell, { minLength: 1, maxLength: 4 }),
      nameIn(TABLES),
      total,
      (filled, table, mineCount) => {
        const signs = new Map(filled);
        const text = TABLES[table](
          cellsOf({ setup: { rows: 9, cols: 9 } }, (index) => signs.get(index) ?? ''),
        );
        expect([undefined, [9, 9]], text).toContainEqual(sidesRead(text, mineCount));
      },
    ),
    RUNS,
  );
  const text = TABLES.CSV(
    cellsOf({ setup: { rows: 9, cols: 9 } }, (index) => '1F1'[index - 39] ?? ''),
  );
  expect([sidesRead(text, 1), sidesRead(text, 10)]).toEqual([
    [9, 9],
    [9, 9],
  ]);
});

test('an edge that could be clues is never taken for labels unasked', () => {
  const counts = fc.constantFrom('01', '12', '10', '012', '123', '210', '321', '0123');
  const tiles = fc.array(fc.constantFrom(...'###!012'), { minLength: 16, maxLength: 16 });
  const edges = fc.constantFrom('left', 'right', 'top', 'bottom');
  const dresses = nameIn({ ...GRIDS, joined: true });
  fc.assert(
    fc.property(counts, tiles, edges, dresses, (count, tiles, edge, dress) => {
      const rows = [...count].map((label, n) => [label, '#', ...tiles.slice(4 * n, 4 * n + 3)]);
      if (edge === 'right' || edge === 'bottom') for (const row of rows) row.reverse();
      const cells = /left|right/.test(edge)
        ? rows
        : rows[0].map((_, n) => rows.map((row) => row[n]));
      const text = ALL[dress](cells);
      expect([undefined, [cells.length, cells[0].length]], text).toContainEqual(sidesRead(text, 3));
    }),
    RUNS,
  );
});

test('with its signs named, a position reads back from any notation', () => {
  const signs = fc.shuffledSubarray([...'abcEQxX.-/+=~^%*@#09é'], { minLength: 3, maxLength: 3 });
  const dresses = fc.constantFrom('CSV', 'spaces', 'joined', 'JSON', 'HTML');
  fc.assert(
    fc.property(games, signs, dresses, (game, [concealed, zero, flag], dress) => {
      const text = ALL[dress](positionCells(game, concealed, zero, flag));
      expectPosition(game, text, `${concealed}=concealed,${zero}=0,${flag}=flag`);
    }),
    { ...RUNS, numRuns: 400 },
  );
});
