// How the tiles of Fifteen are written.
import { quote } from '@tilegames/console/text';
import { TileGamesError } from '@tilegames/engine';
import { Fifteen, MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';
import { refuse } from '../refusal.ts';
import type { TilesIn } from '../text/lines.ts';
import type { Row } from '../text/table.ts';

const BLANK = /^(_+|-{1,2}|\.{1,2}|x{1,2}|[*·□■]|blank)$/i;
const NUMBER = /^\d{1,9}$/;
/** Up to 4 by 4, each tile can be one hexadecimal digit, so a row or a whole board needs no spaces. */
const DIGITS = /^(?=.{3,4}$|.{9}$|.{16}$)[\da-f]*[_x.* -]?[\da-f]*$/i;

export const tilesIn: TilesIn = (word) =>
  BLANK.test(word) || NUMBER.test(word) || DIGITS.test(word) ? [word] : undefined;

/** The tiles of a board that has a character for each: in one group, a group a row, or each apart. */
export function digitsOf(groups: readonly string[]): number[] | undefined {
  const text = groups.join('');
  const isEven = groups.every(({ length }) => length * groups.length === text.length);
  if (text.length < 16 && /[a-f]/i.test(text)) return undefined;
  if (!isEven || text.length < MIN_SIZE ** 2 || !DIGITS.test(text)) return undefined;
  return Array.from(text, (sign) => parseInt(sign, 16) || 0);
}

/** The numbers in each row. An empty cell is the blank if nothing else can be, and otherwise no tile. */
export function numbersOf(rows: readonly Row[]): number[][] {
  const all = rows.flatMap(({ cells }) => cells);
  const digits = digitsOf(all);
  const emptyIsBlank =
    !all.some((cell) => BLANK.test(cell) || /^0+$/.test(cell)) &&
    all.indexOf('') === all.lastIndexOf('');
  const numbersIn = (cell: string, line: number): number | number[] => {
    if (digits) return digits.splice(0, cell.length);
    if (!cell) return emptyIsBlank ? 0 : [];
    if (BLANK.test(cell)) return 0;
    if (cell.includes('\ufffd')) refuse(`line ${line} is not UTF-8 text: save the file as UTF-8`);
    if (NUMBER.test(cell) && cell.length < MIN_SIZE ** 2) return Number(cell);
    return (
      digitsOf([cell]) ??
      refuse(`line ${line}: ${quote(cell)} is not a tile: write a number, or _ for the blank`)
    );
  };
  return rows.map(({ number, cells }) => cells.flatMap((cell) => numbersIn(cell, number)));
}

/** The size that is nearest to so many tiles, so that a tile too few or too many can be named. */
function nearestSize(count: number): number {
  return Math.max(MIN_SIZE, Math.min(MAX_SIZE, Math.round(Math.sqrt(count))));
}

/** Whether these are the numbers from 0 up, each once. */
export function isComplete(tiles: readonly number[]): boolean {
  return new Set(tiles).size === tiles.length && tiles.every((tile) => tile < tiles.length);
}

/** Throws unless the tiles are a board of a size that can be solved, with each tile once. */
export function checkTiles(tiles: readonly number[]): readonly number[] {
  const side = Math.floor(Math.sqrt(tiles.length));
  if (side > 1 && tiles.length === side ** 2) checkSides(side, side);
  if (side > 1 && tiles.length === side * (side + 1) && isComplete(tiles))
    checkSides(side, side + 1);
  if (tiles.length === side ** 2 && !tiles.includes(0) && isComplete(tiles.map((tile) => tile - 1)))
    refuse(
      `a tile must be from 0 to ${tiles.length - 1}, not ${tiles.length}: if that is the blank, write 0 or _`,
    );
  try {
    new Fifteen({ size: nearestSize(tiles.length) }, tiles);
  } catch (error) {
    if (!(error instanceof TileGamesError)) throw error;
    if (error.code !== 'unsolvable') refuse(error.message);
  }
  return tiles;
}

export function checkSides(rows: number, cols: number): void {
  if (rows !== cols)
    refuse(`it is ${rows} by ${cols}, which is not square: only square boards can be solved`);
  if (rows < MIN_SIZE || rows > MAX_SIZE)
    refuse(`it is ${rows} by ${cols}, but a board has from ${MIN_SIZE} to ${MAX_SIZE} rows`);
}

/**
 * The board that starts at `offset` in a line's numbers, if one does. Published sets follow it with
 * the length of its best solution, and Korf's with two figures more.
 */
export function boardAt(numbers: readonly number[], offset: number): number[] | undefined {
  const size = nearestSize(numbers.length);
  const tiles = numbers.slice(offset, offset + size ** 2);
  const after = numbers.length - offset - size ** 2;
  const fits = after >= 0 && (after <= 1 || (size === 4 && after <= 3 && !isComplete(numbers)));
  return fits && isComplete(tiles) ? tiles : undefined;
}
