import type { Grid } from './grid.ts';
import { RULE_SETS } from './rules.ts';
import type { Rules } from './vocabulary.ts';

/**
 * How people number a board's rows and columns. Programs always count from 0. People count from 1
 * with the first row on top or, under the assignment's rules, from 0 with it at the bottom.
 */
export class Labels {
  /** The label of the first row, and of the first column. */
  readonly first: number;
  /** Whether the first row is drawn at the bottom. */
  readonly rowsRunUp: boolean;
  readonly #grid: Grid;

  constructor({ rows, cols, rules = 'classic' }: Grid & { readonly rules?: Rules }) {
    this.first = RULE_SETS[rules].firstLabel;
    this.rowsRunUp = RULE_SETS[rules].rowsRunUp;
    this.#grid = { rows, cols };
  }

  /** The row's label and the column's, for the tile at `index`. */
  of(index: number): { row: number; col: number } {
    const { cols } = this.#grid;
    return { row: Math.floor(index / cols) + this.first, col: (index % cols) + this.first };
  }

  /** The row that is drawn on a line, both counted from 0. It also gives the line of a row. */
  rowAt(line: number): number {
    return this.rowsRunUp ? this.#grid.rows - 1 - line : line;
  }
}
