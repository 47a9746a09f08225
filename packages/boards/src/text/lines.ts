// Text as numbered lines, and the three kinds of line: rows, borders and the text around them.
import { plural, quote } from '@tilegames/console/text';
import { refuse } from '../refusal.ts';

/** Room for the largest board, with its labels, its borders and wide cells. */
const MAX_LINES = 10_000;
const MAX_LINE_LENGTH = 32_000;
const MOST_NOTED = 3;

// Rows are cut and joined while the lines keep their numbers. Unwrapped text has neither of these.
/** Ends a row within a line. */
export const ROW_END = '\r';
/** Stands for a line end within a row. */
const FOLD = '\v';

export interface Line {
  /** Where it was in the input, counted from 1. Several rows may come from one line. */
  readonly number: number;
  readonly text: string;
}

/** A game's way of writing tiles: the tiles in a word, or nothing if it is not made of tiles. */
export type TilesIn = (word: string) => readonly string[] | undefined;

/** Text past the limits is refused here, before any work is done on each line. */
export function linesOf(unwrapped: string, maxLines = MAX_LINES): Line[] {
  const rows = unwrapped.split(/[\n\r]/, maxLines + 2);
  if (rows.length > maxLines + 1) refuse(`it has too many lines: the most is ${maxLines}`);
  if (rows.some(({ length }) => length > MAX_LINE_LENGTH))
    refuse(`it has a row that is too long: the most is ${MAX_LINE_LENGTH} characters`);
  return numbered(unwrapped.split('\n'), 1);
}

/** The end of a game's output, which may be of any length. It has room for the largest board. */
export function lastLinesOf(unwrapped: string): Line[] {
  const lines = unwrapped.trimEnd().split('\n');
  const skipped = Math.max(0, lines.length - MAX_LINES);
  return numbered(lines.slice(skipped), skipped + 1).filter(({ text }) => text.trim());
}

function numbered(lines: readonly string[], first: number): Line[] {
  let next = first;
  return lines.flatMap((line) => {
    const rows = line.split(ROW_END).map((row) => {
      const folds = row.split(FOLD);
      next += folds.length - 1;
      return { number: next - folds.length + 1, text: folds.join(' ') };
    });
    next++;
    return rows.length > 1 ? rows.filter(({ text }) => text.trim()) : rows;
  });
}

/** Makes one row of text that runs over several lines. */
export function fold(text: string): string {
  return text.replaceAll('\n', FOLD);
}

/** What stands between separators, brackets and quotes. */
const WORDS = /[^\s,;|[\](){}"'`]+/g;

export function wordsOf(text: string): string[] {
  return text.match(WORDS) ?? [];
}

export function hasWords(text: string): boolean {
  return text.search(WORDS) !== -1;
}

/** How programs write an empty cell. */
export const NOTHING = /^(none|null|nil|nan|na|undefined)$/i;
/** A name that is being given a value, a shell's prompt, or the line by which Excel names its separator. */
const CODE = /^[\s"]*\p{L}\w{0,40} ?=|^\$(\s|$)/u;

/** Text has words with two different letters that are no tiles. One may be a slip in a row. */
export function isText(text: string, tilesIn: TilesIn): boolean {
  const words = wordsOf(/\p{L}{2}/u.test(text) ? text : '').filter(
    (word) => /\p{L}{2}/u.test(word) && !NOTHING.test(word) && !tilesIn(word),
  );
  const letters = [...new Set(words.join('').match(/\p{L}/gu))];
  return letters.filter((letter) => !tilesIn(letter)).length > 1 || CODE.test(text);
}

const BORDER = /^[\s|+=:_~\u2500-\u257f-]+$/;
const BRACKETS = /^\s*[[\]{}()]+[,;]?\s*$|^\s*"?sep=.?"?[,;\s]*$/i;

/** Some people write a tile as `-` or `_`, so a line of those stays if it is shaped like a row. */
export function withoutBorders(lines: readonly Line[]): Line[] {
  const shapeOf = (text: string): string => text.trim().replace(/[^\s,;|]/gu, '#');
  const hasDashes = lines.some(({ text }) => /[-_]/.test(text) && !BORDER.test(text));
  let shapes: Set<string> | undefined;
  return lines.filter(({ text }) => {
    if (!BORDER.test(text)) return !BRACKETS.test(text);
    if (/[^\s|_-]/.test(text)) return false;
    if (!/--|___/.test(text)) return true;
    if (!hasDashes && text.includes('|')) return false;
    shapes ??= new Set(lines.flatMap(({ text }) => (BORDER.test(text) ? [] : shapeOf(text))));
    return shapes.has(shapeOf(text));
  });
}

const quoted = (text: string): string => quote(text.trim().replaceAll('\t', ' '));

/** Such as `line 3: "Hello"`. */
export function cite({ number, text }: Line): string {
  return `line ${number}: ${quoted(text)}`;
}

export function skippedNotes(lines: readonly Line[]): string[] {
  const notes = lines
    .slice(0, MOST_NOTED)
    .map(
      ({ number, text }) => `line ${number} is skipped, as no part of the board: ${quoted(text)}`,
    );
  const more = lines.length - MOST_NOTED;
  return more > 0 ? [...notes, `${plural(more, 'more line')} of text skipped`] : notes;
}
