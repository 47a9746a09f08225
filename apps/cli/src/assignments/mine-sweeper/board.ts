/** A printed board: one symbol for each tile, row by row from row 0. */
export interface PrintedBoard {
  readonly cols: number;
  readonly tiles: readonly string[];
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** The tiles of a board in any spacing and order of rows, if it is a board of this size at all. */
export function readBoard(
  text: string | undefined,
  { rows, cols }: Size,
): PrintedBoard | undefined {
  const lines = (text ?? '').split('\n').map((line) => {
    const [, label, rest = ''] = /^\s*(\d+)(.*)/s.exec(line) ?? [];
    return { row: Number(label), symbols: rest.match(/[^\s|:]/g) ?? [] };
  });
  const found = Array.from<string[] | undefined>({ length: rows });
  for (const { row, symbols } of lines) {
    if (row < rows && symbols.length === cols) found[row] ??= symbols;
  }
  return found.every((row) => row !== undefined) ? { cols, tiles: found.flat() } : undefined;
}

export function differences(a: PrintedBoard, b: PrintedBoard): number[] {
  return a.tiles.flatMap((tile, index) => (tile === b.tiles[index] ? [] : [index]));
}

export function upsideDown({ cols, tiles }: PrintedBoard): PrintedBoard {
  const mirror = (index: number): number => tiles.length - cols - index + 2 * (index % cols);
  return { cols, tiles: tiles.map((_, index) => tiles[mirror(index)]!) };
}

export function touch({ cols }: PrintedBoard, a: number, b: number): boolean {
  const down = Math.floor(a / cols) - Math.floor(b / cols);
  return a !== b && Math.abs(down) <= 1 && Math.abs((a % cols) - (b % cols)) <= 1;
}

export const isCount = (symbol: string | undefined): boolean => /^\d$/.test(symbol ?? '');
export const isMark = (symbol: string | undefined): boolean => symbol === '!' || symbol === '?';

export function isMiscount(expected: PrintedBoard, actual: PrintedBoard, index: number): boolean {
  return isCount(expected.tiles[index]) && isCount(actual.tiles[index]);
}

/** Points at the tiles that differ. */
export function describeTiles(expected: PrintedBoard, actual: PrintedBoard): string {
  const { cols } = expected;
  const wrong = differences(expected, actual);
  const [first = 0] = wrong;
  const others = wrong.length - 1;
  return (
    `Row ${Math.floor(first / cols)}, column ${first % cols} shows ${actual.tiles[first]!} ` +
    `and should show ${expected.tiles[first]!}` +
    (others ? `, and ${others} more ${others > 1 ? 'tiles differ' : 'tile differs'}.` : '.')
  );
}
