// Tells a board's rows from the text around them. To take a row for a title, or a title for a row,
// would give the answer for another board, so a line that could be either is tried as both.
import { refuse } from '../refusal.ts';
import { cite, hasWords, isText, wordsOf, type Line, type TilesIn } from '../text/lines.ts';
import { checkSides } from './board.ts';
import { OURS, SIZE_LINE } from './heading.ts';
import type { Signs } from './signs.ts';

const COMMENT = /^[\s"]*(#+|\/\/|%|--|\/\*)\s*[\p{L}\d]/u;
/** Words such as `Boom`, or an underline. */
const TITLE = /^\s*(\p{L}{2}[\p{L} .!?]*|\|?-{2,}\|?|_{2,})\s*$/u;
/** In a title: a date, a size, the length of an array, or a word. */
const NO_TILES = /\d{4}-\d\d-\d\d|\b\d+ ?x ?\d+\b|(\[\d+\])+(?= ?=)|\p{L}+[.:!?]*/gu;
/** Markdown's shortest rule, `|-|-|`. */
const RULE = /^\s*\|(-\|)+\s*$/;

/** The lines from a board's first row to its last, with the blank ones beside them, and the others. */
export function rowsAmong(
  lines: readonly Line[],
  tilesIn: TilesIn,
): { rows: Line[]; text: Line[] } {
  const text = new Set(lines.filter((line) => isText(line.text, tilesIn)));
  const rows = lines.filter((line) => !text.has(line) && hasWords(line.text));
  const [title] = text;
  if (!rows[0]) refuse(`it holds no board${title ? `: ${cite(title)} is no row of tiles` : ''}`);
  let [first, last] = [lines.indexOf(rows[0]), lines.indexOf(rows.at(-1)!)];
  for (const [at, line] of lines.entries()) {
    if (at < first || !text.has(line)) continue;
    if (OURS.test(line.text)) refuse(`line ${line.number} starts a second board: give one`);
    if (at < last && !COMMENT.test(line.text))
      refuse(`${cite(line)} stands between rows: give one board, with nothing but tiles in it`);
  }
  // Labels and a size may stand around the tiles, but anything larger is not worth cutting into cells.
  for (const { text } of rows.length > 1 ? rows : []) {
    const words = wordsOf(text).map(({ length }) => length / 2);
    const cols = Math.max(text.split(/[,;|\t]/).length - 2, words.length, ...words);
    checkSides({ rows: rows.length - 3, cols: cols - 3 });
  }
  while (first > 0 && !text.has(lines[first - 1]!)) first--;
  while (last < lines.length - 1 && !text.has(lines[last + 1]!)) last++;
  return { rows: lines.slice(first, last + 1).filter((line) => !text.has(line)), text: [...text] };
}

/**
 * The ways to leave out a line that is made of signs, and yet may be no row: a size, a table's rule,
 * or a title with a sign that no other row has. `undefined` is the way that leaves out none.
 */
export function linesToLeave(
  rows: readonly Line[],
  { tilesIn, given }: Signs,
): (Line | undefined)[] {
  const filled = rows.filter(({ text }) => text.trim());
  const [first, second] = filled;
  if (!first || !second) return [undefined];
  const hasOwnSign = (line: Line): boolean =>
    [...new Set(line.text.match(/[^\sF.!?|]/gu))].some(
      (sign) =>
        !given.has(sign) && filled.every((other) => other === line || !other.text.includes(sign)),
    );
  if (SIZE_LINE.test(first.text)) {
    // `3x3` over three rows is their size, though an x can be a flag.
    if (filled[2] && first.text.split(/[x×]/i).includes(`${filled.length - 1}`)) return [first];
    const isAsWide = wordsOf(first.text).length === wordsOf(second.text).length;
    return isAsWide && !/x/i.test(first.text) ? [undefined, first] : [first, undefined];
  }
  if (RULE.test(second.text)) return hasOwnSign(second) ? [second] : [undefined, second];
  const titles = [first, filled.at(-1)!].filter(
    (line) => TITLE.test(line.text) && wordsOf(line.text).every(tilesIn) && hasOwnSign(line),
  );
  return [undefined, ...titles];
}

/** The first line of text that has about as many tiles together as a row has. */
export function rowInText(
  text: readonly Line[],
  rows: readonly Line[],
  cols: number,
  tilesIn: TilesIn,
): Line | undefined {
  if (text.length === 0) return undefined;
  const written = rows.map((row) => row.text).join('\n');
  const letters = new Set(written.match(/\p{L}/gu));
  const isJoined = wordsOf(written).some((word) => /^\D|\d{3}/.test(word) && tilesIn(word)?.[1]);
  const run = '1'.repeat(Math.max(2, Math.min(cols, 3), cols - 2));
  return text.find((line) => {
    // Empty cells may be tiles, so in a line of a table one tile is enough.
    const cells = line.text.split(/[,;|\t]/).map((cell) => cell.replace(/["'[\]]/g, '').trim());
    const isTabular = line.text.includes('|') || cells.slice(1, -1).includes('');
    if (isTabular && cells.some((cell) => cell && tilesIn(cell))) return true;

    const bare = line.text.replace(NO_TILES, (word) =>
      letters.has(word[0]!) && tilesIn(word) ? word : ' ~ ',
    );
    const parts = isJoined ? Array.from(bare) : wordsOf(bare);
    return parts
      .map((part) => Number(tilesIn(part)?.length === 1 || /^\d+$/.test(part)))
      .join('')
      .includes(run);
  });
}
