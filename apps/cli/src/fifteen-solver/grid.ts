// Finds one board in its lines. A board has each number once, so a wrong guess at how it is written
// cannot pass for another board.

import { MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';
import { labellings } from '../reading/labels.ts';
import { tableOf } from '../reading/table.ts';
import {
  isEmpty,
  placeOf,
  unreadable,
  wordsOf,
  type Line,
  type Note,
  type Row,
} from '../reading/vocabulary.ts';
import {
  boardAt,
  isBoard,
  isComplete,
  joinedTiles,
  numbersIn,
  numbersOf,
  tilesIn,
} from './tiles.ts';

interface Reading {
  /** They have yet to be checked. */
  readonly tiles: readonly number[];
  /** What is wrong with a row that is too long or too short. */
  readonly odd?: string | undefined;
}

/** `3`, `3 3` or `3x3` on a line of its own, or the `3x3:` of Simon Tatham's game IDs. */
const SIZE = /^\s*(\d)(?:(?: ?[x×] ?| by |[ ,;\t])(\d))?(?:[\s,;]*$|(?<=x\d):)/i;

export function readGrid(all: readonly Line[], note: Note): Reading {
  const whole = findBoard(all, note);
  if (whole) return whole;

  const [first, ...rest] = all as [Line, ...Line[]];
  const size = SIZE.exec(first.text);
  const after = { ...first, text: first.text.slice(size?.[0].length) };
  if (!size || (rest.length === 0 && !after.text)) return diagnose(all);
  const [rows, cols] = [Number(size[1]), Number(size[2] ?? size[1])];
  const lines = after.text ? [after, ...rest] : rest;
  const board = findBoard(lines, note);
  // What looks like a size may be the first row of a narrow board, or the first of a tile a line.
  const isRow =
    /^[\d\s,;]+$/.test(first.text) && wordsOf(first.text).length === wordsOf(lines[0]!.text).length;
  if (!board && isRow) return diagnose(all);
  if (rows !== cols) refuseOblong(rows, cols);
  if (board && board.tiles.length !== rows * cols)
    unreadable(
      `${placeOf(first)} says ${rows} by ${cols}, but the board has ${board.tiles.length} tiles`,
    );
  return board ?? diagnose(lines);
}

/** Tries each way to read the lines, for one that gives every tile once. */
function findBoard(lines: readonly Line[], note: Note): Reading | undefined {
  const { rows, gapped } = tableOf(lines, tilesIn);
  const words = rows.flatMap(({ cells }) => cells.filter(Boolean));
  const joined = joinedTiles(words) ?? joinedTiles(lines.map(({ text }) => text));
  const tables = joined ? [[{ place: rows[0]!.place, cells: joined }]] : [rows, ...gapped];
  for (const table of tables) {
    const whole = boardIn(table);
    if (whole) return whole;
    const [board, ...others] = [...labellings(table, tilesIn)].flatMap(
      ({ rows }) => boardIn(rows) ?? [],
    );
    if (others.some(({ tiles }) => tiles.join() !== board!.tiles.join()))
      unreadable('the numbers on either side of it could be its labels: remove the labels');
    if (board) return board;
  }
  return lines.length === 1 ? boardAmongFigures(lines[0]!, note) : undefined;
}

function boardIn(table: readonly Row[]): Reading | undefined {
  const rows = withoutEmptyColumns(table);
  if (rows.some(({ cells }) => cells.some((cell) => cell && !tilesIn(cell)))) return undefined;
  const numbers = numbersOf(rows);
  const tiles = numbers.flat();
  return isBoard(tiles) ? { tiles, odd: oddRow(rows, numbers) } : undefined;
}

/** A line from a published set has its own number before the board, or a length after it. */
function boardAmongFigures(line: Line, note: Note): Reading | undefined {
  if (!wordsOf(line.text).every(tilesIn)) return undefined;
  const numbers = numbersIn(line);
  const [first, second] = [boardAt(numbers, 0), boardAt(numbers, 1)];
  if (first && second)
    unreadable(`${placeOf(line)} has ${numbers[0]!} twice: remove the one that is no tile`);
  const tiles = first ?? second;
  if (!tiles || isComplete(numbers)) return undefined;
  note(`${placeOf(line)} has more numbers than its board, which is read as ${tiles.join(' ')}`);
  return { tiles };
}

function withoutEmptyColumns(rows: readonly Row[]): readonly Row[] {
  if (rows.length === 1) return rows;
  const empty = rows[0]?.cells.map((_, col) => isEmpty(rows.map(({ cells }) => cells[col] ?? '')));
  return rows.map(({ place, cells }) => ({ place, cells: cells.filter((_, col) => !empty![col]) }));
}

function oddRow(rows: readonly Row[], numbers: readonly number[][]): string | undefined {
  const area = numbers.flat().length;
  const size = Math.sqrt(area);
  const odd = numbers.findIndex(({ length }) => length !== size);
  if (odd === -1 || rows.length === 1 || rows.length === area) return undefined;
  const { length } = numbers[odd]!;
  if (numbers.every((row) => row.length === length)) refuseOblong(rows.length, length);
  return `${rows[odd]!.place}: a row of ${size} by ${size} has ${size} tiles, not ${length}`;
}

/** Says what is wrong with the lines' shape, or else gives tiles for the engine to find fault with. */
function diagnose(lines: readonly Line[]): Reading {
  const numbers =
    lines.length === 1
      ? [numbersIn(lines[0]!)]
      : numbersOf(withoutEmptyColumns(tableOf(lines, tilesIn).rows));
  const cols = numbers[0]?.length ?? 0;
  const tiles = numbers.flat();
  const area = isBoard(numbers[0] ?? []) ? cols : cols ** 2;
  if (numbers.length > 1 && tiles.length >= 2 * area && isBoard(tiles.slice(0, area)))
    unreadable(
      'it holds more than one board: give one without its goal, or a board a line with --batch',
    );
  if (numbers.length > 1 && cols > 1 && numbers.every(({ length }) => length === cols)) {
    if (numbers.length !== cols) refuseOblong(numbers.length, cols);
    if (cols < MIN_SIZE || cols > MAX_SIZE)
      unreadable(`it is ${cols} by ${cols}, but a board has from ${MIN_SIZE} to ${MAX_SIZE} rows`);
  }
  if (isBoard(tiles.map((tile) => tile - 1)) && !tiles.includes(0))
    unreadable(
      `a tile must be from 0 to ${tiles.length - 1}, not ${tiles.length}: if that is the blank, write 0 or _`,
    );
  const side = Math.floor(Math.sqrt(tiles.length));
  if (side > 1 && tiles.length === side * (side + 1) && isComplete(tiles))
    refuseOblong(side, side + 1);
  return { tiles };
}

function refuseOblong(rows: number, cols: number): never {
  unreadable(`it is ${rows} by ${cols}, which is not square: only square boards can be solved`);
}
