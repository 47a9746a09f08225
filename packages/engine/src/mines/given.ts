import { checkNames, refuse, type Unchecked } from '../check.ts';
import { placeIn, readRows } from '../given.ts';
import { Labels } from './labels.ts';
import { Layout } from './layout.ts';
import { Minesweeper } from './minesweeper.ts';
import { checkSetup, type MinesOptions } from './setup.ts';

/**
 * A game that starts from a given position, just as it is written, with no flood. In `board`, `.` is
 * safe, `*` a mine, `o` revealed and `F` a flagged mine. Rows end at `/` or a line end. If it has
 * no safe tile left to reveal, it is won by flagging its mines.
 *
 * ```ts
 * minesweeperFrom('..**../oooooo').tile(8); // 2
 * ```
 *
 * @param maxSide The most rows or columns, as for `checkSetup`.
 * @throws `invalid-layout`, with the row and column of the fault.
 */
export function minesweeperFrom(
  board: string,
  options: Unchecked<Pick<MinesOptions, 'rules'>> = {},
  maxSide?: number,
): Minesweeper {
  checkNames(options, ['rules']);
  const lines = readRows('board', board, /\S/gu);
  const size = { rows: lines.length, cols: lines[0]!.length };
  const empty = checkSetup({ ...options, ...size, mineCount: 0, firstClick: 'any' }, maxSide);
  // The first line is the one on top, whichever way the rules number the rows.
  const labels = new Labels(empty);
  const mines: number[] = [];
  const revealed: number[] = [];
  const flags: number[] = [];
  lines.forEach((signs, line) =>
    signs.forEach((sign, col) => {
      const index = labels.rowAt(line) * size.cols + col;
      if (/[^.*oOF]/.test(sign)) refuse(placeIn(line, col), sign, '., *, o or F', 'invalid-layout');
      if (sign === '*' || sign === 'F') mines.push(index);
      if (/o/i.test(sign)) revealed.push(index);
      if (sign === 'F') flags.push(index);
    }),
  );
  return new Minesweeper(
    { ...empty, mineCount: mines.length },
    new Layout(size, mines, undefined, { given: { revealed, flags } }),
  );
}
