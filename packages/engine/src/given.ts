// What the texts of a given position have in common, in either game.
import { refuse } from './check.ts';
import { TileGamesError, type ErrorCode } from './error.ts';

/** A tile's place in a text, as its writer would count it. */
export function placeIn(row: number, col: number): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/**
 * Splits a text into rows, which end at `/` or a line end, and each row into what `tile` matches.
 * Empty rows do not count. Throws `code` unless the rows are all as long as the first.
 */
export function readRows(
  name: string,
  text: unknown,
  tile: RegExp,
  code: ErrorCode = 'invalid-layout',
): string[][] {
  const rows = (typeof text === 'string' ? text : '')
    .split(/[/\n\r]/)
    .map((line): string[] => line.match(tile) ?? [])
    .filter((row) => row.length > 0);
  const { length } = rows[0] ?? refuse(name, text, 'rows of tiles', code);
  rows.forEach((tiles, row) => {
    if (tiles.length === length) return;
    const fault = tiles.length < length ? 'is missing' : 'is one too many';
    throw new TileGamesError(
      code,
      `${placeIn(row, Math.min(tiles.length, length))} ${fault}: row 1 has ${length} tiles`,
    );
  });
  return rows;
}
