// Reads one board. It has each tile once, so a wrong reading cannot pass for another board unnoticed.
import { MIN_SIZE } from '@tilegames/engine/fifteen';
import { distinct, refuse, tryEach } from '../refusal.ts';
import { labellingsOf } from '../text/labels.ts';
import { cite, hasWords, isText, skippedNotes, wordsOf, type Line } from '../text/lines.ts';
import { isEmpty, tablesOf, withoutEmptyColumns, type Row } from '../text/table.ts';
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

/** Words may stand beside a row, as in `0 5 8 <- here`. A line with a whole board in it is never a title. */
export function readGrid(lines: readonly Line[]): Reading {
  const text = lines.filter((line) => isText(line.text, tilesIn));
  const readKeeping = (fewest: number): Reading[] => {
    const skipped = text.filter((line) => tilesAmongWords(line).length < fewest);
    const kept = text.filter((line) => !skipped.includes(line));
    const rows = lines
      .filter((line) => !skipped.includes(line) && hasWords(line.text))
      .map((line) => (kept[0] ? { ...line, text: tilesAmongWords(line).join(' ') } : line));
    const notes = [
      ...skippedNotes(skipped),
      ...kept.map(({ number }) => `line ${number} is read without its words`),
    ];
    return readWithSize(rows).map((reading) => ({
      ...reading,
      notes: [...notes, ...reading.notes],
    }));
  };
  // A row with a word in the place of a tile is skipped as text, and is then what is missing.
  const short = text.find(
    (line) => tilesAmongWords(line).length < MIN_SIZE && wordsOf(line.text).filter(tilesIn)[1],
  );
  const tell = (message: string): string =>
    message + (short ? ` (${cite(short)} is read as text)` : '');
  const readings = tryEach([MIN_SIZE ** 2 - 1, MIN_SIZE], readKeeping, tell);
  if (distinct(readings, ({ tiles }) => tiles.join()).length > 1)
    refuse('the numbers on either side of it could be its labels: remove the labels');
  return readings[0]!;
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
  if (!size || !body[0]) return readRows(lines);
  // What looks like a size may be the first row of a narrow board, or the first of a tile a line.
  const mayBeRow = !/x/i.test(size) && wordsOf(size).length === wordsOf(body[0].text).length;
  return tryEach(mayBeRow ? [lines, body] : [body, lines], (way) => {
    if (way === lines) return readRows(lines);
    checkSides(Number(rows), Number(cols));
    const readings = readRows(body);
    const { length } = readings[0]!.tiles;
    if (length !== Number(rows) ** 2)
      refuse(`line ${first.number} says ${rows!} by ${cols!}, but the board has ${length} tiles`);
    return readings;
  });
}

function readRows(lines: readonly Line[]): Reading[] {
  const digits = digitsOf(lines.map(({ text }) => text));
  if (digits && isComplete(digits)) return [{ tiles: digits, notes: [] }];
  const ways = tablesOf(lines, tilesIn).flatMap(({ rows }) => labellingsOf(rows));
  // The fault that is told is that of the labels on both sides, if it has such, or else of the plain cells.
  const told = ways.filter(
    ({ edges, rows }) => edges === 'none' || (edges === 'both' && rows.length >= MIN_SIZE),
  );
  const whole = [...new Set([...told, ...ways])].filter(
    (way) => (way.rowLabels?.gap ?? way.colLabels?.gap) === undefined,
  );
  return tryEach(whole, ({ rows }) => [rows[1] ? boardInRows(rows) : boardInLine(rows)]);
}

/** A line from a published set has its own number before the board, or a length after it. */
function boardInLine(rows: readonly Row[]): Reading {
  const tiles = numbersOf(rows).flat();
  const [board, other] = isComplete(tiles)
    ? []
    : [0, 1].map((offset) => boardAt(tiles, offset)).filter(Boolean);
  if (other) refuse(`it has ${tiles[0]!} twice: remove the one that is no tile`);
  if (!board) return { tiles: checkTiles(tiles), notes: [] };
  return {
    tiles: board,
    notes: [`its board is read as ${board.join(' ')}, without the other numbers`],
  };
}

/** A row on each line, or a tile on each. */
function boardInRows(table: readonly Row[]): Reading {
  const rows = withoutEmptyColumns(table.filter(({ cells }) => !isEmpty(cells)));
  if (!rows[1]) return boardInLine(rows);
  const numbers = numbersOf(rows);
  const [tiles, cols] = [numbers.flat(), numbers[0]!.length];
  const { size: area } = new Set(tiles);
  if (area >= MIN_SIZE ** 2 && tiles.length >= 2 * area && isComplete([...new Set(tiles)]))
    refuse(
      'it holds more than one board: give one without its goal, or a board a line, and add --batch',
    );
  if (cols > 1 && numbers.every(({ length }) => length === cols)) checkSides(rows.length, cols);
  const size = Math.sqrt(checkTiles(tiles).length);
  const odd = rows.length < tiles.length ? numbers.findIndex(({ length }) => length !== size) : -1;
  if (odd !== -1)
    refuse(
      `line ${rows[odd]!.number}: a row of ${size} by ${size} has ${size} tiles, not ${numbers[odd]!.length}`,
    );
  return { tiles, notes: [] };
}
