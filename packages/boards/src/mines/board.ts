// A Minesweeper board that has been read, or is to be written.
import { plural } from '@tilegames/console/text';
import type { Status } from '@tilegames/engine';
import type { Layout, Position, Rules } from '@tilegames/engine/mines';
import { refuse } from '../refusal.ts';

/** The most rows, and the most columns, of a board. */
export const MAX_SIDE = 1000;

interface Source {
  /** The rules whose row and column labels it uses. */
  readonly rules: Rules;
  /** How each sign that could have meant something else was read, such as `"x" as a mine`. */
  readonly signsRead?: readonly string[];
  /** What was left out or assumed, a sentence each. */
  readonly notes?: readonly string[];
  /** If it is from another program's replay, how that game went. */
  readonly replay?: { readonly status: Status; readonly ms: number; readonly bbbv: number };
}

/** A game in progress, as its player sees it. */
export interface PositionBoard extends Source {
  /** It has no `mineCount` if neither the input nor the options give one. */
  readonly position: Omit<Position, 'mineCount'> & { readonly mineCount: number | undefined };
  readonly flags: readonly number[];
  /** If the game was lost from this position, the mine that was revealed. */
  readonly fatal?: number | undefined;
}

/** A board that shows all of its mines. */
export interface LayoutBoard extends Source {
  readonly layout: Layout;
}

export type Board = PositionBoard | LayoutBoard;

/** A tile's row and column, counted from 0. */
export type RowAndCol = readonly [row: number, col: number];

export type Sides = Pick<Position, 'rows' | 'cols'>;

export function checkSides(sides: Sides): Sides {
  if (sides.rows <= MAX_SIDE && sides.cols <= MAX_SIDE) return sides;
  return refuse(`a board has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns`);
}

export function checkTotal(mines: number, given = mines): void {
  if (mines !== given)
    refuse(`it has ${plural(mines, 'mine')}, but its total is given as ${given}`);
}

export function rowAndCol({ cols }: Sides, index: number): RowAndCol {
  return [Math.floor(index / cols), index % cols];
}

/** The index of a first click that a user gave. */
export function startOn({ rows, cols }: Sides, [row, col]: RowAndCol): number {
  if (row < rows && col < cols) return row * cols + col;
  return refuse(`the start ${row + 1},${col + 1} is off a board of ${rows} by ${cols}`);
}

export function describeBoard({ rows, cols }: Sides, mineCount: number): string {
  return `${rows} by ${cols} with ${plural(mineCount, 'mine')}`;
}

export function sidesOf(board: Board): Sides {
  return 'layout' in board ? board.layout : board.position;
}

export function formatLayoutText(layout: Layout, seed: number): string {
  const { rows, cols, mines, start } = layout;
  const first =
    start === undefined
      ? ''
      : `, start ${rowAndCol(layout, start)
          .map((n) => n + 1)
          .join()}`;
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => symbolOf(layout, row * cols + col)).join(' '),
  );
  return `${describeBoard(layout, mines.length)}, seed ${seed}${first}\n${lines.join('\n')}\n`;
}

export function symbolOf(layout: Layout, index: number): string {
  const tile = layout.tile(index);
  return tile === 'mine' ? '*' : String(tile);
}
