// Tells a board's rows from the text around them. To take a row for a title, or a title for a row,
// would give the answer for another board, so a line that could be either is refused.
import { refuse } from '../refusal.ts';
import {
  cite,
  hasWords,
  isText,
  SHORT_RULE,
  wordsOf,
  type Line,
  type TilesIn,
} from '../text/lines.ts';
import { checkSides } from './board.ts';
import { OURS } from './heading.ts';
import type { Signs } from './signs.ts';

const COMMENT = /^[\s"]*(#+|\/\/|%|--|\/\*)\s*[\p{L}\d]/u;
/** Figures that belong to a title's words: a date, a size, the length of an array. */
const FIGURES = /\d{4}-\d\d-\d\d|\b\d+ ?x ?\d+\b|(\[\d+\])+(?= ?=)/g;

/** The lines from a board's first row to its last, with the blank ones beside them, and the others. */
export function rowsAmong(
  lines: readonly Line[],
  tilesIn: TilesIn,
): { rows: Line[]; text: Line[] } {
  const text = new Set(lines.filter((line) => isText(line.text, tilesIn)));
  const isRow = (line: Line): boolean => !text.has(line) && hasWords(line.text);
  let [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  const [title] = text;
  if (first === -1)
    refuse(`it holds no board${title ? `: ${cite(title)} is no row of tiles` : ''}`);
  for (const [at, line] of lines.entries()) {
    if (at < first || !text.has(line)) continue;
    if (OURS.test(line.text)) refuse(`line ${line.number} starts a second board: give one`);
    if (at < last && !COMMENT.test(line.text))
      refuse(`${cite(line)} stands between rows: give one board, with nothing but tiles in it`);
  }
  // Labels and a size may stand around the tiles, but anything larger is not worth cutting into cells.
  const rows = lines.filter(isRow);
  for (const row of rows.length > 1 ? rows : [])
    checkSides({ rows: rows.length - 3, cols: leastWidthOf(row.text) - 3 });
  if (first === last && isFlatList(lines[first]!.text, tilesIn))
    refuse(
      `line ${lines[first]!.number} does not show where its rows end: give a list of rows, or put / between them`,
    );
  while (first > 0 && !text.has(lines[first - 1]!)) first--;
  while (last < lines.length - 1 && !text.has(lines[last + 1]!)) last++;
  return { rows: lines.slice(first, last + 1).filter((line) => !text.has(line)), text: [...text] };
}

/** By its separators, its words, or its longest word, where an emoji takes two characters. */
function leastWidthOf(text: string): number {
  const words = wordsOf(text);
  const longest = Math.max(...words.map(({ length }) => length));
  return Math.max(text.split(/[,;|\t]/).length - 2, words.length, longest / 2);
}

/** Such as `[0, 1, 1, 0]` or `##1 ###`, with no sign between rows. */
function isFlatList(text: string, tilesIn: TilesIn): boolean {
  const words = wordsOf(text);
  if (/[\]})], *[[{(]/.test(text)) return true;
  if (words.length < 2 || /[/;|]./.test(text.trim())) return false;
  return (
    /[[{(][^\]]{2}/.test(text) || (!text.includes(',') && words.some((word) => tilesIn(word)?.[1]))
  );
}

/** Whether a line of text has about as many of the board's signs together as a row has. */
export function holdsRow(
  text: string,
  rows: readonly Line[],
  cols: number,
  tilesIn: TilesIn,
): boolean {
  // Empty cells may be tiles, so in a line of a table one tile is enough.
  const cells = text.split(/[,;|\t]/).map((cell) => cell.replace(/["'[\]]/g, '').trim());
  const isTabular = text.includes('|') || cells.slice(1, -1).includes('');
  if (isTabular && cells.some((cell) => cell && tilesIn(cell))) return true;

  const written = rows.map((row) => row.text).join('\n');
  const isWord = (letters: string): boolean =>
    Array.from(letters).some((letter) => !written.includes(letter));
  const bare = text
    .replace(FIGURES, ' ')
    .replace(/(\p{L}+)[.:!?]*/gu, (all, letters: string) =>
      isWord(letters) || !tilesIn(letters) ? ' ~ ' : all,
    );
  const isJoined = wordsOf(written.slice(0, 2000)).some(
    (word) => /^\D|\d{3}/.test(word) && tilesIn(word)?.[1],
  );
  const marks = (isJoined ? Array.from(bare) : wordsOf(bare)).map((part) =>
    Number(tilesIn(part)?.length === 1 || /^\d+$/.test(part)),
  );
  return marks.join('').includes('1'.repeat(Math.max(2, Math.min(cols, 3), cols - 2)));
}

/**
 * The lines that are made of signs, and yet may be no rows: a word such as `Boom`, or dashes, at the
 * top or the bottom, with a sign that no other row has; and the rule under the head of a table.
 */
export function doubtfulLines(rows: readonly Line[], signs: Signs): Line[] {
  const filled = rows.filter(({ text }) => text.trim());
  const isDoubtful = (line: Line): boolean =>
    /^\s*(\p{L}{2}[\p{L} .!?]*|-{2,}|_{2,})\s*$/u.test(line.text) &&
    wordsOf(line.text).every(signs.tilesIn) &&
    [...new Set(line.text.match(/[^\sF.!?]/gu))].some(
      (sign) =>
        !signs.given.has(sign) &&
        filled.every((other) => other === line || !other.text.includes(sign)),
    );
  if (filled.length < 2) return [];
  const rule = SHORT_RULE.test(filled[1]!.text) ? [filled[1]!] : [];
  return [...[filled[0]!, filled.at(-1)!].filter(isDoubtful), ...rule];
}

/** Blank lines between groups of rows may part one board from the next. */
export function mayBeSeveral(rows: readonly Line[], height: number): boolean {
  const groups = rows
    .map(({ text }) => (text.trim() ? '#' : ' '))
    .join('')
    .match(/#+/g)!;
  return (
    groups.length > 1 &&
    groups.join('').length >= height &&
    groups.every(({ length }) => length > 1)
  );
}
