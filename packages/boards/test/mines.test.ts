import { formatRecord, Session } from '@tilegames/engine';
import { MINES, Minesweeper, placeMines } from '@tilegames/engine/mines';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatLayoutJson,
  formatLayoutText,
  formatMbf,
  readMinesBoard,
  Unreadable,
} from '../src/mines/index.ts';

const read = (text, mineCount, options) => readMinesBoard(text, { mineCount, ...options });
const seed = 20261225;
const FORMATS = [formatLayoutText, formatLayoutJson, formatMbf];
const sorted = (mines) => mines.toSorted((a, b) => a - b);

test('a layout reads back from each format', () => {
  const side = fc.integer({ min: 1, max: 14 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.constantFrom(...FORMATS), (rows, cols, seed, format) => {
      const mineCount = seed % (rows * cols);
      const made = placeMines({ rows, cols, mineCount, seed, firstClick: 'safe' }, 0);
      const { layout } = read(Buffer.from(format(made, seed, 0)));
      expect(layout).toMatchObject({ rows, cols, start: format === formatMbf ? undefined : 0 });
      expect(sorted(layout.mines)).toEqual(sorted(made.mines));
    }),
    { seed, numRuns: 500 },
  );
});

test('damaged input gives a board or a refusal', () => {
  const options = { rows: 4, cols: 5, mineCount: 3, seed: 1 };
  const session = new Session(MINES, new Minesweeper(options), { now: () => 0 });
  session.play({ action: 'reveal', row: 0, col: 0 });
  const samples = [
    ...FORMATS.map((format) => format(placeMines(options, 0), 1, 0)),
    formatRecord(session.record()),
    'There are 1 mines left\n1 # ! \n0 ? 2 \n  0 1 \n',
    '#1\n!2\n',
    '5x7:4,6,mf7818bb5e',
    '2x2x3\nHF\n3H',
    '||:one:||||:bomb:||\n||:one:||||:one:||',
    '  1 #\n1 2 #\n# # #',
    '[[-1, None], [1, -1]]',
    'Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n0.5 lr (1 1)',
    'Mines left: 2. Time: 0:00.\n   1 2\n1  # !\n2  ? 2\n',
  ];
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0129#*!x \n[]{}",-|/:')));
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.array(byte, { maxLength: 2 }));
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 }), (sample, edits) => {
      const bytes = [...Buffer.from(sample)];
      for (const [at, cut, added] of edits) bytes.splice(at % (bytes.length + 1), cut, ...added);
      let board;
      try {
        board = read(Buffer.from(bytes), 3);
      } catch (error) {
        return void expect(error).toBeInstanceOf(Unreadable);
      }
      expect((board.layout ?? board.position).rows).toBeGreaterThan(0);
    }),
    { seed, numRuns: 3000 },
  );
});

const GRID = '# # 1 0\n! 2 1 0\n';

test.each([
  ['without spaces', GRID.replaceAll(' ', '')],
  ['with tabs and blank lines', `\n${GRID.replaceAll(' ', '\t')}\n\n`],
  ['with commas', GRID.replaceAll(' ', ',')],
  ['with F and dots', GRID.replace('!', 'F').replaceAll('0', '.')],
  ['from Windows', Buffer.from(`\ufeff${GRID.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('a grid %s reads as the clean one', (_, text) => {
  expect(read(text, 2)).toMatchObject({
    position: { rows: 2, cols: 4, mineCount: 2, tiles: [-1, -1, 1, 0, -1, 2, 1, 0] },
    flags: [4],
    rules: 'classic',
  });
});

const TILES = { '#': -1, '!': -1 };

/** Each is followed by the clean board, and by what the answer says was chosen. */
test.each([
  ['  0 1 2\n0 # # #\n1 # 1 #\n2 # # #\n', '###/#1#/###'],
  [',1,#\n,1,#\n,1,#\n', '01#/01#/01#', 'an empty cell as 0'],
  ['#\t1\t\n#\t1\t\n', '#10/#10', 'an empty cell as 0'],
  ['  1 #\n  1 #\n', '01#/01#', 'a space as 0'],
  [' 1 #\n 1 #\n', '01#/01#', 'a space as 0'],
  [' 1#\n11#\n###', '01#/11#/###', 'a space as 0'],
  ['# 1\n1 1\n   ', '#1/11/00', 'a space as 0'],
  [',,\n,1,\n,,', '###/#1#/###', 'an empty cell as a concealed tile'],
  [',,1,,\n1,,,,', '##1##/1####', 'an empty cell as a concealed tile'],
  ['1,,\n1,1,1\n0,0,0', '1##/111/000', 'an empty cell as a concealed tile'],
  ['0,0,1,\n0,0,1,\n1,1,2,\n,,,', '001#/001#/112#/####', 'an empty cell as a concealed tile'],
  [',1,2\n1,,\n2,,1', '##/#1', 'an empty cell as a concealed tile'],
  ['|0|0|\n|1|1|\n|-|-|\n|-|-|', '00/11/##/##', '"-" as a concealed tile'],
  ['0,0,0\n1,1,1\n2,,\n,,\n,2,', '000/111/2##/###/#2#', 'an empty cell as a concealed tile'],
  ['    ###\n    1##', '###/1##'],
  ['int b[2][3] = {\n  {-1, -1, -1},\n  {1, -1, -1},\n};', '###/1##', '"-1" as a concealed tile'],
  ['$ cat b.txt\n###\n1##\n$ ', '###/1##'],
  ['- # #\n- 1 #', '##/1#'],
  ['- 1#\n- 1#', '1#/1#'],
  ['• 1 1 0\n• # 1 0', '110/#10'],
  ['* 0 1 #\n* 0 1 #', '01#/01#'],
  ['// 1 #\n// 1 #', '1#/1#'],
  ['- 1 #\n- 1 #', '01#/01#', '"-" as 0'],
  ['- 1 0\n- 1 0', '#10/#10', '"-" as a concealed tile'],
  ['#,#,\n1,#,\n', '##/1#'],
  ['sep=;\n;;\n"#";"#"\n;;\n"1";"#"\n;;', '##/1#'],
  ['| | |\n|-|-|\n|#|#|\n|1|#|', '##/1#'],
  ['0 1 2\n# # #\n# 1 #', '###/#1#'],
  ['1 # #\n2 # 1\n3 # #', '##/#1/##'],
  ['Row 1: # #\nRow 2: # 1', '##/#1'],
  ['   | 1 2 3\n---+------\n 1 | # # #\n 2 | # 1 #', '###/#1#'],
  [' 012\n0###\n1#1#', '###/#1#'],
  ['r\\c,1,2\n1,#,#\n2,#,1', '##/#1'],
  ['# 3x2 board, 1 mine\n###\n#1#', '###/#1#'],
  ['Board\n---\n###\n#1#', '###/#1#'],
  ['3x2x1\nHHH\nH1F\n', '###/#1!'],
  ['2 3\n###\n#1#', '###/#1#'],
  ['["###", "#1#"]', '###/#1#'],
  ['"###\\n#1#"', '###/#1#'],
  ['[[-1. -1.]\n [ 1. -1.]]', '##/1#', '"-1" as a concealed tile'],
  ['[[None, None], [1, None]]', '##/1#', 'an empty cell as a concealed tile'],
  ['1x1\n111', '1#1/111', '"x" as a concealed tile'],
  ['---\n-1-', '###/#1#', '"-" as a concealed tile'],
  ['#X#\n111', '#!#/111', '"X" as a flag'],
  ['🟦🚩\n1\ufe0f\u20e3🟦', '#!/1#'],
  [
    '2 by 2 with 1 mine. Tiles are named (row, column).\n\n   1    2\n1 33% !33%\n2  1  33%',
    '#!/1#',
  ],
  [
    'Minesweeper, 3x2/1  Mines left: 1  Time: 0:12\n    1  2  3\n 1  ·  1  ■\n 2  ·  1 [■]',
    '01#/01#',
  ],
])('%j is %s', (text, clean, choice) => {
  const signs = [...clean.replaceAll('/', '')];
  const cols = clean.indexOf('/');
  expect(read(text, 1)).toMatchObject({
    position: {
      rows: signs.length / cols,
      cols,
      mineCount: 1,
      tiles: signs.map((sign) => TILES[sign] ?? Number(sign)),
    },
    flags: [...signs.keys()].filter((index) => signs[index] === '!'),
    rules: 'classic',
    signsRead: choice ? [choice] : [],
  });
});

test.each([
  '||:one:||||:bomb:||\n||:one:||||:one:||',
  'A board of 2x2, with 1 mine:\n||1\ufe0f\u20e3|| ||💣||\n||1\ufe0f\u20e3|| ||1\ufe0f\u20e3||',
  ':one::boom:\n:one::one:',
  '1 M\n1 1',
  '1X\n11',
  '0*\n00',
  '[[False, True], [False, False]]',
  '2x2:0,1,u4',
  '2 by 2 with 1 mine.\n\n  1 2\n1 1 *\n2 1 1\n\n3BV 3, 0 openings, 1 island.',
])('%j is a layout', (text) => {
  expect(read(text).layout).toMatchObject({
    rows: 2,
    cols: 2,
    mines: [1],
  });
});

// Made by `sgt-mines --generate`, for 9x9n10 and 5x7n6.
test.each([
  ['9x9:0,3,m2f7f87b81fc217d8fa3f8', 9, 27, [11, 16, 39, 41, 51, 54, 59, 64, 68, 72]],
  ['5x7:4,6,mf7818bb5e', 7, 34, [4, 7, 19, 20, 22, 31]],
])('the game ID %s is unmasked', (id, rows, start, mines) => {
  expect(read(id).layout).toMatchObject({ rows, start, mines });
});

test('whatever is left out is told', () => {
  const notes = [];
  read('My game\n#,#,\n1,#,\n', 1, (note) => notes.push(note));
  expect(notes).toEqual([
    'line 1 is skipped, as no part of the board: "My game"',
    '1 empty column left out: to keep a tile, write its sign',
  ]);
});

test.each([
  ['    1 #\n    1 #', 2, 'left out, as an indent: if they are tiles, write 0'],
  ['        1#\n        1#', 2, 'left out, as an indent'],
  ['  1 #\n  1 #', 3, 'its first column is empty, and is read as tiles'],
  ['#,1,\n#,1,', 3, 'its last column is empty, and is read as tiles'],
])('%j has %i columns, and is told how to say otherwise', (text, cols, told) => {
  const notes = [];
  const { position } = read(text, 1, (note) => notes.push(note));
  expect([position.cols, notes]).toEqual([cols, [expect.stringContaining(told)]]);
});

test('a count of mines in the title is the total, unless flags may have been taken from it', () => {
  expect(read('Mines: 2\n###\n1##').position.mineCount).toBe(2);
  expect(() => read('Mines: 2\n!##\n1##')).toThrow('add --mines');
});

test('text past the limits is refused', () => {
  const reading = (text) => () => read(text);
  expect(reading('#\n'.repeat(1001))).toThrow('at most 1000 rows');
  expect(reading('\n'.repeat(10_001))).toThrow('too many lines');
  expect(reading(`[${'[1],'.repeat(10_001)}]`)).toThrow('too long');
});

const PLAIN = '   1 2 3 4\n1  # # 1 .\n2  ! 2 1 .\n';

test.each([
  ['alone', PLAIN, 2],
  ['under its status', `Mines left: 1. Time: 0:07.\n${PLAIN}`],
  ['after another', `Mines left: 2.\n${PLAIN.replace('!', '#')}> Mines left: 1.\n${PLAIN}> `],
  ['with the odds on', PLAIN.replace('# #', ' 0%  *'), 2],
])('a board of the plain game %s reads as the bare grid', (_, text, mineCount) => {
  expect(read(text, mineCount)).toEqual(read(GRID, 2));
});

test("a plain board under the assignment's rules keeps its labels", () => {
  expect(read('Mines left: 1.\n   0 1\n1  # #\n0  1 #\n')).toMatchObject({
    position: { mineCount: 1, tiles: [1, -1, -1, -1] },
    rules: 'assignment',
  });
});

test('a lost plain board is a layout', () => {
  const { layout } = read('   1 2 3\n1  @ x !\n2  # 3 *\n');
  expect(sorted(layout.mines)).toEqual([0, 2, 5]);
});

test.each([
  [PLAIN, 'add --mines'],
  [`${PLAIN}Mines left: 1.\n`, 'cut short'],
  [`${PLAIN}4  # # # #\n`, 'row 3 of its last board is missing'],
  [`${PLAIN}3  # #\n`, 'row 3 has 2 tiles'],
  ['   0 1\n1  # #\n', 'row 0 of its last board is missing'],
  ['', 'it holds no board'],
  ['#1\n', 'add --mines'],
  ['XXXX\n11XX', '(reading "X" as a concealed tile): add --mines'],
  ['# # #\n# 1 #\n# # # <- here', 'line 3: "# # # <- here" has both tiles and words'],
  ['Here: # # #\n# 1 #\n# # #', 'line 1: "Here: # # #" has both tiles and words'],
  ['###\nand then\n#1#', 'stands between rows'],
  ['###\n#1#\n###\n\n###\n#2#\n###', 'it seems to hold 2 boards'],
  [',1,2,3\n1,#,#,#\n3,#,#,#', 'row 2 of its last board is missing'],
  ['  0 1 2\n1 # # #\n2 # # #', 'row 0 of its last board is missing'],
  ['  1#\n  1#', 'may be zeros or an indent'],
  ['0,1,\n0,1,#', 'both zeros and empty cells'],
  ['[[-1, -1], [1, -1],', 'is the list cut short?'],
  ['[[-1, -1], [1, -1]]\n[[-1, -1], [1, -1]]', 'several lists'],
  ['[-1, -1, 1, -1]', 'does not show where its rows end'],
  ['[[-1 -1 ... -1]\n [1 -1 ... -1]]', 'print the whole array'],
  ['[[-1, -2], [1, -1]]', '"-2" is no tile'],
  [':one::cat:\n:one::one:', '":cat:" is no tile'],
  ['4x3x2\nHHHH\n11HF', 'its heading says 3 by 4, but it is 2 by 4'],
  ['Minesweeper, beginner  Mines left: 9\n  1 2\n1 ■ ■\n2 ■ ■', 'says 9 by 9'],
  ['9x9n10#12345', "a seed of Tatham's Mines"],
  ['9x9:0,3,m2f7f', 'ends in 21 hexadecimal digits'],
  ['9999x9999:0,0,u0', 'at most 1000 rows'],
  ['3x3:3,0,u008', 'off a board'],
  ['*rmv\0\x01', 'convert it to RAWVF'],
  ['#1\n#\n', 'line 2 has 1 tile, where 2 should be'],
  ['#9\n', 'line 1: "9" is no tile'],
  ['*2\n', 'the 2 at (1, 2) touches 1 mine'],
  ['*#\n', 'both a mine (*) and a concealed tile'],
  ['#'.repeat(1001), 'at most 1000 rows and 1000 columns'],
  ['There are 1 mines left\n1 # #\n', 'cut short'],
  ['There are 1 mines left\n2 # #\n0 # #\n  0 1\n', 'row 1 of its last board is missing'],
  ['{"mines":[]}\n{"mines":[]}', 'several boards'],
  ['{"rows":1,"cols":2,"mines":[[0,2]]}', 'mine 1 must be a [row, col] on the board'],
  ['\x02\x02\x00\x01\x02\x00', 'mine 1, at x 2 and y 0, is off a board'],
  ['\x02\x02\x00\x02\x01\x00', 'nor a whole MBF file'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
