import { Stop } from '@tilegames/console/trouble';
import { Fifteen } from '@tilegames/engine/fifteen';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBatch, parseGrid } from './boards.ts';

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
        expect(parseGrid(text.join(''), 'file')).toEqual({ tiles });
      },
    ),
    RUNS,
  );
});

test.each([
  '4 1 3 7 2 6 _ 5 8',
  TILES.join('\n'),
  '[[4, 1, 3], [7, 2, 6], [0, 5, 8]]',
  '# From the newspaper\n\n04 01 03\n07 02 06 # the middle\n__ 05 08\n\n',
  '+-+-+-+\n|4|1|3|\n|7|2|6|\n|_|5|8|\n+-+-+-+',
  'sep=;\n"4";"1";"3";\n"7";"2";"6";\n"_";"5";"8";\n;;;',
])('%j is read', (text) => {
  expect(parseGrid(text, 'file')).toEqual({ tiles: TILES });
});

test.each([
  ['\n', 'file holds no board'],
  ['4 1 3\n7 x 6\n_ 5 8', 'file, line 2: "x" is not a tile'],
  ['4 1 3\n7 6\n_ 5 8', 'not 8; tile 2 is missing'],
  ['4,1,3\n7,2,6\n,5,8', 'the blank is missing'],
  ['4 1 3\n7 2 6\n9 5 8', 'from 0 to 8, not 9'],
  ['4 1 3\n7 2\n6 _ 5 8', 'line 2: a row of 3 by 3 has 3 tiles, not 2'],
  [`${TILES}\n${TILES}`, 'add --batch'],
])('%j is refused', (text, message) => {
  expect(() => parseGrid(text, 'file')).toThrow(message);
});

test('in a batch, a length may follow a whole board, but a stray tile is named', () => {
  expect(parseBatch(`${TILES} 6`, 'file')).toEqual([{ tiles: TILES }]);
  expect(() => parseBatch(`${TILES}\n4 ${TILES}`, 'file')).toThrow(/line 2: .*tile 4 is repeated/);
});

test('any text gives boards or exit 2', () => {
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
          boards = [parse(text, 'file')].flat();
        } catch (error) {
          expect([error instanceof Stop, error.exitCode]).toEqual([true, 2]);
          return;
        }
        for (const { tiles } of boards)
          expect(tiles.toSorted((a, b) => a - b)).toEqual([...tiles.keys()]);
      },
    ),
    { ...RUNS, numRuns: 2000 },
  );
});
