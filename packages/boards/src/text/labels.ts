// The numbers or letters beside a board that name its rows and columns.
import { isEmpty, type Row } from './table.ts';

/** Labels count from 0, from 1 or from `a`. Bullets do not count. */
export interface Run {
  readonly first: 0 | 1 | 'a' | 'bullet';
  readonly length: number;
  /** Whether the first label comes last, as on rows that are counted from the bottom. */
  readonly reversed: boolean;
}

/** One way to take some of a table's edges for labels, or none of them. */
export interface Labelling {
  /** What is left. */
  readonly rows: readonly Row[];
  readonly rowLabels?: Run | undefined;
  readonly colLabels?: Run | undefined;
  /** The cells that were taken off. */
  readonly labels: readonly string[];
}

/** How many cells are taken off each end, of a row or of the list of rows. */
type Ends = readonly [start: number, end: number];
const ENDS: readonly Ends[] = [
  [1, 1],
  [1, 0],
  [0, 1],
  [0, 0],
];

/** Every labelling that the edges allow, from the fullest down. The last takes nothing off. */
export function* labellingsOf(all: readonly Row[]): Iterable<Labelling> {
  // Where rows or columns are labelled, those that are wholly empty are only a margin.
  const narrow = withoutEmptyColumns(all);
  const isFilled = ({ cells }: Row): boolean => !isEmpty(cells);
  for (const [top, bottom] of ENDS) {
    for (const sides of ENDS) {
      const hasSide = sides[0] + sides[1] > 0;
      const table = top + bottom > 0 ? narrow : all;
      const rows = hasSide ? table.filter(isFilled) : table;
      const headers = [...rows.slice(0, top), ...rows.slice(rows.length - bottom)];
      const labelling = labellingOf(rows.slice(top, rows.length - bottom), headers, sides);
      if (labelling) yield labelling;
    }
  }
}

function labellingOf(
  body: readonly Row[],
  headers: readonly Row[],
  [left, right]: Ends,
): Labelling | undefined {
  const inner = (cells: readonly string[]): string[] => cells.slice(left, cells.length - right);
  const columns = [...(left ? [0] : []), ...(right ? [-1] : [])];
  if (!body[0] || (columns.length > 0 && body.some(({ cells }) => !inner(cells).length))) return;
  const beside = columns.map((col) => body.map(({ cells }) => cells.at(col)!));
  // A line of labels that is as long as a row has corners, which hold no label.
  const over = headers.map(({ cells }) =>
    cells.length === body[0]!.cells.length ? inner(cells) : cells,
  );
  const [rowLabels, colLabels] = [beside, over].map(([labels, mirror = labels]) =>
    labels && String(labels) === String(mirror) ? runOf(labels) : undefined,
  );
  if (beside.length > 0 && (!rowLabels || (rowLabels.first === 'bullet' && right))) return;
  if (over.length > 0 && (!colLabels || colLabels.reversed || colLabels.first === 'bullet')) return;
  const corners = headers.flatMap(({ cells }, n) =>
    cells === over[n] ? [] : columns.map((col) => cells.at(col)!),
  );
  if (corners.some((cell) => /^\d+$/.test(cell) && (cell !== '0' || rowLabels?.first === 0)))
    return;
  return {
    rows: rowLabels ? body.map(({ number, cells }) => ({ number, cells: inner(cells) })) : body,
    rowLabels,
    colLabels,
    labels: [...headers.flatMap(({ cells }) => cells), ...beside.flat()],
  };
}

function runOf(labels: readonly string[]): Run | undefined {
  const { length } = labels;
  if (length > 1 && /^(-+|\*+|•+)$/.test(labels.join('')) && !labels.includes(''))
    return { first: 'bullet', length, reversed: false };
  const lettered = labels.every((label) => /^[a-z]:?$/i.test(label));
  const values = labels.map((label) =>
    lettered ? parseInt(label, 36) - 9 : Number(/^[rcv]?(\d+)[.:]?$/i.exec(label)?.[1]),
  );
  for (const reversed of [false, true]) {
    const run = reversed ? values.toReversed() : values;
    const [first] = run;
    // Over rows with no spaces, labels are their last digits.
    if (
      (first === 0 || first === 1) &&
      run.every((value, n) => [first + n, (first + n) % 10].includes(value))
    )
      return { first: lettered ? 'a' : first, length, reversed };
  }
  return undefined;
}

export function withoutEmptyColumns(rows: readonly Row[]): readonly Row[] {
  if (!rows.some(({ cells }) => cells.includes(''))) return rows;
  const used: boolean[] = [];
  for (const { cells } of rows) cells.forEach((cell, col) => (used[col] ||= cell !== ''));
  return rows.map(({ number, cells }) => ({ number, cells: cells.filter((_, col) => used[col]) }));
}

/** What is wrong, if an edge counts as labels do, though no labelling gives a board. */
export function labelFault(all: readonly Row[]): string | undefined {
  const rows = withoutEmptyColumns(all).filter(({ cells }) => !isEmpty(cells));
  const mostlyCounts = (cells: readonly string[]): boolean => {
    const steps = cells.filter((cell, n) => cell && parseInt(cells[n + 1]!) === Number(cell) + 1);
    return steps.length >= Math.max(3, cells.length - 4);
  };
  for (const edge of rows.length > 1 ? [rows[0]!, rows.at(-1)!] : []) {
    const side = rows.flatMap((row) => (row === edge ? [] : row.cells.slice(0, 1)));
    const header = runOf(edge.cells.filter(Boolean));
    if (!header && mostlyCounts(edge.cells))
      return `line ${edge.number} does not label each column`;
    const hasCorner =
      header && rows.every((row) => row === edge || row.cells.length > header.length);
    const labels = hasCorner && side.some((label) => /\d/.test(label)) ? [...side.keys()] : [];
    const missing = labels
      .map((n) => `${n + Number(header!.first !== 0)}`)
      .find((label) => !side.includes(label));
    if (missing && header!.length > 1) return `row ${missing} is missing, or has lost its label`;
  }
  const counts = [0, -1].some((col) => mostlyCounts(rows.map(({ cells }) => cells.at(col)!)));
  return counts
    ? 'its side counts like labels, but a label of a row or a column is wrong'
    : undefined;
}
