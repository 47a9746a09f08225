// Cuts rows into cells. An empty cell may be a tile, so none is dropped here.
import { placeOf, unreadable, wordsOf, type Line, type Row, type TilesIn } from './vocabulary.ts';

export interface Table {
  readonly rows: readonly Row[];
  /** If only spaces part the cells: the ways to read a wider gap as empty cells, likeliest first. */
  readonly gapped: readonly (readonly Row[])[];
}

const SEPARATORS = ['|', '\t', ';', ','];
const NOTHING = /^(none|null|nil|nan|na|undefined)$/i;
/** A whole number as spreadsheets and NumPy may write it: `1.`, `1.0` or `1.2e+01`. */
const DECIMAL = /^-?\d+(\.0*|(\.\d+)?e\+?\d+)$/i;

export function tableOf(all: readonly Line[], tilesIn: TilesIn): Table {
  const lines = withoutFrame(all.map(({ number, text }) => ({ number, text: plainRow(text) })));
  const filled = lines.filter(({ text }) => text.trim());
  const cut = (cells: (text: string) => string[], from = filled): Row[] =>
    from.map((line) => ({ place: placeOf(line), cells: cells(line.text) }));

  const separator = SEPARATORS.find((sign) => filled.some(({ text }) => text.includes(sign)));
  if (separator) {
    const isRow = ({ text }: Line): boolean => text.trim() !== '' || text.includes(separator);
    const rows = cut((text) => text.split(separator).map(plainCell), lines.filter(isRow));
    const isSingle = (cell: string): boolean =>
      !/[\s,;|]/.test(cell) && (/^\d+$/.test(cell) || (tilesIn(cell)?.length ?? 1) === 1);
    const cells = rows.flatMap(({ cells }) => cells);
    const crowded = cells.filter((cell) => !isSingle(cell)).length;
    if (crowded === 0) return { rows, gapped: [] };
    // Where the separators only part groups of tiles they are read as spaces, which loses empty cells.
    const odd = rows.find(({ cells }) => !cells.every(isSingle))!;
    const end = rows.every(({ cells }) => cells.at(-1) === '') ? -1 : undefined;
    const hasHoles = rows.length > 1 && rows.some(({ cells }) => cells.slice(0, end).includes(''));
    if (hasHoles && crowded * 4 < cells.filter(Boolean).length)
      unreadable(`${odd.place} has more than one tile in a cell`);
  }

  const words = cut(wordsOf).filter(({ cells }) => cells.length > 0);
  // In a row such as `1.` the dot is a tile, so NumPy's decimals are known by being everywhere.
  const decimals = words.every(
    ({ cells }) => cells[1] && cells.every((cell) => DECIMAL.test(cell)),
  );
  const rows = words.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => (decimals || NOTHING.test(cell) ? plainCell(cell) : cell)),
  }));
  if (separator || decimals || lines.some(({ text }) => /["'[(]/.test(text)))
    return { rows, gapped: [] };

  // A blank line among the rows, or one of spaces beside them, may be a row of empty cells.
  const [first, last] = [
    lines.findIndex(({ text }) => text),
    lines.findLastIndex(({ text }) => text),
  ];
  const spanned = lines.slice(first, last + 1);
  const joined = rows.some(({ cells }) =>
    cells.some((cell) => !/^\d\d?$/.test(cell) && tilesIn(cell)?.[1]),
  );
  const aligned = cut(joined ? byCharacter : byColumn(filled), spanned);
  return { rows, gapped: [aligned, cut((text) => text.split(' '))] };
}

/** `[1][ ][2]` has a pair of brackets for each cell, and `1)` is a label, as `1:` is. */
function plainRow(text: string): string {
  const row = text.replace(/^(\s*)(\d+|[a-z])[:)](?=[\s[])/i, '$1$2: ');
  if (/\] ?\[/.test(row) && !/\[[^\]]{4}/.test(row)) return row.replace(/\] ?\[|[[\]]/g, '|');
  return row.replace(
    /^\s*\[(.*)\][,;]?\s*$/,
    (_, list: string) => `[${list.replace(/,\s*$/, '')}]`,
  );
}

function plainCell(cell: string): string {
  if (/^[\d#]$/.test(cell)) return cell;
  const text = cell
    .replace(/["'`[\]{}()]/g, '')
    .trim()
    .replace(/^\*\*([^*]+)\*\*$/, '$1');
  if (DECIMAL.test(text)) return `${Number(text)}`;
  return NOTHING.test(text) ? '' : text;
}

/** Takes off the bars at the sides of a table or a box, with the space inside them. */
function withoutFrame(lines: readonly Line[]): readonly Line[] {
  const filled = lines.map(({ text }) => text.trim()).filter((text) => text.includes('|'));
  const most = (test: (text: string) => boolean): boolean =>
    filled.filter(test).length * 2 > filled.length;
  const right = most((text) => text.endsWith('|'));
  const left = most((text) => text.startsWith('|'));
  // Without a bar at the start, one at the end follows an empty cell, unless a label comes first.
  if (!right || !(left || most((text) => /^\w+ *\|/.test(text) && text.endsWith(' |'))))
    return lines;
  const padded = filled.every((text) => text.startsWith('| ') && text.endsWith(' |'));
  const barred = filled.some((text) => text.slice(1, -1).includes('|'));
  return lines.map(({ number, text }) => {
    // A line of labels over a table often has no bars.
    if (!text.includes('|')) return { number, text: barred ? wordsOf(text).join('|') : text };
    const inner = text.trim().replace(/^\||\|$/g, '');
    return { number, text: padded && left ? inner.slice(1, -1) : inner };
  });
}

function byCharacter(text: string): string[] {
  return Array.from(text, (sign) => sign.trim());
}

/** A column is a stretch that some line writes in. Columns are evenly spaced, so gaps show others. */
function byColumn(lines: readonly Line[]): (text: string) => string[] {
  const marks: string[] = [];
  for (const { text } of lines)
    for (let at = 0; at < text.length; at++) if (text[at] !== ' ') marks[at] = '#';
  const written = Array.from(marks, (mark?: string) => mark ?? ' ').join('');
  const found = [...written.matchAll(/#+/g)].map(({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
  const pitch = found.reduce(
    (least, { end }, n) => (n ? Math.min(least, end - found[n - 1]!.end) : least),
    Infinity,
  );
  const columns = found.flatMap((column, n) => {
    const gap = column.start - (n ? found[n - 1]!.end + 1 : 0);
    const empty = { start: column.start, end: column.start };
    return [...Array<typeof empty>(Math.floor(gap / pitch)).fill(empty), column];
  });
  const shortest = lines.reduce((least, { text }) => Math.min(least, text.length), Infinity);
  for (let end = written.length + pitch; pitch < Infinity && end <= shortest; end += pitch)
    columns.push({ start: end - 1, end });
  return (text) =>
    columns
      .filter(({ start }) => start < text.length)
      .map(({ start, end }) => text.slice(start, end).trim());
}
