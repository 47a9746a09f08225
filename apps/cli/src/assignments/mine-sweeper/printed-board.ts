// Finds a board in what a program printed, whatever its spacing, borders and labels.
import { hasWords, linesOf } from '../wording.ts';

export interface BoardSize {
  readonly rows: number;
  readonly cols: number;
}

/** One sign for each tile, row by row from row 0. */
export type Signs = readonly string[];

export interface PrintedBoard {
  /** Where it is in the text, with its labels and borders. */
  readonly start: number;
  readonly end: number;
  /** There are none if it is not of the right size. */
  readonly tiles: Signs | undefined;
}

interface Row {
  readonly label: number | undefined;
  readonly tiles: readonly string[];
}

/** A question has no line end, so a board's first row may follow one on the same line. */
const QUESTION = /^.*\p{L}{2}.*?[:>?] ?/u;

/** Each stretch of lines without words that is long enough to be a board. */
export function findBoards(text: string, size: BoardSize): PrintedBoard[] {
  const boards: PrintedBoard[] = [];
  let stretch: string[] = [];
  let [start, end, at] = [0, 0, 0];
  const close = (): void => {
    if (stretch.length >= size.rows) boards.push({ start, end, tiles: readTiles(stretch, size) });
    stretch = [];
  };
  const add = (line: string, from: number): void => {
    if (stretch.push(line) === 1) start = from;
    end = from + line.length;
  };

  for (const line of linesOf(text)) {
    if (hasWords(line)) {
      // Column labels that lack their line end have the next words on their line.
      const labels = /^[ \d]*/.exec(line)![0];
      if (stretch.length > 0 && countsUp(labels)) add(labels, at);
      close();
      const question = QUESTION.exec(line)?.[0] ?? line;
      const rest = line.slice(question.length);
      if (!hasWords(rest) && readRow(rest, size)?.label !== undefined)
        add(rest, at + question.length);
    } else if (line.trim()) {
      add(line, at);
    }
    at += line.length;
  }
  close();
  return boards;
}

/** Whether a line counts up from 0 or 1, as the labels of the columns do. */
function countsUp(line: string): boolean {
  const labels = (line.match(/\d+/g) ?? []).map(Number);
  return (
    labels[0]! <= 1 &&
    !/[^\s\d|]/.test(line) &&
    labels.every((label, n) => label === labels[0]! + n)
  );
}

function readRow(line: string, { cols }: BoardSize): Row | undefined {
  // Only in the assignment's own spacing can a tile that is drawn as a space be told.
  const [, number, cells = ''] = /^(\d+)((?: .)+) \n?$/.exec(line) ?? [];
  if (cells.length === 2 * cols)
    return { label: Number(number), tiles: cells.match(/../g)!.map((cell) => cell[1]!) };

  const signs = line.match(/[^\s|:[\]()]/gu) ?? [];
  const label = signs.slice(0, -cols).join('');
  if (signs.length < cols || !/^\d{0,4}$/.test(label)) return undefined;
  return { label: label ? Number(label) : undefined, tiles: signs.slice(-cols) };
}

/** Rows go by their labels, counted from 0 or 1. Failing that, the highest is taken to be on top. */
function readTiles(lines: readonly string[], size: BoardSize): string[] | undefined {
  const candidates = lines.filter((line) => readRow(line, size));
  // The labels of the columns look like a row, and a row of the last board may look like them.
  const footer = candidates.findLastIndex(
    (line, n) => countsUp(line) && (n === 0 || n >= size.rows),
  );
  const isSpare = candidates.length > size.rows && footer >= 0;
  const rows = (isSpare ? candidates.toSpliced(footer, 1) : candidates).map((line) =>
    readRow(line, size)!,
  );
  const labelled = rows.filter(({ label }) => label !== undefined);
  for (const first of [0, 1]) {
    const ordered = Array.from({ length: size.rows }, (_, row) =>
      labelled.findLast(({ label }) => label === first + row),
    );
    if (ordered.every((row) => row !== undefined)) return ordered.flatMap(({ tiles }) => tiles);
  }
  const found = labelled.length > 0 ? labelled : rows;
  return found.length === size.rows ? found.toReversed().flatMap(({ tiles }) => tiles) : undefined;
}

export function upsideDown(tiles: Signs, { rows, cols }: BoardSize): string[] {
  return tiles.map(
    (_, index) => tiles[(rows - 1 - Math.floor(index / cols)) * cols + (index % cols)]!,
  );
}

/** The indices of the up to eight tiles around one. */
export function around(index: number, { rows, cols }: BoardSize): number[] {
  const [row, col] = [Math.floor(index / cols), index % cols];
  const near = (at: number, count: number): number[] =>
    [at - 1, at, at + 1].filter((each) => each >= 0 && each < count);
  return near(row, rows)
    .flatMap((each) => near(col, cols).map((other) => each * cols + other))
    .filter((each) => each !== index);
}

/** The indices at which two boards differ. */
export function differences(a: Signs, b: Signs): number[] {
  return [...a.keys()].filter((index) => a[index] !== b[index]);
}

export const isCount = (sign: string | undefined): boolean => /^\d$/.test(sign ?? '');
export const isMark = (sign: string | undefined): boolean => sign === '!' || sign === '?';
export const isCovered = (sign: string | undefined): boolean => sign === '#' || isMark(sign);
