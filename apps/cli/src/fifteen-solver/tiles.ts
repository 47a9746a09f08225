// How the tiles of Fifteen are written.
import { quote } from '@tilegames/console/text';
import { MIN_SIZE } from '@tilegames/engine/fifteen';
import { tableOf } from '../reading/table.ts';
import { placeOf, unreadable, type Line, type Row, type TilesIn } from '../reading/vocabulary.ts';
import { nearestSize } from './goal.ts';

const BLANK = /^(_+|-{1,2}|\.{1,2}|x{1,2}|[*·□■]|none|null|nil|nan|blank)$/i;
const NUMBER = /^\d{1,9}$/;
/** Every tile of 3 by 3 is one sign, so it needs no spaces. */
const JOINED = /^(?=.{9}$)\d*[_x.* -]?\d*$/i;

export const tilesIn: TilesIn = (word) =>
  BLANK.test(word) || NUMBER.test(word) ? [word] : undefined;

/** The tiles of 3 by 3 that is written without spaces, as one word or as three. */
export function joinedTiles(words: readonly string[]): string[] | undefined {
  const text = words.join('');
  const isWhole = words.length === 1 || words.every(({ length }) => length === MIN_SIZE);
  return isWhole && JOINED.test(text) ? Array.from(text, (sign) => sign.trim()) : undefined;
}

/** An empty cell is the blank if nothing else can be. Otherwise it is no tile. */
export function numbersOf(rows: readonly Row[]): number[][] {
  const cells = rows.flatMap(({ cells }) => cells);
  const hasBlank = cells.some((cell) => BLANK.test(cell) || /^0+$/.test(cell));
  const emptyIsBlank = !hasBlank && cells.indexOf('') === cells.lastIndexOf('');
  return rows.map(({ place, cells }) =>
    cells
      .filter((cell) => cell || emptyIsBlank)
      .map((cell) => {
        if (NUMBER.test(cell)) return Number(cell);
        if (!cell || BLANK.test(cell)) return 0;
        return unreadable(
          `${place}: ${quote(cell)} is not a tile: write a number, or _ for the blank`,
        );
      }),
  );
}

/** The numbers on one line, where it does not matter in which row they are. */
export function numbersIn(line: Line): number[] {
  const cells = tableOf([line], tilesIn).rows[0]?.cells ?? [];
  const words = cells.filter(Boolean);
  const joined =
    joinedTiles(words) ??
    (words.length <= 3 ? words.flatMap((word) => joinedTiles([word]) ?? word) : cells);
  return numbersOf([{ place: placeOf(line), cells: joined }]).flat();
}

/** Whether these are the numbers from 0 up, each once. */
export function isComplete(tiles: readonly number[]): boolean {
  return new Set(tiles).size === tiles.length && tiles.every((tile) => tile < tiles.length);
}

export function isBoard(tiles: readonly number[]): boolean {
  return tiles.length === nearestSize(tiles.length) ** 2 && isComplete(tiles);
}

/**
 * The board that starts at `offset` in a line's numbers, if one does. Published sets follow it with
 * the length of its best solution, and Korf's with two figures more.
 */
export function boardAt(numbers: readonly number[], offset: number): number[] | undefined {
  const size = nearestSize(numbers.length);
  const tiles = numbers.slice(offset, offset + size ** 2);
  const after = numbers.length - offset - size ** 2;
  const fits = after <= 1 || (size === 4 && after <= 3 && !isComplete(numbers));
  return fits && isBoard(tiles) ? tiles : undefined;
}
