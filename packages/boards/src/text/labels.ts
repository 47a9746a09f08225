// The numbers or letters beside a board that name its rows and columns.
import type { Edges } from '../refusal.ts';
import { isEmpty, withoutEmptyColumns, type Row } from './table.ts';

export interface Run {
  /** 0 or 1. Letters count from 1, and bullets not at all. */
  readonly first: number | 'bullet';
  readonly length: number;
  /** Whether the first label comes last, as on rows that are counted from the bottom. */
  readonly reversed: boolean;
  /** The first number that the labels skip. */
  readonly gap?: number | undefined;
}

/** One way to take some of a table's edges for labels, or none of them. */
export interface Labelling {
  readonly edges: Edges;
  /** What is left. */
  readonly rows: readonly Row[];
  readonly rowLabels: Run | undefined;
  readonly colLabels: Run | undefined;
  /** The cells that were taken off. */
  readonly labels: readonly string[];
  /** Whether the column beside the rows' labels is empty, and has no label to show it to be tiles. */
  readonly mayHaveGap: boolean;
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
export function labellingsOf(all: readonly Row[]): Labelling[] {
  // Where rows or columns are labelled, those that are wholly empty are only a margin.
  const narrow = withoutEmptyColumns(all);
  return ENDS.flatMap(([top, bottom]) =>
    ENDS.flatMap(([left, right]) => {
      const table = top || bottom ? narrow : all;
      const rows = left || right ? table.filter(({ cells }) => !isEmpty(cells)) : table;
      const headers = [...rows.slice(0, top), ...rows.slice(rows.length - bottom)];
      return labellingOf(rows.slice(top, rows.length - bottom), headers, [left, right]) ?? [];
    }),
  );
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
  const cornered = headers.filter(({ cells }) => cells.length === body[0]!.cells.length);
  const over = headers.map((row) => (cornered.includes(row) ? inner(row.cells) : row.cells));
  const corners = cornered.flatMap(({ cells }) => columns.map((col) => cells.at(col)!));
  const [rowLabels, colLabels] = [beside, over].map(([labels, mirror = labels]) =>
    labels && String(labels) === String(mirror) ? runOf(labels) : undefined,
  );
  if (beside[0] && (!rowLabels || (rowLabels.first === 'bullet' && (right || over[0])))) return;
  if (over[0] && (!colLabels || colLabels.reversed || colLabels.first === 'bullet')) return;
  if (corners.some((cell) => /^\d+$/.test(cell) && (cell !== '0' || rowLabels?.first === 0)))
    return;
  return {
    edges: rowLabels ? (colLabels ? 'both' : 'rows') : colLabels ? 'columns' : 'none',
    rows: body.map(({ number, cells }) => ({ number, cells: inner(cells) })),
    rowLabels,
    colLabels,
    labels: [...headers.flatMap(({ cells }) => cells), ...beside.flat()],
    mayHaveGap:
      !colLabels && columns.some((col) => body.every(({ cells }) => !inner(cells).at(col))),
  };
}

function runOf(labels: readonly string[]): Run | undefined {
  const { length } = labels;
  if (/^([-*•])(,\1)+$/.test(String(labels))) return { first: 'bullet', length, reversed: false };
  const lettered = labels.every((label) => /^[a-z]:?$/i.test(label));
  const values = labels.map((label) =>
    lettered ? parseInt(label, 36) - 9 : Number(/^[rcv]?(\d+)[.:]?$/i.exec(label)?.[1]),
  );
  for (const reversed of values.includes(NaN) ? [] : [false, true]) {
    const run = reversed ? values.toReversed() : values;
    const first = Math.min(run[0]!, 1);
    // Over rows with no spaces, labels are their last digits.
    const skip = run.findIndex((value, n) => ![first + n, (first + n) % 10].includes(value));
    if (skip === -1) return { first, length, reversed };
    if (!lettered && length > 1 && run.every((value, n) => value > (run[n - 1] ?? -1)))
      return { first, length, reversed, gap: first + skip };
  }
  return undefined;
}
