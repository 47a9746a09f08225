// The lines of a table that hold no tiles.
import { isProse } from './prose.ts';
import type { Line, TilesIn } from './vocabulary.ts';

const BORDER = /^[\s|+=:_~\u2500-\u257f-]+$/;
/** The line by which Excel names its separator. */
const SEPARATOR = /^\s*"?sep=.?"?[,;\s]*$/i;
/** Markdown's shortest rule, `|-|-|`. */
const SHORT_RULE = /^\s*\|-\|/;
const TRAILING_COMMENT = /(?<=\S\s{1,80})\/\/ ?\p{L}{2}.*/u;

/** Leaves a row on each line, by cutting at each `/`, and drops the borders between them. */
export function withoutBorders(all: readonly Line[], tilesIn: TilesIn): Line[] {
  const lines = all
    .filter(({ text }) => !SEPARATOR.test(text))
    .flatMap((line) => cutAtSlashes(line, tilesIn));
  const others = lines.filter(({ text }) => !BORDER.test(text) && !isProse(text, tilesIn));
  const model = others.find(({ text }) => text)?.text.trim() ?? '';
  const uses = (sign: RegExp): boolean => others.some(({ text }) => sign.test(text));
  const [usesDashes, hasDashCells] = [uses(/[-_]/), uses(/-(?!\d)/)];
  // A table of nothing else but numbers needs its dashes as tiles, unless they only underline its head.
  const table = lines.filter(({ text }) => text.includes('|'));
  const underlines = table.every(({ text }, at) => at === 1 || !SHORT_RULE.test(text));
  const hasShortRules = !hasDashCells && (underlines || uses(/[^\s\d|]/));

  /** Some people write a tile as `-` or `_`, so a line of those is a row if it is shaped like one. */
  const isBorder = (text: string, above = ''): boolean => {
    if (!BORDER.test(text) || /^[\s|]*$/.test(text)) return false;
    if (/[^\s|_-]/.test(text)) return true;
    if (!/--|___/.test(text)) return hasShortRules && SHORT_RULE.test(text);
    const line = text.trim();
    if (/[\s|]/.test(line) || /[\s|,;]/.test(model)) return true;
    if (line.length < 3 || !model) return false;
    return line.length !== model.length || (!usesDashes && isProse(above, tilesIn));
  };
  return lines.filter(({ text }, at) => !isBorder(text, lines[at - 1]?.text));
}

function cutAtSlashes(line: Line, tilesIn: TilesIn): Line[] {
  if (!line.text.includes('/')) return [line];
  const text = line.text.replace(TRAILING_COMMENT, '');
  // A row after `//` is neither plainly a row nor plainly a comment, so it is left to be refused.
  const isWhole = text.includes('//') || isProse(text.replaceAll('/', ' '), tilesIn);
  const rows = isWhole ? [text] : text.split('/').filter((row) => row.trim());
  return rows.map((text) => ({ ...line, text }));
}
