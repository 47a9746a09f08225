import { checkInteger, isWithin, type Unchecked } from '../check.ts';
import { TileGamesError } from '../error.ts';

const MAX_TILES = 4_000_000;

/**
 * The shape of a board: a rectangle of square tiles, each touching up to eight others. The shape is
 * fixed. No rule set can change it, because the solver and the front ends are built on it too.
 */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
}

export function checkGrid(grid: Unchecked<Grid>, maxSide = MAX_TILES): Grid {
  const rows = checkInteger('rows', grid.rows, 1, maxSide);
  const cols = checkInteger(grid.cols === undefined ? 'cols' : 'columns', grid.cols, 1, maxSide);
  if (rows * cols > MAX_TILES) {
    throw new TileGamesError(
      'invalid-setup',
      `a board has at most ${MAX_TILES} tiles, and ${rows} by ${cols} has ${rows * cols}`,
    );
  }
  return { rows, cols };
}

/** A tile's index, or nothing if it is off the board. */
export function indexIn({ rows, cols }: Grid, row: number, col: number): number | undefined {
  return isWithin(row, 0, rows - 1) && isWithin(col, 0, cols - 1) ? row * cols + col : undefined;
}

/** Visits the up to eight tiles that touch the one at `index`. */
export function forEachNeighbour(
  { rows, cols }: Grid,
  index: number,
  visit: (neighbour: number) => void,
): void {
  const col = index % cols;
  const left = col > 0 ? -1 : 0;
  const right = col < cols - 1 ? 1 : 0;
  const first = index >= cols ? index - cols : index;
  const last = index < (rows - 1) * cols ? index + cols : index;
  for (let middle = first; middle <= last; middle += cols) {
    for (let neighbour = middle + left; neighbour <= middle + right; neighbour++) {
      if (neighbour !== index) visit(neighbour);
    }
  }
}
