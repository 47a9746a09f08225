// A board may be written as the items of a list, in Markdown or YAML, or be commented out.
import { quote } from '@tilegames/console/text';
import { isProse } from './prose.ts';
import { wordsOf, type Line, type Note, type TilesIn } from './vocabulary.ts';

const BULLET = /^\s*([-*+•]|\/\/) (?=\s*[^\s,;|])/;
/** A row whose tiles are not parted by spaces, so that a sign and a space before it is none of them. */
const UNSPACED = /^\s*([["'`]|\S[,;]|\S{2,}\s*$)/;

/**
 * Takes off a sign that starts every row.
 *
 * @param mayBeTiles Whether the sign could be a column of tiles, before these words of each row.
 */
export function withoutBullets(
  lines: readonly Line[],
  tilesIn: TilesIn,
  note: Note,
  mayBeTiles: (sign: string, rows: readonly string[][]) => boolean = () => false,
): readonly Line[] {
  const rows = new Set(lines.filter(({ text }) => text.trim() && !isProse(text, tilesIn)));
  const [sign, ...others] = new Set([...rows].map(({ text }) => BULLET.exec(text)?.[1]));
  if (!sign || others.length > 0 || rows.size < 2) return lines;

  const bare = (text: string): string => text.replace(BULLET, '');
  const items = [...rows].map(({ text }) => bare(text));
  const isPlain = !tilesIn(sign) || items.every((item) => UNSPACED.test(item));
  if (!isPlain && mayBeTiles(sign, items.map(wordsOf))) return lines;
  note(`the ${quote(sign)} that starts each row is left out, as no tile`);
  return lines.map((line) => (rows.has(line) ? { ...line, text: bare(line.text) } : line));
}
