// Finds a board in what a program printed, whatever its spacing, borders and labels.
import { hasWords, linesOf } from '@tilegames/grader';

export interface BoardSize {
  readonly rows: number;
  readonly cols: number;
}

/** One sign for each tile, row by row from row 0. */
export type Signs = readonly string[];

/** What a turn prints, cut around its board. Without one, all of it is the tail. */
export interface Screen {
  readonly head: string;
  /** With its labels and borders. */
  readonly board: string;
  readonly tiles: Signs | undefined;
  readonly tail: string;
}

interface Row {
  readonly label: number | undefined;
  readonly tiles: readonly string[];
}

/** The board is the last stretch of lines without words that has a row for each of the game's. */
export function readScreen(text: string, size: BoardSize): Screen {
  let screen: Screen = { head: '', board: '', tiles: undefined, tail: text };
  let stretch: string[] = [];
  let [start, end, at] = [0, 0, 0];
  const add = (line: string): void => {
    if (stretch.push(line) === 1) start = at;
    end = at + line.length;
  };
  const close = (): void => {
    const tiles = stretch.length >= size.rows ? readTiles(stretch, size) : undefined;
    if (tiles ?? (stretch.length > size.rows && !screen.tiles))
      screen = {
        head: text.slice(0, start),
        board: text.slice(start, end),
        tiles,
        tail: text.slice(end),
      };
    stretch = [];
  };
  for (const line of linesOf(text)) {
    if (hasWords(line) || !line.endsWith('\n')) {
      // Column labels that lack their line end have the next words on their line.
      const labels = /^[ \d]*/.exec(line)![0];
      if (stretch.length > 0 && countsUp(labels)) add(labels);
      close();
    } else if (line.trim()) {
      add(line);
    }
    at += line.length;
  }
  close();
  return screen;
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

  const [first = '', ...words] = line.match(/[^\s|:[\]()]+/gu) ?? [];
  const hasLabel = /^\d+\W?$/.test(first);
  // A sign that is no tile's may stand beside the tiles.
  const known = words.join(' ').match(/-?\d+|[#!?*]/g) ?? [];
  const own = words.map((word) => /-?\d+|[#!?*]/.exec(word)?.[0] ?? word);
  const tiles = [own, known].find(({ length }) => length === cols);
  if (hasLabel && tiles) return { label: parseInt(first), tiles };

  const signs = Array.from(first + words.join(''));
  const label = signs.slice(0, -cols).join('');
  if (signs.length < cols || !/^\d{0,2}$/.test(label)) return undefined;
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
