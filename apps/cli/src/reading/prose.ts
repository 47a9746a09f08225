// Tells a board's rows from the titles, comments and borders around them. To take a row for a title
// would give the answer for a smaller board, so a line that could be either is an error.
import { plural, quote } from '@tilegames/console/text';
import { placeOf, unreadable, wordsOf, type Line, type Note, type TilesIn } from './vocabulary.ts';

const COMMENT = /^[\s"]*(#+|\/\/|%|--|\/\*)\s*(?=[\p{L}\d])/u;

/** Signs and numbers that belong to a title's words: its `#`, a date, a size, `10 mines`. */
const TITLE_PARTS =
  /^\s*#{1,3} (?=\p{L}|\d+(x\d+)? \p{L}{3})|\d{4}-\d\d-\d\d|3BV:? \d+|\b\d{1,4} (x \d+|(mine|bomb|flag|row|column|opening|island)s?)\b/giu;
/** A variable that is being declared, as in `b[4][5] =`, or the name of a file. */
const NAMES = /\b[a-z]\w{0,40}(\[\w{0,9}\]){0,2} ?=|\b\w{1,40}\.(txt|csv|tsv|json|md|mine)\b/gi;
const MOST_NOTED = 3;

/** Whether a line has words, a date, an assignment or a shell's prompt, and so is no row. */
export function isProse(text: string, tilesIn: TilesIn): boolean {
  if (/\d{4}-\d\d-\d\d|^\s*\p{L}\w{0,40} ?=|^\$(\s|$)/u.test(text)) return true;
  if (!/\p{L}{2}/u.test(text)) return false;
  const words = wordsOf(text.replace(COMMENT, ''));
  const odd = words.filter((word) => !tilesIn(word));
  if (odd.some((word) => /\p{L}{3}/u.test(word) && !isSlip(word, tilesIn))) return true;
  return odd.length * 2 > words.length && odd.every((word) => /^\p{L}{2}[.:!]?$/u.test(word));
}

/** Some tiles are letters, so `HHqH` is a row with a slip in it, and not a word. */
function isSlip(word: string, tilesIn: TilesIn): boolean {
  const odd = Array.from(word).filter((sign) => !tilesIn(sign));
  return odd.length === 1 && !/^\p{Lu}?\p{Ll}+\W*$/u.test(word);
}

/**
 * The lines from a board's first row to its last, and those that were passed over. Blank lines
 * are kept, and a comment between rows becomes one.
 */
export function rowsAmong(
  lines: readonly Line[],
  tilesIn: TilesIn,
): { rows: Line[]; prose: Line[] } {
  const prose = new Set(lines.filter(({ text }) => isProse(text, tilesIn)));
  const isRow = (line: Line): boolean => !prose.has(line) && wordsOf(line.text).length > 0;
  let [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  if (first === -1) {
    const [line] = prose;
    const word = line && wordsOf(line.text).find((word) => !tilesIn(word));
    unreadable(
      `it holds no board${word ? `: ${quote(word)}, on ${placeOf(line)}, is no tile` : ''}`,
    );
  }
  const stray = lines
    .slice(first, last)
    .find((line) => prose.has(line) && !COMMENT.test(line.text));
  if (stray) {
    unreadable(
      `${placeOf(stray)}: ${quote(stray.text.trim())} stands between rows: give one board, with nothing but tiles in it`,
    );
  }
  const width = Math.min(...[first, last].map((at) => widthOf(lines[at]!.text, tilesIn)));
  const doubtful = [...prose].find(({ text }) => resemblesRow(text, width, tilesIn));
  if (doubtful) {
    unreadable(
      `${placeOf(doubtful)}: ${quote(doubtful.text.trim())} has both tiles and words: remove the words if it is a row, or else the line`,
    );
  }
  // Empty cells may be tiles, so rows of them stay.
  while (first > 0 && !prose.has(lines[first - 1]!)) first--;
  while (last < lines.length - 1 && !prose.has(lines[last + 1]!)) last++;
  const rows = lines.slice(first, last + 1);
  return {
    rows: rows.map((line) => (prose.has(line) ? { ...line, text: '' } : line)),
    prose: [...prose],
  };
}

export function widthOf(text: string, tilesIn: TilesIn): number {
  return wordsOf(text).reduce((sum, word) => sum + (tilesIn(word)?.length ?? 1), 0);
}

/** Whether a line has as many tiles together as a row, or nearly as many and little else. */
function resemblesRow(text: string, width: number, tilesIn: TilesIn): boolean {
  const words = wordsOf(text.replace(TITLE_PARTS, ' ').replace(NAMES, ' '))
    .flatMap((word) => (tilesIn(word) ? word : word.split(/(\/?\p{L}{2,}[.:!?]*)/u)))
    .filter(Boolean);
  let [run, longest, tiles, others] = [0, 0, 0, 0];
  for (const [n, word] of words.entries()) {
    const isNumber =
      /^#?\d+(x\d+)*[.!?]?$/.test(word) &&
      !(n === 0 && /^\d+$/.test(word) && word.length === width);
    // A short word, such as `of`, may happen to be spelt with the letters of tiles.
    const count = /^[a-z]{2,3}$/.test(word) ? 0 : isNumber ? 1 : (tilesIn(word)?.length ?? 0);
    run = count && run + count;
    longest = Math.max(longest, run);
    tiles += count;
    if (!count && /\p{L}/u.test(word)) others++;
  }
  return longest >= Math.max(2, width) || (tiles >= Math.max(2, width - 2) && tiles >= 2 * others);
}

export function noteSkipped(lines: readonly Line[], note: Note): void {
  for (const line of lines.slice(0, MOST_NOTED))
    note(`${placeOf(line)} is skipped, as no part of the board: ${quote(line.text.trim())}`);
  if (lines.length > MOST_NOTED)
    note(`${plural(lines.length - MOST_NOTED, 'more line')} of text skipped`);
}
