// A position as the Analyse page holds and edits it.
import type { ExposedTile } from '@tilegames/engine/mines';

/** What a player sees, with a sign of the element's `position` for each tile, row by row. */
export interface Diagram {
  readonly cols: number;
  readonly signs: string;
  readonly mines?: number | undefined;
}

export const rowsOf = ({ cols, signs }: Diagram): string[] =>
  signs.match(new RegExp(`.{${cols}}`, 'g')) ?? [];

/** The mines that the end of a game has shown are concealed again. */
export function signOf(tile: ExposedTile): string {
  if (typeof tile === 'number') return `${tile}`;
  return tile === 'flag' || tile === 'wrong-flag' ? 'F' : tile === 'question' ? '?' : '#';
}

export function withSign(diagram: Diagram, index: number, sign: string): Diagram {
  const { signs } = diagram;
  return { ...diagram, signs: signs.slice(0, index) + sign + signs.slice(index + 1) };
}

/** Cuts it off at the right and the bottom, or adds concealed tiles there. */
export function withSize(diagram: Diagram, rows: number, cols: number): Diagram {
  const before = rowsOf(diagram);
  const rowAt = (row: number): string => (before[row] ?? '').slice(0, cols).padEnd(cols, '#');
  const signs = Array.from({ length: rows }, (_, row) => rowAt(row)).join('');
  return { ...diagram, cols, signs };
}
