// A board as a program writes or prints it: `board = np.array([[1, 2], [3, 0]])`, `{{1, 2}, {3, 0}}`.
import { fold, ROW_END } from './unwrap.ts';
import { MAX_LINES, unreadable, wordsOf, type TilesIn } from './vocabulary.ts';

/** Brackets with no others inside. */
const INNERMOST = /[[{(]([^[\]{}()]*)[\]})]/g;
/** What some languages put before each list. */
const CONSTRUCTOR =
  /\b(new \w* ?(\[\d*\])+ ?(?=\{)|(List\.of|Arrays\.asList|listOf|array)(?=\()|vec!)/g;
const COMMENT = /(\/\/ ?|(?<=[\]}],? {1,40})# )[a-z]{2}[^[\]{}\n]{0,200}$/gim;
const PUNCTUATION = /^[\s,;[\]{}()`]*$/;

/** Puts each row of a nested list on its own line. The code around it is left, as lines of text. */
export function unnest(unwrapped: string, tilesIn: TilesIn): string {
  if (!/[[{(]/.test(unwrapped)) return unwrapped;
  const text = unwrapped.replace(CONSTRUCTOR, '').replace(COMMENT, '');
  const rows: { start: number; end: number; content: string }[] = [];
  let seen = 0;
  for (const { 0: whole, 1: content = '', index: start } of text.matchAll(INNERMOST)) {
    // So many are brackets around each tile, or else past the limit on lines.
    if (++seen > MAX_LINES) return unwrapped;
    const previous = rows.at(-1);
    const before = text.slice(Math.max(previous?.end ?? 0, start - 200), start);
    // Once a list has begun, whatever is in it counts as a row, so that a bad one is not passed over.
    const goesOn = !!previous && start - previous.end <= before.length && PUNCTUATION.test(before);
    const isRow = goesOn || (startsList(before, whole) && wordsOf(content).every(tilesIn));
    if (!isRow || !content.trim()) continue;
    if (previous && /[\]})]/.test(before)) unreadable('it holds several lists: give one board');
    if (/[\s,]\.\.\.[\s,]+-?\d/.test(content))
      unreadable('its rows are shortened with "...": print the whole array');
    rows.push({ start, end: start + whole.length, content });
  }
  if (rows.length === 0) return unwrapped;
  if (text.split(/[[{]/).length !== text.split(/[\]}]/).length)
    unreadable('its brackets do not pair up: is the list cut short?');

  const between = (from: number, to?: number): string =>
    text
      .slice(from, to)
      .split('\n')
      .map((line) => (PUNCTUATION.test(line) ? '' : line))
      .join('\n');
  const pieces = rows.flatMap(({ start, content }, n) => {
    const gap = between(rows[n - 1]?.end ?? 0, start);
    return [gap.trim() ? gap : fold(gap), `[${fold(content)}]`];
  });
  return [...pieces, between(rows.at(-1)!.end)].join(ROW_END);
}

/** A list's first row follows another bracket. A flat list follows a name, or has lines of its own. */
function startsList(before: string, brackets: string): boolean {
  if (/[[{(]\s*$/.test(before)) return true;
  if (brackets.startsWith('(')) return /=\s*$/.test(before);
  return (/[=:]\s*$/.test(before) || brackets.includes('\n')) && wordsOf(brackets).length > 1;
}
