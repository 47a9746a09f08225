// A diagram is a Minesweeper board that was read from a file, or is written to one.
import { plural } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import type { Status } from '@tilegames/engine';
import type { Layout, Position, Rules } from '@tilegames/engine/mines';

/** The most rows, and the most columns, of a diagram. */
export const MAX_SIDE = 1000;

interface Source {
  /** The rules whose row and column labels it uses. */
  readonly rules: Rules;
  /** How each sign that could have meant something else was read, such as `"x" as a mine`. */
  readonly choices?: readonly string[] | undefined;
  /** If it is from another program's replay, how that game went. */
  readonly replay?: { readonly status: Status; readonly ms: number; readonly bbbv: number };
}

/** A game in progress, as its player sees it. */
export interface PositionDiagram extends Source {
  readonly position: Position;
  readonly flags: readonly number[];
  /** If the game was lost from this position, the mine that was revealed. */
  readonly fatal?: number | undefined;
}

/** A board that shows all of its mines. */
export interface LayoutDiagram extends Source {
  readonly layout: Layout;
}

export type Diagram = PositionDiagram | LayoutDiagram;

/** A tile's row and column, counted from 0. */
export type RowAndCol = readonly [row: number, col: number];

export type Sides = Pick<Position, 'rows' | 'cols'>;

/** A board past the limit is exit 2. */
export function checkSides(sides: Sides): Sides {
  if (sides.rows <= MAX_SIDE && sides.cols <= MAX_SIDE) return sides;
  throw new Stop(2, `a board has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns`);
}

export function rowAndCol({ cols }: Sides, index: number): RowAndCol {
  return [Math.floor(index / cols), index % cols];
}

/** The index of a first click that a user gave. One that is off the board is exit 2. */
export function startOn({ rows, cols }: Sides, [row, col]: RowAndCol): number {
  if (row < rows && col < cols) return row * cols + col;
  throw new Stop(2, `the start ${row + 1},${col + 1} is off a board of ${rows} by ${cols}`);
}

export function describeBoard({ rows, cols }: Sides, mineCount: number): string {
  return `${rows} by ${cols} with ${plural(mineCount, 'mine')}`;
}
