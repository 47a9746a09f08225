// A rectangle of signs, and the questions that tell whether a key to them makes sense.
import { isEmpty } from '../text/table.ts';
import type { Key, Meaning } from './signs.ts';

/** Signs by row, as they are drawn. An empty cell is `''`. */
export type Sheet = readonly (readonly string[])[];

/** For each tile, how many of it and its neighbours have a sign that passes the test. */
function countAround(
  sheet: Sheet,
  test: (sign: string, row: number, col: number) => boolean,
): Uint8Array[] {
  const counts = sheet.map(({ length }) => new Uint8Array(length));
  sheet.forEach((signs, row) =>
    signs.forEach((sign, col) => {
      if (!test(sign, row, col)) return;
      for (const line of counts.slice(Math.max(0, row - 1), row + 2))
        for (let at = Math.max(0, col - 1); at <= col + 1 && at < line.length; at++) line[at]!++;
    }),
  );
  return counts;
}

/** Whether each number, and the total, has room for its mines. It is no proof that a layout fits. */
export function hasRoom(sheet: Sheet, key: Key, mineCount = 0): boolean {
  const zeros = countAround(sheet, (sign) => key.get(sign) === 0);
  let places = 0;
  const room = countAround(sheet, (sign, row, col) => {
    const mayBeMine = typeof key.get(sign) !== 'number' && !zeros[row]![col];
    places += Number(mayBeMine);
    return mayBeMine;
  });
  return (
    places >= mineCount &&
    sheet.every((signs, row) =>
      signs.every((sign, col) => !(Number(key.get(sign)) > room[row]![col]!)),
    )
  );
}

/**
 * Whether each tile has a neighbour that play could not have left beside this sign, since a 0
 * reveals its neighbours. A wrong flag may stay beside a 0, so flags do not count.
 */
export function clashesWith(sign: string, sheet: Sheet, key: Key): boolean[][] {
  const opposites: readonly (Meaning | undefined)[] =
    key.get(sign) === 'concealed' ? [0] : ['concealed', 'mine'];
  const near = countAround(sheet, (other) => opposites.includes(key.get(other)));
  return sheet.map((signs, row) =>
    signs.map((other, col) => other === sign && near[row]![col]! > 0),
  );
}

/** The sheet without the rows and columns that are wholly empty. */
export function filledPart(sheet: Sheet): Sheet {
  const used = sheet[0]!.map((_, col) => sheet.some((row) => row[col]));
  return sheet.filter((row) => !isEmpty(row)).map((row) => row.filter((_, col) => used[col]));
}

/** Whether every run of empty rows, and of empty columns, has a cell that clashes. */
export function marginsClash(sheet: Sheet, clashes: readonly (readonly boolean[])[]): boolean {
  const byRow = sheet.map((row, n) => [isEmpty(row), clashes[n]!.includes(true)]);
  const byColumn = sheet[0]!.map((_, col) => [
    sheet.every((row) => !row[col]),
    clashes.some((row) => row[col]),
  ]);
  return [byRow, byColumn].every((lines) =>
    lines
      .map(([empty, clash]) => (empty ? (clash ? '!' : '-') : ' '))
      .join('')
      .split(' ')
      .every((run) => !run || run.includes('!')),
  );
}
