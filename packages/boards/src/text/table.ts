// Cuts lines into cells. An empty cell may be a tile, so none is dropped here.
import { NOTHING, wordsOf, type Line, type TilesIn } from './lines.ts';

export interface Row {
  /** The number of its line. */
  readonly number: number;
  /** An empty cell is `''`. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly rows: readonly Row[];
  /** Whether its empty cells were written as spaces. */
  readonly spaced?: boolean;
  /** Whether bars stood on both sides, so that no space is an indent. */
  readonly framed?: boolean;
}

const SEPARATORS = ['|', '\t', ';', ','];
/** A whole number as spreadsheets and NumPy may write it: `1.`, `1.0` or `1.2e+01`. */
const DECIMAL = /^-?\d+(\.0*|(\.\d+)?e\+?\d+)$/i;
const BULLET = /^\s*([-*+•]|\/\/) (?=\s*[^\s,;|])/;

/** The ways to cut the lines: at a separator, or else at spaces, which may be cells themselves. */
export function tablesOf(all: readonly Line[], tilesIn: TilesIn): Table[] {
  const plain = cutIntoRows(withoutBullets(all, tilesIn), tilesIn).map(plainRow);
  const barred = plain.map(({ text }) => text.trim()).filter((text) => text.includes('|'));
  const isFramed =
    barred.filter((text) => /^(\||\w+ *\|.* ).*\|$/.test(text)).length * 2 > barred.length;
  const lines = isFramed ? withoutFrame(plain) : plain;
  const cut = (cells: (text: string) => string[], from: readonly Line[]): Row[] =>
    from.map(({ number, text }) => ({ number, cells: cells(text) }));

  const separator = SEPARATORS.find((sign) => lines.some(({ text }) => text.includes(sign)));
  if (separator) {
    const written = lines.filter(({ text }) => text.trim() || text.includes(separator));
    const rows = cut((text) => text.split(separator).map(plainCell), written);
    const isCrowded = (cell: string): boolean =>
      wordsOf(cell).flatMap(splitWord(tilesIn)).length > 1;
    // Separators that only part groups of tiles are read as spaces, unless that loses an empty cell.
    const hasHoles = rows.some(({ cells }) => isEmpty(cells) || cells.slice(1, -1).includes(''));
    if (hasHoles || !rows.some(({ cells }) => cells.some(isCrowded))) return [{ rows }];
  }

  const filled = lines.filter(({ text }) => (isFramed ? text : text.trim()));
  // In a row such as `1.` the dot is a tile, so NumPy's decimals are known by being everywhere.
  const decimals = filled.every(({ text }) =>
    wordsOf(text).every((word, _, { length }) => length > 1 && DECIMAL.test(word)),
  );
  const words = cut((text) => {
    const cells = wordsOf(text).map((word) =>
      decimals || NOTHING.test(word) ? plainCell(word) : word,
    );
    return cells.length === 1
      ? [...(tilesIn(cells[0]!) ?? cells)]
      : cells.flatMap(splitWord(tilesIn));
  }, filled);
  const canBeSpaced = !decimals && !lines.some(({ text }) => /["'[(,;\t]/.test(text));
  const spaced = canBeSpaced ? spacedRows(lines, isFramed, tilesIn) : undefined;
  return spaced
    ? [{ rows: words }, { rows: spaced, spaced: true, framed: isFramed }]
    : [{ rows: words }];
}

/** Among separate tiles, `10` and `-2` are labels or some program's codes, and not two tiles each. */
function splitWord(tilesIn: TilesIn): (word: string) => readonly string[] {
  return (word) => (/^-?\d\d?$/.test(word) ? undefined : tilesIn(word)) ?? [word];
}

export function isEmpty(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === '');
}

/** A bullet that could be a tile stays, and is then tried as a label of its row. */
function withoutBullets(lines: readonly Line[], tilesIn: TilesIn): readonly Line[] {
  const rows = lines.filter(({ text }) => text.trim());
  const [sign, other] = new Set(rows.map(({ text }) => BULLET.exec(text)?.[1] ?? ''));
  if (!sign || other !== undefined || rows.length < 2) return lines;
  const bare = lines.map(({ number, text }) => ({ number, text: text.replace(BULLET, '') }));
  const areUnspaced = bare.every(({ text }) => /^\s*($|[[`]|\S+[,;]|\S{2,}\s*$)/.test(text));
  return areUnspaced || !tilesIn(sign) ? bare : lines;
}

/** Rows may share a line: `1 2/3 0`, `1 2; 3 0`. The sign between them parts groups of tiles. */
function cutIntoRows(lines: readonly Line[], tilesIn: TilesIn): readonly Line[] {
  const filled = lines.filter(({ text }) => text.trim());
  const isGroup = (text: string): boolean => wordsOf(text).flatMap(splitWord(tilesIn)).length > 1;
  const sign = (filled.length === 1 ? ['/', ';', '|', ','] : [';']).find((sign) =>
    filled.some(
      ({ text }) =>
        text.includes(sign) && (sign === '/' || text.split(sign).filter(isGroup).length > 1),
    ),
  );
  if (!sign) return lines;
  return filled.flatMap(({ number, text }) =>
    text
      .replace(/[[\]]/g, '')
      .split(sign)
      .filter((row) => row.trim())
      .map((row) => ({ number, text: row.trim() })),
  );
}

/** `[1][ ][2]` has a pair of brackets for each cell, and `1)` is a label, as `1:` is. */
function plainRow({ number, text }: Line): Line {
  const row = text.replace(/^(\s*)(\d+|[a-z])[:)](?=[\s[])/i, '$1$2: ');
  const isBracketed = /\] ?\[/.test(row) && !/\[[^\]]{4}/.test(row);
  return {
    number,
    text: isBracketed ? row.replace(/\] ?\[|[[\]]/g, '|') : row.replace(/(, *)?\][,;]? *$/, ']'),
  };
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

/** Takes off the bars at the sides. A line of labels over a table often has no bars of its own. */
function withoutFrame(lines: readonly Line[]): Line[] {
  const inner = (text: string): string => text.trim().replace(/^\||\|$/g, '');
  const hasBars = lines.some(({ text }) => inner(text).includes('|'));
  return lines.map(({ number, text }) => ({
    number,
    text: text.includes('|') ? inner(text) : wordsOf(text).join(hasBars ? '|' : ' '),
  }));
}

/** The rows with an empty cell for each space that could be a tile, if any could. */
function spacedRows(all: readonly Line[], isFramed: boolean, tilesIn: TilesIn): Row[] | undefined {
  const texts = all.map(({ text }) => text.replaceAll('|', ' '));
  const filled = texts.filter((text) => text.trim());
  const shortest = Math.min(...filled.map(({ length }) => length));
  const isRow = (text: string): boolean => text.length >= shortest;
  const [first, end] = [texts.findIndex(isRow), texts.findLastIndex(isRow) + 1];
  const lines = texts.slice(first, end);
  // Spaces that only end the rows are no tiles, unless a frame keeps them.
  if (!lines.some((text) => !text || (isFramed ? text : text.trimEnd() || text).includes(' ')))
    return undefined;

  const isJoined =
    !filled.some((text) => /\d/.test(text)) ||
    filled.some((text) => wordsOf(text).flatMap(splitWord(tilesIn)).length > wordsOf(text).length);
  const cells = lines.map(
    isJoined ? (text) => Array.from(text, (sign) => sign.trim()) : byColumn(filled, isFramed),
  );
  const written = cells.filter((row) => !isEmpty(row));
  const width = Math.max(
    Math.min(...written.map(({ length }) => length)),
    ...written.map((row) => row.findLastIndex(Boolean) + 1),
  );
  const rows = cells.map((row, n) => ({
    number: all[first + n]!.number,
    cells: Array.from({ length: width }, (_, col) => row[col] ?? ''),
  }));
  const hasGaps = cells.some(
    (row) =>
      isEmpty(row) || row.slice(0, isFramed ? width : row.findLastIndex(Boolean)).includes(''),
  );
  return hasGaps ? rows : undefined;
}

/** A column is a stretch that some line writes in. Columns are evenly spaced, so gaps show others. */
function byColumn(lines: readonly string[], isFramed: boolean): (text: string) => string[] {
  const marks: string[] = [];
  for (const text of lines)
    for (let at = 0; at < text.length; at++) if (text[at] !== ' ') marks[at] = '#';
  const written = Array.from(marks, (mark?: string) => mark ?? ' ').join('');
  const found = [...written.matchAll(/#+/g)].map(
    ({ 0: { length }, index }) => [index, index + length] as const,
  );
  const pitch = Math.min(...found.slice(1).map(([, end], n) => end - found[n]![1]));
  const columns = found.flatMap((column, n) => {
    const gap = column[0] - (n ? found[n - 1]![1] + 1 : isFramed ? 0 : -1);
    return [...Array<typeof column>(Math.floor(gap / pitch)).fill([0, 0]), column];
  });
  const shortest = Math.min(...lines.map(({ length }) => length));
  for (let end = written.length + pitch; end <= shortest; end += pitch)
    columns.push([end - 1, end]);
  return (text) =>
    columns.filter(([start]) => start < text.length).map((span) => text.slice(...span).trim());
}
