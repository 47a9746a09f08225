// Cuts lines into cells. An empty cell may be a tile, so none is dropped here.
import { hasWords, NOTHING, wordsOf, type Line, type TilesIn } from './lines.ts';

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
}

/** In a row of the largest board, with its labels. */
const MAX_CELLS = 1010;
const SEPARATORS = ['|', '\t', ';', ','];
/** `10`, `-2`, or NumPy's `1.` and `1.2e+01`. Among other words, that is one cell and not several. */
const FIGURE = /^-?(\d\d?(\.0*)?|\d(\.\d+)?e\+\d+)$/i;
const FRAMED = /^(\||\w+ *\|.* ).*\|$/;
/** A bullet that cannot be a tile: it is no sign, or its row has no spaces between its tiles. */
const BULLET = /^\s*(([+•]|\/\/) (?=\s*[^\s,;|])|[-*] (?=\s*([[`]|\S+[,;]|\S{2,}\s*$)))/;

/** The ways to cut the lines: at a separator, or else at spaces, which may be cells themselves. */
export function tablesOf(all: readonly Line[], tilesIn: TilesIn): Table[] {
  const cellsIn = (text: string): readonly string[] =>
    wordsOf(text).flatMap((word, _, { length }) =>
      (length > 1 && FIGURE.test(word)) || NOTHING.test(word)
        ? plainCell(word)
        : (tilesIn(word) ?? word),
    );
  const isGroup = (text: string): boolean => !/^\W*\d\d\W*$/.test(text) && cellsIn(text).length > 1;
  const plain = cutIntoRows(withoutBullets(all), isGroup).map(plainRow);
  const barred = plain.filter(({ text }) => text.includes('|'));
  const isFramed = barred.filter(({ text }) => FRAMED.test(text.trim())).length * 2 > barred.length;
  const lines = isFramed ? withoutFrame(plain) : plain;

  const separator = SEPARATORS.find((sign) => lines.some(({ text }) => text.includes(sign)));
  if (separator) {
    const rows = lines
      .filter(({ text }) => text.trim() || text.includes(separator))
      .map(({ number, text }) => ({ number, cells: text.split(separator).map(plainCell) }));
    // Separators that only part groups of tiles are read as spaces, unless that loses an empty cell.
    const hasHoles = rows.some(({ cells }) => isEmpty(cells) || cells.slice(1, -1).includes(''));
    if (hasHoles || !rows.some(({ cells }) => cells.some((cell) => cell[1] && isGroup(cell))))
      return [{ rows }];
  }

  const filled = lines.filter(({ text }) => (isFramed ? text : text.trim()));
  const rows = filled.map(({ number, text }) => ({ number, cells: cellsIn(text) }));
  if (lines.some(({ text }) => /["'[(,;\t]/.test(text))) return [{ rows }];
  const spaced = spacedTables(lines, isFramed, tilesIn);
  // In a frame, spaces along only one side are no padding.
  const [left, right] = [/^ /, / $/].map((side) => filled.every(({ text }) => side.test(text)));
  return isFramed && left !== right && spaced.length > 0 ? spaced : [{ rows }, ...spaced];
}

export function isEmpty(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === '');
}

export function withoutEmptyColumns(rows: readonly Row[]): readonly Row[] {
  if (!rows.some(({ cells }) => cells.includes(''))) return rows;
  const isUsed = rows[0]!.cells.map((_, col) => rows.some(({ cells }) => cells[col] !== ''));
  return rows.map(({ number, cells }) => ({
    number,
    cells: cells.filter((_, col) => isUsed[col] ?? true),
  }));
}

function withoutBullets(lines: readonly Line[]): readonly Line[] {
  const rows = lines.filter(({ text }) => text.trim());
  if (rows.length < 2 || !rows.every(({ text }) => BULLET.test(text))) return lines;
  return rows.map(({ number, text }) => ({ number, text: text.replace(BULLET, '') }));
}

/** Rows may share a line: `1 2/3 0`, `1 2; 3 0`. The sign between them parts groups of tiles. */
function cutIntoRows(lines: readonly Line[], isGroup: (text: string) => boolean): readonly Line[] {
  const filled = lines.filter(({ text }) => text.trim());
  const sign = (filled.length === 1 ? ['/', ';', '|', ','] : [';']).find((sign) =>
    filled.some(
      ({ text }) =>
        text.includes(sign) &&
        (sign === '/' ||
          text.split(sign).filter(isGroup).length > Math.max(1, text.split(sign).length / 2)),
    ),
  );
  if (!sign) return lines;
  return filled.flatMap(({ number, text }) =>
    text.split(sign).flatMap((row) => (hasWords(row) ? { number, text: `[${row}]` } : [])),
  );
}

/** YAML puts a dash before a list, `1)` is a label, and `[1][ ][2]` has brackets round each cell. */
function plainRow({ number, text }: Line): Line {
  const row = text
    .replace(/^ *- (?=\[[^\]]{4})/, '')
    .replace(/^(\s*)(\d+|[a-z])[:)](?=[\s[])/i, '$1$2: ');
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
  if (FIGURE.test(text)) return `${Number(text)}`;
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

/**
 * Tiles that are lined up end at evenly spaced places, and a place with no tile is an empty cell.
 * Spaces before every row may be such cells or an indent, which makes two tables.
 */
function spacedTables(all: readonly Line[], isFramed: boolean, tilesIn: TilesIn): Table[] {
  const shortest = Math.min(...all.flatMap(({ text }) => (text.trim() ? text.length : [])));
  const isRow = ({ text }: Line): boolean => text.length >= shortest;
  const lines = all.slice(all.findIndex(isRow), all.findLastIndex(isRow) + 1);
  if (!lines.some(({ text }) => text.includes(' '))) return [];
  const isJoined = lines.some(({ text }) =>
    wordsOf(text).some((word) => !FIGURE.test(word) && tilesIn(word)?.[1]),
  );
  const placed = lines.map(({ text }) => {
    let end = 0;
    const cells = wordsOf(text).flatMap((word) => (isJoined ? tilesIn(word) : undefined) ?? word);
    return new Map(cells.map((cell) => [(end = text.indexOf(cell, end) + cell.length), cell]));
  });
  const ends = [...new Set(placed.flatMap((cells) => [...cells.keys()]))].sort((a, b) => a - b);
  // A layout of nothing but mines and spaces has no gaps between its tiles.
  const isPacked = ends.length < 2 || !lines.some(({ text }) => /\d/.test(text));
  const pitch = isPacked ? 1 : Math.min(...ends.slice(1).map((end, n) => end - ends[n]!));
  if (ends.some((end) => (end - ends[0]!) % pitch) || ends.at(-1)! / pitch > MAX_CELLS) return [];

  const tableFrom = (first: number): Table => {
    const length = Math.floor((Math.max(shortest, ends.at(-1)!) - first) / pitch) + 1;
    const cellsOf = (n: number): string[] =>
      Array.from({ length }, (_, col) => placed[n]!.get(first + col * pitch) ?? '');
    return { spaced: true, rows: lines.map(({ number }, n) => ({ number, cells: cellsOf(n) })) };
  };
  const [whole, bare] = [tableFrom(((ends[0]! - 1) % pitch) + 1), tableFrom(ends[0]!)];
  if (isFramed) return [whole];
  // Spaces that only end the rows are no tiles.
  const hasGaps = ({ rows }: Table): boolean =>
    rows.some(
      ({ cells }) => isEmpty(cells) || cells.slice(0, cells.findLastIndex(Boolean)).includes(''),
    );
  return (ends[0]! > pitch ? [bare, whole] : [bare]).filter(hasGaps);
}
