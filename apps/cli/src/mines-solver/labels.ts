import { plural } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import type { NameTile } from './sentences.ts';

/** A board as people see it. */
export interface Labelled {
  readonly rows: number;
  readonly cols: number;
  /** Labels count from 0, with row 0 at the bottom. Otherwise they count from 1, from the top. */
  readonly assignment?: boolean;
}

export function rowAndCol({ cols }: Labelled, index: number): [row: number, col: number] {
  return [Math.floor(index / cols), index % cols];
}

export function namerFor(board: Labelled): NameTile {
  const first = board.assignment ? 0 : 1;
  return (index) =>
    `(${rowAndCol(board, index)
      .map((n) => n + first)
      .join(', ')})`;
}

/** The index of a first click that a user gave. */
export function startOn({ rows, cols }: Labelled, [row, col]: readonly [number, number]): number {
  if (row < rows && col < cols) return row * cols + col;
  throw new Stop(2, `the start ${row + 1},${col + 1} is off a board of ${rows} by ${cols}`);
}

export function describeBoard({ rows, cols }: Labelled, mineCount: number): string {
  return `${rows} by ${cols} with ${plural(mineCount, 'mine')}`;
}
