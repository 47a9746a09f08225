// What the text around a board says about it: its size, its mines, its first click.
import { LEVELS } from '@tilegames/engine/mines';
import { refuse } from '../refusal.ts';
import type { Line } from '../text/lines.ts';
import type { RowAndCol, Sides } from './board.ts';

export interface Heading {
  /** Throws if a size is stated, and this is not it. */
  readonly checkSize: (board: Sides) => void;
  /** The total, if it is stated as such. */
  readonly mineCount: number | undefined;
  /** The total of a position with so many flags, which a count of the mines that are left also tells. */
  readonly total: (flags: number) => number | undefined;
  readonly start: RowAndCol | undefined;
  readonly isOurs: boolean;
  readonly showsChances: boolean;
}

/** The first line of what `mines analyze` and `mines generate` print. */
export const OURS = /^\s*(\d+)\s+by\s+(\d+)\s+with\s+([\d,]+)\s+mines?\b/i;
/** A line of figures alone: `9 9`, `9x9`, `9 9 10`, or JSMinesweeper's `WIDTHxHEIGHTxMINES`. */
export const SIZE_LINE = /^\s*(?![01][ ,])(\d+)(?: ?[x×] ?| by |[ ,])(\d+)(?:([x× ,])(\d+))?\s*$/i;
const SIZE_IN_TEXT = /\b(\d{1,4})(?: ?[x×] ?| by )(\d{1,4})\b/;
export const MINES_LEFT = /(?:There are(?= \S+ mines left\s*$)|Mines left:) (-?\d{1,9})\b/i;

/** @param given The user's total, which overrules the text's. */
export function headingOf(lines: readonly Line[], given: number | undefined): Heading {
  const figure = (pattern: RegExp, group = 1): number | undefined => {
    const found = lines.map(({ text }) => pattern.exec(text)?.[group]).findLast(Boolean);
    return found ? Number(found.replaceAll(',', '')) : undefined;
  };
  const mineCount =
    given ?? figure(OURS, 3) ?? figure(SIZE_LINE, 4) ?? figure(/"(?:mines|mineCount)": ?(\d+)/);
  const left = figure(MINES_LEFT);
  // A bare `Mines: 10` may be the total, or what is left of it after the flags.
  const counter = figure(/\b(?:mines|bombs) ?[:=] ?(\d{1,9})\b/i);
  const [row, col] = [1, 2].map((group) => figure(/, start (\d+), ?(\d+)/i, group));
  return {
    checkSize: (board) => lines.forEach((line) => checkSize(line, board)),
    mineCount,
    total: (flags) =>
      mineCount ?? (left === undefined ? (flags ? undefined : counter) : left + flags),
    start: row && col ? [row - 1, col - 1] : undefined,
    isOurs: (left ?? figure(OURS)) !== undefined,
    showsChances: lines.some(({ text }) => /Tiles are named|Mines left:.*Time:/i.test(text)),
  };
}

/** Only our own headings and JSMinesweeper's say whether the rows or the columns come first. */
function checkSize({ number, text }: Line, { rows, cols }: Sides): void {
  const [, first, second, times = ''] = SIZE_LINE.exec(text) ?? SIZE_IN_TEXT.exec(text) ?? [];
  // The full-screen game scrolls, so a copy of it may hold only part of the level that it names.
  const level = Object.entries(LEVELS).find(([name]) =>
    text.includes(`Minesweeper, ${name} `),
  )?.[1];
  const written = first ? [first, second] : level && [level.rows, level.cols];
  if (!written) return;
  const [size, turned] = [written.join(' by '), written.toReversed().join(' by ')];
  const sizes = OURS.test(text) ? [size] : /[x×]/i.test(times) ? [turned] : [size, turned];
  if (!sizes.includes(`${rows} by ${cols}`))
    refuse(
      `its heading says ${sizes[0]!}, but it is ${rows} by ${cols}: mend the rows, or remove line ${number}`,
    );
}
