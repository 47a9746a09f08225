// Reads one board. It has each tile once, so a wrong reading cannot pass for another board unnoticed.
import { MIN_SIZE } from '@tilegames/engine/fifteen';
import { distinct, refuse, tryEach } from '../refusal.ts';
import { labellingsOf, withoutEmptyColumns } from '../text/labels.ts';
import { cite, hasWords, isText, skippedNotes, wordsOf, type Line } from '../text/lines.ts';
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
  'it holds more than one board: give one without its goal, or a board a line, and add --batch';

/** Words may stand beside a row, as in `0 5 8 <- here`. A line with a whole board in it is never a title. */
export function readGrid(lines: readonly Line[]): Reading {
  const text = lines.filter((line) => isText(line.text, tilesIn));
  const holding = (tiles: number): Line[] =>
    text.filter((line) => tilesAmongWords(line).length >= tiles);
  const { readings, faults } = tryEach([holding(MIN_SIZE ** 2 - 1), holding(MIN_SIZE)], (kept) => {
    const skipped = text.filter((line) => !kept.includes(line));
    const rows = lines
      .filter((line) => !skipped.includes(line) && hasWords(line.text))
      .map((line) => (kept.length > 0 ? { ...line, text: tilesAmongWords(line).join(' ') } : line));
    const notes = [
      ...skippedNotes(skipped),
      ...kept.map(({ number }) => `line ${number} is read without its words`),
    ];
    return readWithSize(rows).map((reading) => ({
      ...reading,
      notes: [...notes, ...reading.notes],
    }));
  });
  if (distinct(readings, ({ tiles }) => tiles.join()).length > 1)
    refuse('the numbers on either side of it could be its labels: remove the labels');
  // A row with a word in the place of a tile is skipped as text, and is then what is missing.
  const short = text.find(
    (line) =>
      tilesAmongWords(line).length < MIN_SIZE ** 2 - 1 &&
      wordsOf(line.text).filter(tilesIn).length > 1,
  );
  return (
    readings[0] ?? refuse(faults[0]!.message + (short ? ` (${cite(short)} is read as text)` : ''))
  );
}

/** The longest run of tiles in a line. */
function tilesAmongWords({ text }: Line): readonly (string | number)[] {
  const runs: (string | number)[][] = [[]];
  for (const word of wordsOf(text.replace(/[:=/]/g, ' '))) {
    if (tilesIn(word)) runs.at(-1)!.push(...(digitsOf([word]) ?? [word]));
    else runs.push([]);
  }
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}

function readWithSize(lines: readonly Line[]): Reading[] {
  const [first = refuse('it holds no board'), ...rest] = lines;
  const [size, rows, cols = rows] = SIZE.exec(first.text) ?? [];
  const body = [{ ...first, text: first.text.replace(SIZE, '') }, ...rest].filter(
    ({ text }) => text,
  );
  const { readings, faults } = tryEach([lines], readRows);
  if (readings.length > 0) return readings;
  // What looks like a size may be the first row of a narrow board, or the first of a tile a line.
  const isRow =
    /^[\d\s,;]+$/.test(first.text) &&
    wordsOf(first.text).length === wordsOf(body[0]?.text ?? '').length;
  if (!size || body.length === 0 || (isRow && tryEach([body], readRows).faults[0]))
    throw faults[0]!;
  checkSides(Number(rows), Number(cols));
  const sized = readRows(body);
  const { length } = sized[0]!.tiles;
  if (length !== Number(rows) ** 2)
    refuse(`line ${first.number} says ${rows!} by ${cols!}, but the board has ${length} tiles`);
  return sized;
}

function readRows(lines: readonly Line[]): Reading[] {
  const ways = tablesOf(lines, tilesIn).flatMap(({ rows }) => [...labellingsOf(rows)]);
  // The fault that is told is that of the labels on both sides, if it has such, or else of the plain cells.
  const first = ways.find(({ rowLabels, colLabels }) =>
    rowLabels ? colLabels && rowLabels.length >= MIN_SIZE : !colLabels,
  );
  const digits = digitsOf(lines.map(({ text }) => text));
  if (digits && isComplete(digits)) return [{ tiles: digits, notes: [] }];
  const { readings, faults } = tryEach(
    new Set([first ?? refuse('it holds no board'), ...ways]),
    ({ rows }) => [boardIn(rows)],
  );
  return readings.length > 0 ? readings : refuse(faults[0]!.message);
}

/** A board has a row on each line, or is all on one line, or has a tile on each. */
function boardIn(table: readonly Row[]): Reading {
  const rows =
    table.length > 1 ? withoutEmptyColumns(table.filter(({ cells }) => !isEmpty(cells))) : table;
  const numbers = numbersOf(rows);
  const tiles = numbers.flat();
  if (rows.length === 1) {
    // A line from a published set has its own number before the board, or a length after it.
    const [first, second] = isComplete(tiles) ? [] : [boardAt(tiles, 0), boardAt(tiles, 1)];
    if (first && second) refuse(`it has ${tiles[0]!} twice: remove the one that is no tile`);
    const board = first ?? second;
    return {
      tiles: board ?? checkTiles(tiles),
      notes: board ? [`its board is read as ${board.join(' ')}, without the other numbers`] : [],
    };
  }
  const cols = numbers[0]?.length ?? 0;
  const startsWithBoard = (area: number): boolean =>
    area >= MIN_SIZE ** 2 && tiles.length >= 2 * area && isComplete(tiles.slice(0, area));
  if (!isComplete(tiles) && [cols, cols ** 2].some(startsWithBoard)) refuse(SEVERAL);
  if (cols > 1 && numbers.every(({ length }) => length === cols)) checkSides(rows.length, cols);
  const size = Math.sqrt(checkTiles(tiles).length);
  const odd =
    rows.length === tiles.length ? -1 : numbers.findIndex(({ length }) => length !== size);
  if (odd !== -1)
    refuse(
      `line ${rows[odd]!.number}: a row of ${size} by ${size} has ${size} tiles, not ${numbers[odd]!.length}`,
    );
  return { tiles, notes: [] };
}
