import { Fifteen } from '@tilegames/engine/fifteen';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DRESSES, SURROUNDINGS } from './dresses.ts';
import { readFifteenBatch, readFifteenBoard } from '../src/fifteen/index.ts';
import { Unreadable } from '../src/refusal.ts';

const parseGrid = (text) => ({ tiles: readFifteenBoard(text).tiles });
const parseBatch = (text) => readFifteenBatch(text).boards.map(({ tiles }) => ({ tiles }));

const RUNS = { seed: 20261225, numRuns: 300 };
const TILES = [4, 1, 3, 7, 2, 6, 0, 5, 8];

test('a grid reads back with any separator and either blank', () => {
  const gaps = fc.constantFrom(' ', '  ', '\t', ',', ', ', ';', '|', ' | ');
  fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 9 }),
      fc.nat(),
      gaps,
      fc.constantFrom('_', '0'),
      (size, seed, gap, blank) => {
        const { tiles } = new Fifteen({ size, seed });
        const text = tiles.map((tile, n) => `${tile || blank}${(n + 1) % size ? gap : '\n'}`);
        expect(parseGrid(text.join(''))).toEqual({ tiles });
      },
    ),
    RUNS,
  );
});

test.each([
  '4 1 3 7 2 6 _ 5 8',
  '4 1 3/7 2 6/0 5 8',
  '413726058',
  'Board: 4 1 3\n7 2 6\n0 5 8',
  '4, 1, 3\n7, 2, 6\n0, 5, 8 <- stuck here\n???',
  'tiles = """4 1 3\n7 2 6\n0 5 8"""',
  'Then I moved 1 2 3\n4 1 3\n7 2 6\n0 5 8',
  '- 4 1 3\n- 7 2 6\n- - 5 8',
  '// 4 1 3\n// 7 2 6\n// 0 5 8',
  'Row 1: 4 1 3\nRow 2: 7 2 6\nRow 3: 0 5 8',
  '4.0,1.0,3.0\n7.0,2.0,6.0\n0.0,5.0,8.0',
  '4.00e+00 1.00e+00 3.00e+00\n7.00e+00 2.00e+00 6.00e+00\n0.00e+00 5.00e+00 8.00e+00',
  '4E+00,1E+00,3E+00\n7,2,6\n0,5,8',
  '413/726/x58',
  '413\n726\n 58',
  '4 1 3\n7 2 6\n  5 8',
  '4,1,3\n7,2,6\n,5,8',
  '4,1,3,7,2,6,,5,8',
  '3\n 4  1  3\n 7  2  6\n 0  5  8',
  `3 3\n${TILES}`,
  `3\n${TILES.join('\n')}`,
  `3x3:${TILES}`,
  `12 ${TILES} 6`,
  `start = [${TILES}]`,
  `Start: 413726058`,
  '[[4, 1, 3], [7, 2, 6], [None, 5, 8]]',
  '[[4. 1. 3.]\n [7. 2. 6.]\n [0. 5. 8.]]',
  '4|1|3\n7|2|6\n5|0|8\n5\n4|1|3\n7|2|6\n0|5|8\n',
  'Moves: 0. Time: 0:00.\n4 1 3\n7 2 6\n5 _ 8\n> 5\nMoves: 1. Time: 0:01.\n4 1 3\n7 2 6\n_ 5 8\n> ',
  TILES.join('\n'),
  '[[4, 1, 3], [7, 2, 6], [0, 5, 8]]',
  '# From the newspaper\n\n04 01 03\n07 02 06 # the middle\n__ 05 08\n\n',
  '+-+-+-+\n|4|1|3|\n|7|2|6|\n|_|5|8|\n+-+-+-+',
  'sep=;\n"4";"1";"3";\n"7";"2";"6";\n"_";"5";"8";\n;;;',
])('%j is read', (text) => {
  expect(parseGrid(text)).toEqual({ tiles: TILES });
});

test.each([
  ['\n', 'it holds no board'],
  ['4 1 3\n7 q 6\n_ 5 8', 'line 2: "q" is not a tile'],
  ['4 1 3\n7 2 6\nb 5 8', 'line 3: "b" is not a tile'],
  ['4 1 3\n7 2 6\n# 5 8', '# starts a comment'],
  ['4 1 3   1 2 3\n7 2 6   4 5 6\n0 5 8   7 8 0', 'more than one board'],
  ['4 1 3\n7 x 6\n_ 5 8', 'the blank is repeated; tile 2 is missing'],
  ['4 1 3\n7 6\n_ 5 8', 'not 8; tile 2 is missing'],
  ['4 1 3\n7 2 6\n5 8', 'the blank is missing'],
  ['1 2 3 4\n5 6 7 8\n9 10 11 0', 'it is 3 by 4, which is not square'],
  ['1 2 3\n4 5 6\n7 8 0\n9 10 11', '4 by 3, which is not square'],
  ['3 4\n1 2 3 4 5 6 7 8 9 10 11 0', 'not square'],
  ['1 2 3 4 5 6 7 8 0 9 10 11', 'not square'],
  [`4\n${TILES}`, 'line 1 says 4 by 4, but the board has 9 tiles'],
  [`8 ${TILES}`, 'has 8 twice'],
  ['1 7 8 1\n2 6 0 2\n3 5 4 3\n1 2 3', 'could be its labels'],
  ['4 1 3\n7 2 6\n0 5 8\n\n1 2 3\n4 5 6\n7 8 0', 'more than one board'],
  ['1 2 3\n4 5 6\n7 _ 8\nTile to move (0 to exit): 1 2 3\n4 5 6\n', 'cut short'],
  ['413726058\n123456780', 'add --batch'],
  [
    [...Array(100).keys()].join(' ').replace(/(\d*9) /g, '$1\n'),
    'it is 10 by 10, but a board has from 3 to 9',
  ],
  [[...Array(100).keys()].join(), 'it is 10 by 10'],
  [[...Array(121).keys()].map((n) => n + (n % 11 === 10 ? '\n' : ' ')).join(''), 'it is 11 by 11'],
  ['123456789abcdee0', 'tile 14 is repeated; tile 15 is missing'],
  ['4,inf,3\n7,2,6\n0,5,8', 'line 1: "4,inf,3" is read as text'],
  ['1 2\n3 0', 'it is 2 by 2, but a board has from 3 to 9 rows'],

  ['4 1 3\n7 2 6\n9 5 8', 'from 0 to 8, not 9: if that is the blank, write 0'],
  [`Start: ${TILES}\nGoal: 1 2 3 8 0 4 7 6 5`, 'more than one board'],
  ['4 1 3\n7 2 6\n0 5 8\ngoal: 1 2 3 8 0 4 7 6 5', 'more than one board'],
  ['4 1 3\n7 2\n6 _ 5 8', 'line 2: a row of 3 by 3 has 3 tiles, not 2'],
  [`${TILES}\n${TILES}`, 'add --batch'],
])('%j is refused', (text, message) => {
  expect(() => parseGrid(text)).toThrow(message);
});

test.each([
  '123456789abcde0f',
  '123456789ABCDE_F',
  'Start: 123456789abcde0f',
  '1234/5678/9abc/de0f',
  '1234\n5678\n9abc\nde_f',
  '1 2 3 4\n5 6 7 8\n9 A B C\nD E 0 F',
])('%j is read as hexadecimal', (text) => {
  expect(parseGrid(text).tiles).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15]);
});

test('a batch may be hexadecimal', () => {
  const boards = parseBatch('1 123456789abcde0f 1\n2 fedcba9876543210 80');
  expect(boards.map(({ tiles }) => tiles.slice(-2))).toEqual([
    [0, 15],
    [1, 0],
  ]);
});

test('text past the limits is refused', () => {
  expect(() => parseGrid('1\n'.repeat(10_001))).toThrow('too many lines');
  expect(() => parseBatch('1 '.repeat(16_001))).toThrow('too long');
});

test('in a batch, a length may follow a whole board, but a stray tile is named', () => {
  expect(parseBatch(`${TILES} 6`)).toEqual([{ tiles: TILES }]);
  expect(() => parseBatch(`${TILES}\n4 ${TILES}`)).toThrow(/line 2: .*tile 4 is repeated/);
});

test.each([
  `1 ${TILES}\n2 ${TILES}`,
  `8 ${TILES} 6\n9 ${TILES} 6`,
  `8 ${TILES}\n9 ${TILES}`,
  `1. ${TILES}\n2: 4 1 3/7 2 6/x 5 8`,
  `id,board,length\n1,413726058,6\n2,413726058,6`,
  `2\n[${TILES}]\n[[4, 1, 3], [7, 2, 6], [0, 5, 8]]`,
])('the batch %j is read', (text) => {
  expect(parseBatch(text)).toEqual([{ tiles: TILES }, { tiles: TILES }]);
});

const dressed = fc
  .tuple(
    fc.integer({ min: 3, max: 9 }),
    fc.nat(),
    fc.constantFrom(...'0_x.-'),
    fc.constantFrom(...Object.values(DRESSES)),
    fc.constantFrom(...Object.values(SURROUNDINGS)),
  )
  .map(([size, seed, blank, dress, surround]) => {
    const { tiles } = new Fifteen({ size, seed });
    const cells = tiles.map((tile) => `${tile || blank}`);
    const rows = Array.from({ length: size }, (_, row) =>
      cells.slice(row * size, (row + 1) * size),
    );
    return { tiles, text: surround(dress(rows)) };
  });

test('a board reads back from any dress and surroundings', () => {
  fc.assert(
    fc.property(dressed, ({ tiles, text }) => {
      expect(parseGrid(text)).toEqual({ tiles });
    }),
    { ...RUNS, numRuns: 800 },
  );
});

test('damage gives a board of the same size, or an error', () => {
  const junk = fc.constantFrom('', 'oops', ...'0129#x.- ,;|/[]"\n\t');
  fc.assert(
    fc.property(dressed, fc.nat(), fc.nat(30), junk, ({ tiles, text }, at, cut, added) => {
      let board;
      try {
        board = parseGrid([...text].toSpliced(at % text.length, cut, added).join(''));
      } catch (error) {
        return void expect(error).toBeInstanceOf(Unreadable);
      }
      expect(board.tiles).toHaveLength(tiles.length);
    }),
    { ...RUNS, numRuns: 800 },
  );
});

test('any text gives boards or a refusal', () => {
  const edits = fc.tuple(
    fc.nat(18),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(...'019_ ,\n#-[é') }),
  );
  const nearly = edits.map(([at, cut, junk]) =>
    [...TILES.join(' ')].toSpliced(at, cut, junk).join(''),
  );
  fc.assert(
    fc.property(
      fc.oneof(nearly, fc.string({ unit: 'binary' })),
      fc.constantFrom(parseGrid, parseBatch),
      (text, parse) => {
        let boards;
        try {
          boards = [parse(text)].flat();
        } catch (error) {
          expect(error).toBeInstanceOf(Unreadable);
          return;
        }
        for (const { tiles } of boards)
          expect(tiles.toSorted((a, b) => a - b)).toEqual([...tiles.keys()]);
      },
    ),
    { ...RUNS, numRuns: 2000 },
  );
});
