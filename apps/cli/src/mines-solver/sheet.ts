// Questions about a rectangle of signs, asked while their meaning is still being settled.
import { isEmpty } from '../reading/vocabulary.ts';

/** Signs by row, as they are drawn. An empty cell is `''`. */
export type Sheet = readonly (readonly string[])[];

/** A `safe` tile is one of a layout whose number is not given. */
export type Meaning = number | 'concealed' | 'flag' | 'mine' | 'safe';
type MeaningOf = (sign: string) => Meaning;

function isCovered(meaning: Meaning): boolean {
  return meaning === 'concealed' || meaning === 'flag' || meaning === 'mine';
}

/** For each tile, how many of it and its neighbours are marked. */
function countAround(marks: readonly (readonly boolean[])[]): number[][] {
  const across = marks.map((row) =>
    row.map((mark, col) => Number(mark) + Number(row[col - 1] ?? 0) + Number(row[col + 1] ?? 0)),
  );
  return across.map((row, at) =>
    row.map((sum, col) => sum + (across[at - 1]?.[col] ?? 0) + (across[at + 1]?.[col] ?? 0)),
  );
}

function mark(sheet: Sheet, test: (sign: string) => boolean): boolean[][] {
  return sheet.map((row) => row.map(test));
}

function every(sheet: Sheet, test: (sign: string, row: number, col: number) => boolean): boolean {
  return sheet.every((signs, row) => signs.every((sign, col) => test(sign, row, col)));
}

/** Whether each number counts the mines around it. */
export function minesFit(sheet: Sheet, meaningOf: MeaningOf): boolean {
  const mines = countAround(mark(sheet, (sign) => meaningOf(sign) === 'mine'));
  return every(
    sheet,
    (sign, row, col) => typeof meaningOf(sign) !== 'number' || meaningOf(sign) === mines[row]![col],
  );
}

/** Whether each number, and the total, has room for its mines. It is no proof that a layout fits. */
export function isPossible(sheet: Sheet, meaningOf: MeaningOf, mineCount = 0): boolean {
  const zeros = countAround(mark(sheet, (sign) => meaningOf(sign) === 0));
  const open = sheet.map((signs, row) =>
    signs.map((sign, col) => isCovered(meaningOf(sign)) && !zeros[row]![col]),
  );
  const room = countAround(open);
  const fits = every(sheet, (sign, row, col) => !(Number(meaningOf(sign)) > room[row]![col]!));
  return fits && open.flat().filter(Boolean).length >= mineCount;
}

/** Whether no empty cell touches a mine or a concealed tile. In play, a 0 reveals its neighbours. */
export function emptiesAreFlooded(sheet: Sheet, meaningOf: MeaningOf): boolean {
  const covered = countAround(mark(sheet, (sign) => sign !== '' && isCovered(meaningOf(sign))));
  return every(sheet, (sign, row, col) => sign !== '' || covered[row]![col] === 0);
}

export function transposed(sheet: Sheet): Sheet {
  return sheet[0]?.map((_, col) => sheet.map((row) => row[col]!)) ?? [];
}

/** The sheet without any row or column that is all empty. */
export function filledPart(sheet: Sheet): Sheet {
  const filled = (lines: Sheet): Sheet => lines.filter((line) => !isEmpty(line));
  return transposed(filled(transposed(filled(sheet))));
}

/**
 * An empty row or column may be tiles, or only space in a spreadsheet. It is space if the board has
 * another sign for what it would mean, or if it would put a 0 beside a tile that is not revealed.
 */
export function withoutMargins(sheet: Sheet, meaningOf: MeaningOf): Sheet {
  if (!sheet.some((row) => row.includes(''))) return sheet;
  const core = filledPart(sheet);
  const meanings = new Set(core.flat().filter(Boolean).map(meaningOf));

  const conceals = meaningOf('') === 'concealed';
  if (!conceals && (meanings.has(0) || meanings.has('safe'))) return core;
  const hasNumbers = [...meanings].some((meaning) => typeof meaning === 'number');
  if (meaningOf('') === 'safe' && !hasNumbers) return sheet;
  if (!conceals && !emptiesAreFlooded(core, meaningOf)) return sheet;

  const clashes = (line: readonly string[] = []): boolean =>
    line.some((sign) => sign && (conceals ? meaningOf(sign) === 0 : isCovered(meaningOf(sign))));
  const trimmed = (lines: Sheet): Sheet => {
    const filled = lines.map((line) => !isEmpty(line));
    const clashing = lines.map(clashes);
    return lines.filter(
      (_, at) =>
        filled[at]! ||
        ![filled.lastIndexOf(true, at), filled.indexOf(true, at)].some((near) => clashing[near]),
    );
  };
  return transposed(trimmed(transposed(trimmed(sheet))));
}
