import { Stop } from '@tilegames/console/trouble';
import { formatRecord, Session } from '@tilegames/engine';
import { MINES, Minesweeper, placeMines } from '@tilegames/engine/mines';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLayoutJson } from './board-json.ts';
import { formatLayoutText } from './board-text.ts';
import { formatMbf } from './mbf.ts';
import { readBoard } from './read-board.ts';

const seed = 20261225;
const FORMATS = [formatLayoutText, formatLayoutJson, formatMbf];
const sorted = (mines) => mines.toSorted((a, b) => a - b);

test('a layout reads back from each format', () => {
  const side = fc.integer({ min: 1, max: 14 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.constantFrom(...FORMATS), (rows, cols, seed, format) => {
      const mineCount = seed % (rows * cols);
      const made = placeMines({ rows, cols, mineCount, seed, firstClick: 'safe' }, 0);
      const { layout } = readBoard(Buffer.from(format(made, seed, 0)), 'file');
      expect(layout).toMatchObject({ rows, cols, start: format === formatMbf ? undefined : 0 });
      expect(sorted(layout.mines)).toEqual(sorted(made.mines));
    }),
    { seed, numRuns: 500 },
  );
});

test('damaged input gives a board or a Stop', () => {
  const options = { rows: 4, cols: 5, mineCount: 3, seed: 1 };
  const session = new Session(MINES, new Minesweeper(options), { now: () => 0 });
  session.play({ action: 'reveal', row: 0, col: 0 });
  const samples = [
    ...FORMATS.map((format) => format(placeMines(options, 0), 1, 0)),
    formatRecord(session.record()),
    'There are 1 mines left\n1 # ! \n0 ? 2 \n  0 1 \n',
    '#1\n!2\n',
    'Mines left: 2. Time: 0:00.\n   1 2\n1  # !\n2  ? 2\n',
  ];
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0129#*! \n[]{}",-')));
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.array(byte, { maxLength: 2 }));
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 }), (sample, edits) => {
      const bytes = [...Buffer.from(sample)];
      for (const [at, cut, added] of edits) bytes.splice(at % (bytes.length + 1), cut, ...added);
      let board;
      try {
        board = readBoard(Buffer.from(bytes), 'file', 3);
      } catch (error) {
        return void expect(error).toBeInstanceOf(Stop);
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
  expect(readBoard(Buffer.from(text), 'file', 2)).toEqual({
    position: { rows: 2, cols: 4, mineCount: 2, tiles: [-1, -1, 1, 0, -1, 2, 1, 0] },
    flags: [4],
    rules: 'classic',
  });
});

const PLAIN = '   1 2 3 4\n1  # # 1 .\n2  ! 2 1 .\n';

test.each([
  ['alone', PLAIN, 2],
  ['under its status', `Mines left: 1. Time: 0:07.\n${PLAIN}`],
  ['after another', `Mines left: 2.\n${PLAIN.replace('!', '#')}> Mines left: 1.\n${PLAIN}> `],
  ['with the odds on', PLAIN.replace('# #', ' 0%  *'), 2],
])('a board of the plain game %s reads as the bare grid', (_, text, mineCount) => {
  expect(readBoard(Buffer.from(text), 'file', mineCount)).toEqual(
    readBoard(Buffer.from(GRID), 'file', 2),
  );
});

test("a plain board under the assignment's rules keeps its labels", () => {
  expect(readBoard(Buffer.from('Mines left: 1.\n   0 1\n1  # #\n0  1 #\n'), 'file')).toMatchObject({
    position: { mineCount: 1, tiles: [1, -1, -1, -1] },
    rules: 'assignment',
  });
});

test('a lost plain board is a layout', () => {
  const { layout } = readBoard(Buffer.from('   1 2 3\n1  @ x !\n2  # 3 *\n'), 'file');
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
  expect(() => readBoard(Buffer.from(text), 'file')).toThrow(message);
});
