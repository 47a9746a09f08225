// Tells a board's rows from the text around them. To take a row for a title, or a title for a row,
// would give the answer for another board, so a line that could be either is refused.
import { refuse } from '../refusal.ts';
import { cite, isText, SHORT_RULE, wordsOf, type Line, type TilesIn } from '../text/lines.ts';
import { OURS } from './heading.ts';

const COMMENT = /^[\s"]*(#+|\/\/|%|--|\/\*)\s*[\p{L}\d]/u;
/** Figures that belong to a title's words: a date, a size, the length of an array. */
const FIGURES = /\d{4}-\d\d-\d\d|\b\d+ ?x ?\d+\b|(\[\d+\])+(?= ?=)/g;

/** The lines from a board's first row to its last, with the blank ones beside them, and the others. */
export function rowsAmong(
  lines: readonly Line[],
  tilesIn: TilesIn,
): { rows: Line[]; text: Line[] } {
  const text = new Set(lines.filter((line) => isText(line.text, tilesIn)));
  const isRow = (line: Line): boolean => !text.has(line) && wordsOf(line.text).length > 0;
  let [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  if (first === -1)
    refuse(
      `it holds no board${text.size > 0 ? `: ${cite([...text][0]!)} is text, and no row of tiles` : ''}`,
    );
  for (const line of lines.slice(first).filter((line) => text.has(line))) {
    if (OURS.test(line.text)) refuse(`line ${line.number} starts a second board: give one`);
    if (lines.indexOf(line) < last && !COMMENT.test(line.text))
      refuse(`${cite(line)} stands between rows: give one board, with nothing but tiles in it`);
  }
  while (first > 0 && !text.has(lines[first - 1]!)) first--;
  while (last < lines.length - 1 && !text.has(lines[last + 1]!)) last++;
  return { rows: lines.slice(first, last + 1).filter((line) => !text.has(line)), text: [...text] };
}

/** Whether a line of text has about as many tiles together as a row of the board has. */
export function holdsRow(text: string, cols: number, isJoined: boolean, tilesIn: TilesIn): boolean {
  const cells = text.split(/[,;|\t]/).map((cell) => cell.replace(/["'[\]]/g, '').trim());
  if (
    cells.length >= cols &&
    cells.slice(1, -1).includes('') &&
    cells.some((cell) => cell && tilesIn(cell))
  )
    return true;
  const stretches = text
    .replace(FIGURES, ' ')
    .replace(/\p{L}+[.:!?]*/gu, (word) => (tilesIn(word) ? word : '\n'))
    .split('\n')
    .map((stretch) =>
      wordsOf(stretch).map((word) => tilesIn(word)?.length ?? Number(/^\d+$/.test(word))),
    );
  const widthOf = (counts: number[]): number =>
    isJoined ? Math.max(0, ...counts) : counts.filter(Boolean).length;
  return stretches.some((counts) => widthOf(counts) >= Math.max(2, Math.min(cols, 3), cols - 2));
}

/**
 * The lines that are made of signs, and yet may be no rows: a word such as `Boom`, or dashes, at the
 * top or the bottom, with a sign that no other row has; and the rule under the head of a table.
 */
export function doubtfulLines(rows: readonly Line[], isNamed: (sign: string) => boolean): Line[] {
  const filled = rows.filter(({ text }) => text.trim());
  const isDoubtful = (line: Line): boolean =>
    /^\s*(\p{L}{2}[\p{L} .!?]*|-{2,}|_{2,})\s*$/u.test(line.text) &&
    [...new Set(line.text.match(/[^\sF.!?]/gu))].some(
      (sign) =>
        !isNamed(sign) && filled.every((other) => other === line || !other.text.includes(sign)),
    );
  if (filled.length < 2) return [];
  const rule = SHORT_RULE.test(filled[1]!.text) ? [filled[1]!] : [];
  return [...[filled[0]!, filled.at(-1)!].filter(isDoubtful), ...rule];
}

/** Blank lines between groups of rows may part one board from the next. */
export function mayBeSeveral(rows: readonly Line[]): boolean {
  const groups = rows
    .map(({ text }) => (text.trim() ? '#' : ' '))
    .join('')
    .match(/#+/g)!;
  return groups.length > 1 && groups.every(({ length }) => length > 1);
}
