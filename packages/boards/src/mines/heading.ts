// What the text around a board says about it: its size, its mines, its first click.
import { LEVELS, type Layout } from '@tilegames/engine/mines';
import { refuse } from '../refusal.ts';
import type { Line } from '../text/lines.ts';
import { describeBoard, rowAndCol, type RowAndCol, type Sides } from './board.ts';

export interface Heading {
  /** Throws if a size is stated, and this is not it. */
  readonly checkSize: (board: Sides) => void;
  readonly hasSize: boolean;
  readonly mineCount: number | undefined;
  /** The mines less the flags. */
  readonly minesLeft: number | undefined;
  /** A bare `Mines: 10`, which may be either of those, and so tells only of a board with no flags. */
  readonly counter: number | undefined;
  readonly start: RowAndCol | undefined;
  /** Whether one of our programs printed the board, so that a dot is a 0. */
  readonly isOurs: boolean;
  /** Whether the board may show chances, where `*` is a concealed tile that is certainly a mine. */
  readonly showsChances: boolean;
}

/** The first line of what `mines analyze` and `mines generate` print. */
export const OURS = /^\s*(\d+)\s+by\s+(\d+)\s+with\s+([\d,]+)\s+mines?\b/i;
/** A line of figures alone: `9 9`, `9x9`, `9 9 10`, or JSMinesweeper's `WIDTHxHEIGHTxMINES`. */
export const SIZE_LINE = /^\s*(?![01][ ,])(\d+)(?: ?[x×] ?| by |[ ,])(\d+)(?:([x× ,])(\d+))?\s*$/i;
const SIZE_IN_TEXT = /\b(\d{1,4})(?: ?[x×] ?| by )(\d{1,4})\b/;
export const MINES_LEFT = /There are (-?\d{1,9}) mines left\s*$|Mines left: (-?\d{1,9})\b/i;

export function headingOf(lines: readonly Line[]): Heading {
  const find = (pattern: RegExp): (string | undefined)[] =>
    pattern.exec(lines.findLast(({ text }) => pattern.test(text))?.text ?? '')?.slice(1) ?? [];
  const numberOf = (text?: string): number | undefined =>
    text ? Number(text.replaceAll(',', '')) : undefined;
  const [announced, left = announced] = find(MINES_LEFT);
  const [row, col] = find(/, start (\d+), ?(\d+)/i).map(Number);
  const sizes = lines.flatMap(
    (line) => sizeIn(line.text)?.map((size) => ({ ...size, line })) ?? [],
  );
  return {
    hasSize: sizes.length > 0,
    checkSize: ({ rows, cols }) => {
      const wrong = sizes.find(
        ({ line }) =>
          !sizes.some((size) => size.line === line && size.rows === rows && size.cols === cols),
      );
      if (wrong)
        refuse(
          `its heading says ${wrong.rows} by ${wrong.cols}, but it is ${rows} by ${cols}: mend the rows, or remove line ${wrong.line.number}`,
        );
    },
    mineCount: numberOf(
      find(OURS)[2] ?? find(SIZE_LINE)[3] ?? find(/"(?:mines|mineCount)": ?(\d{1,9})\b/)[0],
    ),
    minesLeft: numberOf(left),
    counter: numberOf(find(/\b(?:mines|bombs) ?[:=] ?(\d{1,9})\b/i)[0]),
    start: row && col ? [row - 1, col - 1] : undefined,
    isOurs: left !== undefined || find(OURS).length > 0,
    showsChances: find(/(Tiles are named|Mines left:.*Time:)/i).length > 0,
  };
}

/** The sizes that a line may mean. Most do not say whether the rows or the columns come first. */
function sizeIn(text: string): Sides[] | undefined {
  const [, first, second, times] = SIZE_LINE.exec(text) ?? SIZE_IN_TEXT.exec(text) ?? [];
  const size = { rows: Number(first), cols: Number(second) };
  const turned = { rows: size.cols, cols: size.rows };
  if (first)
    return OURS.test(text) ? [size] : /[x×]/i.test(times ?? '') ? [turned] : [size, turned];
  // The full-screen game scrolls, so a copy of it may hold only part of the level that it names.
  const level = Object.entries(LEVELS).find(([name]) => text.includes(`Minesweeper, ${name}`));
  return level && MINES_LEFT.test(text) ? [level[1]] : undefined;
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
