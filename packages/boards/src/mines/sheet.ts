// A rectangle of signs, and the questions that tell whether a key to them makes sense.
import type { Key, Meaning } from './signs.ts';

/** Signs by row, as they are drawn. An empty cell is `''`. */
export type Sheet = readonly (readonly string[])[];
type Test = (sign: string, row: number, col: number) => boolean;

/** For each tile, how many of it and its neighbours pass the test. */
function countAround(sheet: Sheet, test: Test): Uint8Array[] {
  const counts = sheet.map(({ length }) => new Uint8Array(length));
  sheet.forEach((signs, row) =>
    signs.forEach((sign, col) => {
      for (const line of test(sign, row, col) ? counts.slice(Math.max(0, row - 1), row + 2) : [])
        for (let at = Math.max(0, col - 1); at <= col + 1; at++) line[at]!++;
    }),
  );
  return counts;
}

function some(sheet: Sheet, test: Test): boolean {
  return sheet.some((signs, row) => signs.some((sign, col) => test(sign, row, col)));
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
    !some(sheet, (sign, row, col) => Number(key.get(sign)) > room[row]![col]!)
  );
}

/** Why a sign that may be no tile at all cannot have its meaning. In play, a 0 reveals its neighbours. */
export function faultOfBlank(blank: string, sheet: Sheet, key: Key): string | undefined {
  const meaning = key.get(blank);
  const isBare = (meaning?: Meaning): boolean => meaning === 0 || meaning === 'safe';
  if (isBare(meaning) && [...key.values()].filter(isBare).length > 1) return 'it has a sign for 0';
  if (meaning !== 0 && meaning !== 'concealed') return undefined;
  const near = countAround(sheet, (sign) => key.get(sign) === (meaning ? 0 : 'concealed'));
  const clashes = some(sheet, (sign, row, col) => sign === blank && near[row]![col]! > 0);
  return clashes ? 'a 0 would touch a concealed tile' : undefined;
}
