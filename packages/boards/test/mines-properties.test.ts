import { Minesweeper } from '@tilegames/engine/mines';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aligned, DRESSES, LABELS, SURROUNDINGS, TABLES } from './dresses.ts';
import { readMinesBoard, Unreadable } from '../src/mines/index.ts';

const RUNS = { seed: 20261225, numRuns: 800 };
const read = (text, mineCount) => readMinesBoard(text, { mineCount });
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

function expectPosition(game, text) {
  const { position, flags } = read(text, game.setup.mineCount);
  const tiles = [...game.position().tiles];
  expect({ position, flags }).toEqual({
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
