// Reads one board. It has each tile once, so a wrong reading cannot pass for another board unnoticed.
import { MIN_SIZE } from '@tilegames/engine/fifteen';
import { distinct, refuse, tryEach } from '../refusal.ts';
import { labellingsOf, withoutEmptyColumns } from '../text/labels.ts';
import { isText, skippedNotes, wordsOf, type Line } from '../text/lines.ts';
import { isEmpty, tablesOf, type Row } from '../text/table.ts';
import {
  boardAt,
  checkSides,
  checkTiles,
  digitsOf,
  isComplete,
  numbersOf,
  tilesIn,
} from './tiles.ts';

export interface Reading {
  readonly tiles: readonly number[];
  /** What was left out, a sentence each. */
  readonly notes: readonly string[];
}

/** `3`, `3 3` or `3x3` on a line of its own, or the `3x3:` of Simon Tatham's game IDs. */
const SIZE = /^\s*(\d\d?)(?:(?: ?[x×] ?| by |[ ,;\t])(\d\d?))?(?:[\s,;]*$|(?<=x\d):)/i;
const SEVERAL =
  'it holds more than one board: give one without its goal, or a board a line with --batch';

export function readGrid(lines: readonly Line[]): Reading {
  const text = lines.filter((line) => isText(line.text, tilesIn));
  const bare = new Map(text.map((line) => [line, tilesAmongWords(line.text)]));
  // Words may stand beside a row, as in `0 5 8 <- here`, or the whole line may be a title.
  const remarked = text.filter(
    (line) => wordsOf(bare.get(line)!).length >= MIN_SIZE || /\w{9}/.test(bare.get(line)!),
  );
  const titles = remarked.filter(
    (line) => wordsOf(bare.get(line)!).length < MIN_SIZE ** 2 - 1 && !/\w{9}/.test(bare.get(line)!),
  );
  const ways = distinct(
    [remarked.filter((line) => !titles.includes(line)), remarked],
    ({ length }) => length,
  );
  const { readings, faults } = tryEach(ways, (kept) => {
    const rows = lines
      .filter((line) => (bare.has(line) ? kept.includes(line) : wordsOf(line.text).length > 0))
      .map((line) => ({
        ...line,
        text: bare.get(line) ?? (kept.length > 0 ? wordsOf(line.text).join(' ') : line.text),
      }));
    const notes = [
      ...skippedNotes(text.filter((line) => !kept.includes(line))),
      ...kept.map(({ number }) => `line ${number} is read without its words`),
    ];
    return readLines(rows).map(({ tiles, notes: more }) => ({ tiles, notes: [...notes, ...more] }));
  });
  const [only, other] = distinct(readings, ({ tiles }) => tiles.join());
  if (other) refuse('the numbers on either side of it could be its labels: remove the labels');
  if (only) return only;
  throw faults.at(-1)!;
}

/** The longest run of tiles in a line of text. */
function tilesAmongWords(text: string): string {
  const runs = wordsOf(text.replace(/[:=/]/g, ' '))
    .map((word) => (tilesIn(word) && !/^[a-z]{3,4}$/i.test(word) ? word : '\n'))
    .join(' ')
    .split('\n');
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest)).trim();
}

/** The first line may give the size. */
function readLines(lines: readonly Line[]): Reading[] {
  const [first, ...rest] = lines;
  if (!first) refuse('it holds no board');
  const size = SIZE.exec(first.text);
  const after = first.text.slice(size?.[0].length);
  const body = after ? [{ ...first, text: after }, ...rest] : rest;
  const plain = tryEach([lines], readRows);
  if (plain.readings.length > 0) return plain.readings;
  if (!size || body.length === 0) throw plain.faults[0]!;

  const { readings, faults } = tryEach([body], readRows);
  const isRow =
    !/[x×b]/i.test(first.text) && wordsOf(first.text).length === wordsOf(body[0]!.text).length;
  if (readings.length === 0 && isRow) throw plain.faults[0]!;
  const [rows, cols] = [Number(size[1]), Number(size[2] ?? size[1])];
  checkSides(rows, cols);
  const { length } = readings[0]?.tiles ?? refuse(faults[0]!.message);
  if (length !== rows * cols)
    refuse(`line ${first.number} says ${rows} by ${cols}, but the board has ${length} tiles`);
  return readings;
}

function readRows(lines: readonly Line[]): Reading[] {
  const digits = digitsOf(lines.map(({ text }) => text));
  if (digits && isComplete(digits)) return [{ tiles: digits, notes: [] }];
  const ways = tablesOf(lines, tilesIn).map(({ rows }) => [...labellingsOf(rows)]);
  // The fault that is told is that of the labels on both sides, if it has such, or else of the plain cells.
  const likeliest = ways[0]!.find(
    ({ rowLabels, colLabels }) =>
      !rowLabels === !colLabels && (rowLabels?.length ?? MIN_SIZE) >= MIN_SIZE,
  )!;
  const { readings, faults } = tryEach(new Set([likeliest, ...ways.flat()]), ({ rows }) => [
    boardIn(rows),
  ]);
  if (readings.length === 0) throw faults[0]!;
  return readings;
}

/** A board has a row on each line, or is all on one line, or has a tile on each. */
function boardIn(table: readonly Row[]): Reading {
  const filled = table.filter(({ cells }) => !isEmpty(cells));
  const rows = filled.length > 1 ? withoutEmptyColumns(filled) : filled;
  const digits = digitsOf(rows.flatMap(({ cells }) => cells.filter(Boolean)));
  if (
    digits &&
    (rows.length === 1 || rows.length ** 2 === digits.length) &&
    !rows.every(({ cells }) => cells.every((cell) => /^\d?$/.test(cell)))
  )
    return { tiles: checkTiles(digits), notes: [] };
  if (
    rows.length > 1 &&
    rows.every(({ cells }) => digitsOf(cells.filter(Boolean)) && cells.length === 1)
  )
    refuse(SEVERAL);
  const numbers = numbersOf(rows);
  const tiles = numbers.flat();
  if (rows.length === 1) return boardAmongFigures(tiles, rows[0]!.number);

  const cols = numbers[0]?.length ?? 0;
  const startsBoard = (area: number): boolean =>
    area >= MIN_SIZE ** 2 && tiles.length >= 2 * area && isComplete(tiles.slice(0, area));
  if (startsBoard(cols) || startsBoard(cols ** 2)) refuse(SEVERAL);
  if (cols > 1 && numbers.every(({ length }) => length === cols)) checkSides(rows.length, cols);
  checkTiles(tiles);
  const size = Math.sqrt(tiles.length);
  const odd =
    rows.length === tiles.length ? -1 : numbers.findIndex(({ length }) => length !== size);
  if (odd !== -1)
    refuse(
      `line ${rows[odd]!.number}: a row of ${size} by ${size} has ${size} tiles, not ${numbers[odd]!.length}`,
    );
  return { tiles, notes: [] };
}

/** A line from a published set has its own number before the board, or a length after it. */
function boardAmongFigures(numbers: readonly number[], line: number): Reading {
  const [first, second] = isComplete(numbers) ? [] : [boardAt(numbers, 0), boardAt(numbers, 1)];
  if (first && second)
    refuse(`line ${line} has ${numbers[0]!} twice: remove the one that is no tile`);
  const tiles = first ?? second;
  if (!tiles) return { tiles: checkTiles(numbers), notes: [] };
  return {
    tiles,
    notes: [`line ${line} has more numbers than its board, which is read as ${tiles.join(' ')}`],
  };
}
