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
  [' 1#\n11#\n###', '01#/11#/###', 'an empty cell as 0'],
  [',,\n,1,\n,,', '###/#1#/###', 'an empty cell as a concealed tile'],
  [',,1,,\n1,,,,', '##1##/1####', 'an empty cell as a concealed tile'],
  ['1,,\n1,1,1\n0,0,0', '1##/111/000', 'an empty cell as a concealed tile'],
  ['0,0,1,\n0,0,1,\n1,1,2,\n,,,', '001#/001#/112#/####', 'an empty cell as a concealed tile'],
  ['|0|0|\n|1|1|\n|-|-|\n|-|-|', '00/11/##/##', '"-" as a concealed tile'],
  ['0,0,0\n1,1,1\n2,,\n,,\n,2,', '000/111/2##/###/#2#', 'an empty cell as a concealed tile'],
  ['    ###\n    1##', '###/1##'],
  ['1 # #\n2 # 1\n3 # #\n4 # #', '##/#1/##/##'],
  ['1 2 3 4\n# # # #\n# 1 # #', '####/#1##'],
  ['1 2\n# #', '12/##'],
  ['My board\n--------\n###\n#1#', '###/#1#'],
  ['?x?\n111', '#!#/111', '"x" as a flag'],
  ['xxx\n111', '###/111', '"x" as a concealed tile'],
  ['HHH\n111', '###/111'],
  ['#,1,\n#,1,', '#10/#10', 'an empty cell as 0'],
  ['int b[2][3] = {\n  {-1, -1, -1},\n  {1, -1, -1},\n};', '###/1##', '"-1" as a concealed tile'],
  ['$ cat b.txt\n###\n1##\n$ ', '###/1##'],
  ['- # #\n- 1 #', '##/1#'],
  ['- 1#\n- 1#', '1#/1#'],
  ['• 1 1 0\n• # 1 0', '110/#10'],
  ['* 0 1 #\n* 0 1 #', '01#/01#'],
  ['// 1 #\n// 1 #', '1#/1#'],
  ['- 1 0\n- 1 0', '#10/#10', '"-" as a concealed tile'],
  ['#,#,\n1,#,\n', '##/1#'],
  [',,,,,\n,#,1,,1,#\n,#,1,,1,#', '#101#/#101#', 'an empty cell as 0'],
  [
    '    a   b   c\n1 | 1 | 1 |   |\n2 |   |   |   |',
    '11#/###',
    'an empty cell as a concealed tile',
  ],
  ['Boom\n###\n#1#', '###/#1#'],
  ['sep=;\n;;\n"#";"#"\n;;\n"1";"#"\n;;', '##/1#'],
  ['| | |\n|-|-|\n|#|#|\n|1|#|', '##/1#'],
  ['Row 1: # #\nRow 2: # 1', '##/#1'],
  ['   | 1 2 3\n---+------\n 1 | # # #\n 2 | # 1 #', '###/#1#'],
  [' 012\n0###\n1#1#', '###/#1#'],
  ['r\\c,1,2\n1,#,#\n2,#,1', '##/#1'],
  ['# 3x2 board, 1 mine\n###\n#1#', '###/#1#'],
  ['3x2x1\nHHH\nH1F\n', '###/#1!'],
  ['3x3\n###\n#1#\n###', '###/#1#/###'],
  ['2 3\n###\n#1#', '###/#1#'],
  ['["###", "#1#"]', '###/#1#'],
  ['"###\\n#1#"', '###/#1#'],
  ['[[-1. -1.]\n [ 1. -1.]]', '##/1#', '"-1" as a concealed tile'],
  ['[[None, None], [1, None]]', '##/1#', 'an empty cell as a concealed tile'],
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

test('a note quotes a line as it was written', () => {
  expect(read('Set/unset\tmines\n/1#\n/1#', 1, { signs: '/=0' }).notes).toEqual([
    'line 1 is skipped, as no part of the board: "Set/unset mines"',
  ]);
});

test('a sign whose numbers do not match may be concealed', () => {
  const [{ options }] = refusalOf('***\n11*', { mineCount: 1 }).choices;
  expect(drawn(read('***\n11*', 1, options))).toBe('###/11#');
});

test('whatever is left out is told', () => {
  expect(read('My game\n#,#,\n1,#,\n', 1).notes).toEqual([
    'line 1 is skipped, as no part of the board: "My game"',
    'its empty rows and columns are left out, since they cannot be tiles',
  ]);
});

/** A board in short: a position's tiles, or where a layout's mines are. */
function drawn({ position, flags, layout }) {
  const { rows, cols } = position ?? layout;
  const signAt = (index) => {
    if (layout) return layout.tile(index) === 'mine' ? '*' : '.';
    return flags.includes(index) ? '!' : `${position.tiles[index]}`.replace('-1', '#');
  };
  const signs = Array.from({ length: rows * cols }, (_, index) => signAt(index));
  return signs
    .join('')
    .match(new RegExp(`.{${cols}}`, 'g'))
    .join('/');
}

function refusalOf(text, options) {
  try {
    return expect.unreachable(drawn(readMinesBoard(text, options)));
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

/** Each is followed by its total, and by the board that each choice gives. */
test.each([
  ['0 1 # #\n1 2 # #\n2 # # #\n', 4, { rows: '1##/2##/###', none: '01##/12##/2###' }],
  ['0 1 2\n# # #\n# 1 #', 1, { columns: '###/#1#', none: '012/###/#1#' }],
  ['1 # #\n2 # 1\n3 # #', 1, { rows: '##/#1/##', none: '1##/2#1/3##' }],
  [',1,2\n1,,\n2,,1', 1, { both: '##/#1', none: '#12/1##/2#1' }],
  ['- 1 #\n- 1 #', 1, { rows: '1#/1#', none: '01#/01#' }],
  ['Huh\n# # #\n1 1 1\n', 1, { none: '###/###/111' }],
  ['  1 #\n  1 #\n', 1, { 'empty=nothing': '1#/1#', 'empty=0': '01#/01#' }],
  ['  1#\n  1#', 1, { 'empty=nothing': '1#/1#', 'empty=0': '001#/001#' }],
  ['    1 #\n    1 #', 1, { 'empty=nothing': '1#/1#', 'empty=0': '001#/001#' }],
  ['# 1\n1 1\n   ', 1, { 'empty=nothing': '#1/11', 'empty=0': '#1/11/00' }],
  ['1x1\n111', 1, { 'x=mine': '.*./...', 'x=concealed': '1#1/111' }],
  ['⬛1⬜\n⬛1⬜', 1, { '⬛=concealed,⬜=0': '#10/#10', '⬛=0,⬜=concealed': '01#/01#' }],
  ['B1#\nB1#', 1, { 'B=0': '01#/01#', 'B=concealed': '#1#/#1#', 'B=flag': '!1#/!1#' }],
  ['F1\n11\n..', 1, { '.=0': '!1/11/00', '.=concealed': '!1/11/##' }],
  ['#*\n11', 1, { '*=flag': '#!/11', '*=concealed': '##/11' }],
])('%j has several readings, and each choice gives one', (text, mineCount, boards) => {
  const chosen = refusalOf(text, { mineCount }).choices.map(({ options }) => [
    options.labels ?? options.signs,
    drawn(read(text, mineCount, options)),
  ]);
  expect(Object.fromEntries(chosen)).toEqual(boards);
});

const HYPERSKILL = ' |1234|\n-|----|\n1|/1..|\n2|/1*.|\n3|/12.|\n-|----|';

test('an unknown sign is the cause, and the choices add up', () => {
  const slash = refusalOf(HYPERSKILL);
  expect(slash.message).toBe('line 3: "/" is no tile that is known');
  const { options } = slash.choices.find(({ label }) => label === '"/" as 0');
  const star = refusalOf(HYPERSKILL, options).choices.find(
    ({ label }) => label === '"*" as a flag',
  );
  expect(drawn(read(HYPERSKILL, 2, star.options))).toBe('01##/01!#/012#');
});

test.each([
  ['[["B","1","E"],["B","1","M"]]', 'B=0,E=concealed,M=concealed', '01#/01#'],
  ['[["E","E"],["E","M"]]', 'E=safe', '../.*'],
  ['EEE\n111', 'E=concealed', '###/111'],
  ['[] [] []\n 1  1  +', '[]=concealed,+=flag', '###/11!'],
  ['-2 9 9\n1 1 9', '9=concealed, -2=flag', '!##/11#'],
  ['= ,\n1 1', '==concealed,,=flag', '#!/11'],
  ['hidden,hidden\n1,1', 'hidden=concealed', '##/11'],
  ['~#~#~\n~1~1~', '~=nothing', '##/11'],
  ['Huh\n111', 'H=concealed,u=concealed,h=flag', '##!/111'],
  [':one::cat:\n:one::one:', ':cat:=concealed', '1#/11'],
])('%j is read with the signs %s', (text, signs, board) => {
  expect(drawn(read(text, 1, { signs }))).toBe(board);
});

test.each([
  [{ signs: 'x=hidden' }, '"hidden" is no meaning'],
  [{ signs: 'x' }, '"x" names no sign'],
  [{ labels: 'both' }, 'no edge counts from 0, 1 or A'],
])('the options %j are refused', (options, message) => {
  expect(refusalOf('##\n#1', options).message).toContain(message);
});

test.each([
  ['["*  *", " *  ", "    "]', '*..*/.*../....'],
  ['+----+\n|*  *|\n| *  |\n|    |\n+----+', '*..*/.*../....'],
  ['rows = [\n  "*  *",\n  " *  ",\n  "    ",\n]', '*..*/.*../....'],
  ['["* *", "   ", "* *"]', '*.*/.../*.*'],
  ['[" 1*1", " 111"]', '..*./....'],
])('the spaces in %j are safe tiles', (text, board) => {
  expect(drawn(read(text))).toBe(board);
});

test.each([
  '1 *  *\n2  *  \n3     \n4 ** *',
  'A *  *\nB  *  \nC     ',
  '1: *  *\n2:  *  \n3:     ',
  '1|*  *|\n2| *  |\n3|    |',
  '- *  *\n-  *  \n-     ',
  '*  * 1\n *   2\n*    3\n** * 4',
])('the gap beside the labels of %j is not taken for tiles', (text) => {
  expect(refusalOf(text).message).toContain('the spaces beside its labels may be tiles');
});

test('labelled columns, or the user, can say what the spaces beside labels are', () => {
  expect(drawn(read('  1234\n1 *  *\n2  *  \n3     '))).toBe('*..*/.*../....');
  const text = 'A *  *\nB  *  \nC     ';
  const [{ options }] = refusalOf(text).choices;
  expect(drawn(read(text, undefined, options))).toBe('.*..*/..*../.....');
});

test('a total is taken from the title, unless flags may have been taken from it', () => {
  const totals = ['Mines: 2\n###\n1##', 'Mines: 2\n!##\n1##', 'Mines left: 1\n!##\n1##', '#1'];
  expect(totals.map((text) => read(text).position.mineCount)).toEqual([2, undefined, 2, undefined]);
});

test('text past the limits is refused', () => {
  const reading = (text) => () => read(text);
  expect(reading('#\n'.repeat(1001))).toThrow('at most 1000 rows');
  expect(reading('\n'.repeat(10_001))).toThrow('too many lines');
  expect(reading(`[${'1,'.repeat(16_001)}]`)).toThrow('too long');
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
  [`${PLAIN}Mines left: 1.\n`, 'cut short'],
  [`${PLAIN}4  # # # #\n`, 'row 3 is missing'],
  [`${PLAIN}3  # #\n`, 'line 4 has 2 tiles'],
  ['   0 1\n1  # #\n', 'row 0 is missing'],
  ['1 # #\n2 # #\n4 # #\n5 # #', 'row 3 is missing'],
  [',1,2,4\n1,#,#,#\n2,#,#,#', 'column 3 is missing'],
  ['1 # #\n1 # #\n3 # #\n4 # #', 'the 4 at (4, 1) has only 3 neighbours'],
  [',,,\n,1,0,\n,1,0,\n,,,', 'the meaning of its empty cells is unclear'],
  ['', 'it holds no board'],
  ['# # #\n# 1 #\n# # # <- here', 'line 3: "# # # <- here" has both tiles and words'],
  ['Here: # # #\n# 1 #\n# # #', 'line 1: "Here: # # #" has both tiles and words'],
  ['###\nand then\n#1#', 'stands between rows'],
  ['###\n#1#\n###\n\n###\n#2#\n###', 'it seems to hold several boards'],
  [',1,2,3\n1,#,#,#\n3,#,#,#', 'row 2 is missing'],
  ['  0 1 2\n1 # # #\n2 # # #', 'row 0 is missing'],
  ['0,1,\n0,1,#', 'empty cells is unclear, since it has a sign for 0'],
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
  ['4 4\n*...\n....\n.*..\n....\n0 0\n', 'line 6 has 2 tiles, where 4 should be'],
  ['###\n#1#\n0 0', 'line 3 has 2 tiles, where 3 should be'],
  ['##\n#1#\n###', 'line 1 has 2 tiles, where 3 should be'],
  ['HHqH\nH1HH\nHHHH', 'line 1: "q" is no tile'],
  ['Huh\n# # #\n1 1 1\n', 'line 1: "Huh" could be tiles or a title'],
  ['Board\n---\n###\n#1#', 'line 2: "---" could be tiles or a title'],
  ['There are 1 mines left\n1 # #\n0 # #\n', 'cut short'],
  [Buffer.from('#\xb7\n#1', 'latin1'), 'line 1 is not UTF-8 text: save the file as UTF-8'],
  ['**\n\n*\n**', 'line 3 has 1 tile, where 2 should be'],
  ['#1\n#\n', 'line 2 has 1 tile, where 2 should be'],
  ['#9\n', `"9" is a layout's sign, but the # at (1, 1) is not revealed`],
  ['*2\n', 'the 2 at (1, 2) touches 1 mine'],
  ['*#\n', `"*" is a layout's sign, but the # at (1, 2) is not revealed`],
  ['#'.repeat(1001), 'at most 1000 rows and 1000 columns'],
  ['There are 1 mines left\n1 # #\n', 'cut short'],
  ['There are 1 mines left\n2 # #\n0 # #\n  0 1\n', 'row 1 is missing'],
  ['{"mines":[]}\n{"mines":[]}', 'several boards'],
  ['{"rows":1,"cols":2,"mines":[[0,2]]}', 'mine 1 must be a [row, col] on the board'],
  ['\x02\x02\x00\x01\x02\x00', 'mine 1, at x 2 and y 0, is off a board'],
  ['\x02\x02\x00\x02\x01\x00', 'nor a whole MBF file'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
