// Finds the numbers or letters beside a board that name its rows and columns.
import { isEmpty, unreadable, type Row, type TilesIn } from './vocabulary.ts';

/** Labels count from 0 or 1, or from `a`. */
interface Run {
  readonly first: 0 | 1 | 'a';
  readonly length: number;
  /** Whether the first label comes last, as on rows that are counted from the bottom. */
  readonly reversed: boolean;
  /** Whether they could be nothing but labels, as `1:` and `a` could not be tiles. */
  readonly marked: boolean;
}

interface Header extends Run {
  /** Whether something, such as `y/x`, is written in the corner before the labels. */
  readonly cornered: boolean;
  /** The side that the rows' labels are not on, if a corner shows it. */
  readonly bareSide: Side | undefined;
}

type Side = 'left' | 'right';

/** One way to take some of a table's edges for labels. */
export interface Labelling {
  /** What is left. */
  readonly rows: readonly Row[];
  readonly rowLabels: Run | undefined;
  readonly colLabels: Run | undefined;
}

/** With labels on one side alone, fewer than this could as well be a slip in the tiles. */
const MIN_ALONE = 3;
const COUNTING = '1234567890'.repeat(101);

/** Every labelling that fits, from the fullest down. A game takes the first that makes sense. */
export function* labellings(all: readonly Row[], tilesIn: TilesIn): Generator<Labelling> {
  const rows = withoutMargins(all);
  const [start, end] = [all.findIndex(isFilled), all.findLastIndex(isFilled)];
  const [top, bottom] = [rows[0], rows.at(-1)].map((row) => row && headerOf(row));
  const widthOf = ({ cells }: Row): number =>
    cells.reduce((sum, cell) => sum + (tilesIn(cell)?.length ?? 1), 0);
  const bodies = [
    top &&
      rows[0]!.cells.join() === rows.at(-1)!.cells.join() && {
        header: top,
        body: rows.slice(1, -1),
      },
    top && { header: top, body: rows.slice(1) },
    bottom && { header: bottom, body: rows.slice(0, -1) },
  ];
  for (const { header, body } of bodies.filter((body) => !!body)) {
    for (const { rowLabels, inner } of sidesOf(body.filter(isFilled), header.bareSide)) {
      const fits = (length: number): boolean => inner.some((row) => widthOf(row) === length);
      const both = Math.min(rowLabels.length, header.length);
      if (fits(header.length) && (both > 1 || !header.cornered)) {
        yield { rows: inner, rowLabels, colLabels: header };
      } else if (header.first === 0 && both > 1 && fits(header.length - 1) && header.length > 2) {
        // The 0 is in the corner.
        yield {
          rows: inner,
          rowLabels,
          colLabels: { ...header, first: 1, length: header.length - 1 },
        };
      }
    }
    if (header.cornered || header.length < MIN_ALONE) continue;
    if (!body.some((row) => widthOf(row) === header.length)) continue;
    // Empty rows on the far side of the labels may be tiles.
    const beyond = all.filter(
      ({ cells }, n) => isEmpty(cells) && (header === top ? n > end : n < start),
    );
    const empty = beyond.map(({ place }) => ({
      place,
      cells: Array<string>(header.length).fill(''),
    }));
    const inner = header === top ? [...body, ...empty] : [...empty, ...body];
    yield { rows: inner, rowLabels: undefined, colLabels: header };
  }
  // Without labels of their own, empty columns may be tiles, so these are the rows as they were.
  for (const { rowLabels, inner } of sidesOf(all.filter(isFilled)))
    if (rowLabels.length >= MIN_ALONE || rowLabels.marked)
      yield { rows: inner, rowLabels, colLabels: undefined };
}

function isFilled({ cells }: Row): boolean {
  return !isEmpty(cells);
}

/** Throws if there are labels along two sides, but some are wrong or lost. Call it if none fit. */
export function refuseBrokenLabels(all: readonly Row[]): void {
  const rows = withoutMargins(all).filter(isFilled);
  if (rows.length < 2) return;
  for (const [edge, body] of [
    [rows[0]!, rows.slice(1)],
    [rows.at(-1)!, rows.slice(0, -1)],
  ] as const) {
    const header = headerOf(edge);
    const isShort = body.some(({ cells }) => cells.length > edge.cells.length);
    for (const side of [0, -1]) {
      const labels = body.map(({ cells }) => cells.at(side)!);
      const hasCorner = isShort || edge.cells.at(side) === '';
      if (hasCorner && header && !header.cornered && header.length >= (isShort ? 2 : MIN_ALONE)) {
        const first = header.first === 0 ? 0 : 1;
        const missing = labels.findIndex((_, n) => !labels.includes(`${n + first}`));
        if (missing !== -1 && labels.some((label) => /^\d+$/.test(label)))
          unreadable(`row ${missing + first} of its last board is missing, or has lost its label`);
        unreadable(`${edge.place} labels the columns, but the rows do not match it`);
      }
      const isHeader = hasCorner || (mostlyCounts(edge) && labels.length > MIN_ALONE);
      if (isHeader && labels.length >= MIN_ALONE && runOf(labels))
        unreadable(`${edge.place} should label each column, as the rows are labelled`);
    }
  }
}

/** Whether a row is much like the labels of columns, which count up from 0 or 1. */
export function mostlyCounts({ cells }: Row): boolean {
  const counting = (first: number): number =>
    cells.filter((cell, n) => cell === `${n + first}`).length;
  return Math.max(counting(0), counting(1)) >= Math.max(MIN_ALONE, cells.length - 2);
}

/** The labels of the columns, after whatever stands in the corner. */
function headerOf({ cells }: Row): Header | undefined {
  let labels = cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
  // Over rows with no spaces, labels are their last digits.
  const [only = ''] = labels;
  if (labels.length === 1 && only.length > 2 && COUNTING.startsWith(only.replace(/^0/, '')))
    labels = Array.from(only, (_, n) => `${n + Number(only[0])}`);
  const whole = runOf(labels);
  const run = whole ?? runOf(labels.slice(1));
  if (!run || run.reversed) return undefined;
  const [left, right] = [!whole || cells[0] === '', cells.at(-1) === ''];
  const bareSide = left === right ? undefined : left ? 'right' : 'left';
  return { ...run, cornered: !whole, bareSide };
}

function* sidesOf(
  rows: readonly Row[],
  bareSide?: Side,
): Generator<{ rowLabels: Run; inner: Row[] }> {
  if (rows.some(({ cells }) => cells.length < 2)) return;
  const [left, right] = [0, -1].map((side) => runOf(rows.map(({ cells }) => cells.at(side)!)));
  const cut = (from: number, to?: number): Row[] =>
    rows.map(({ place, cells }) => ({ place, cells: cells.slice(from, to) }));
  const mirrored = rows.every(({ cells }) => cells.length > 2 && cells[0] === cells.at(-1));
  if (left && mirrored) yield { rowLabels: left, inner: cut(1, -1) };
  if (left && bareSide !== 'left') yield { rowLabels: left, inner: cut(1) };
  if (right && bareSide !== 'right') yield { rowLabels: right, inner: cut(0, -1) };
}

function runOf(labels: readonly string[]): Run | undefined {
  const lettered = labels.every((label) => /^[a-z]:?$/i.test(label));
  const values = labels.map((label) =>
    lettered ? parseInt(label, 36) - 9 : Number(/^[rcv]?(\d+)[.:]?$/i.exec(label)?.[1]),
  );
  const { length } = values;
  const reversed = values[0]! > values.at(-1)!;
  if (reversed) values.reverse();
  const [first] = values;
  if ((first !== 0 && first !== 1) || values.some((value, n) => value !== first + n)) return;
  const marked = labels.every((label) => (length > 1 ? /\D/ : /:/).test(label));
  return { first: lettered ? 'a' : first, length, reversed, marked };
}

/** Labels may stand away from a sheet's edge, and from the tiles, so empty columns do not count. */
function withoutMargins(all: readonly Row[]): readonly Row[] {
  const rows = all.slice(all.findIndex(isFilled), all.findLastIndex(isFilled) + 1);
  const used: boolean[] = [];
  for (const { cells } of rows) cells.forEach((cell, col) => (used[col] ||= cell !== ''));
  return rows.map(({ place, cells }) => ({ place, cells: cells.filter((_, col) => used[col]) }));
}
