// What the text above a board says about it: its size, its mines, its first click.
import { LEVELS } from '@tilegames/engine/mines';
import { isProse, widthOf } from '../reading/prose.ts';
import { placeOf, unreadable, wordsOf, type Line } from '../reading/vocabulary.ts';
import type { RowAndCol, Sides } from './diagram.ts';
import { tilesIn } from './signs.ts';

export interface Heading {
  readonly line: Line;
  readonly size?: Sides;
  /** Whether the size may as well give the columns first. */
  readonly eitherWay?: boolean;
  readonly mineCount?: number | undefined;
  /** The mines less the flags. */
  readonly minesLeft?: number | undefined;
  /** A bare `Mines: 10`, which may be either of those, and so tells only of a board with no flags. */
  readonly counter?: number | undefined;
  readonly start?: RowAndCol | undefined;
  /** Whether the board may show chances, where `*` is a concealed tile that is certainly a mine. */
  readonly showsChances?: boolean;
}

const OURS =
  /^(\d+) by (\d+) with ([\d,]+) mines?(?:, seed \d+)?(?:, start (\d+), ?(\d+))?(?:, before the last move)?(?:\.|(\. Tiles are named.*))?$/i;
/** JSMinesweeper's `WIDTHxHEIGHTxMINES`, and the like. */
const BARE = /^(\d+)(?: ?[x×] ?| by |[ ,])(\d+)(?:(?:([x×])| |,)(\d+))?$/i;
const SIZE_IN_TEXT = /\b(\d{1,4})(?: ?[x×] ?| by )(\d{1,4})\b/;
const MINES_LEFT = /(?:There are (-?\d{1,9}) mines left$|(Mines left): (-?\d{1,9})\b)/i;
const MINES_FIELD = /"(?:mines|mineCount)": ?(\d{1,9})\b/;
const COUNTER = /\b(?:mines|bombs) ?[:=] ?(\d{1,9})\b/i;

/** Takes out the lines that only give a size, which would otherwise be read as rows. */
export function splitHeadings(lines: readonly Line[]): { headings: Heading[]; rest: Line[] } {
  const rows = lines.filter(({ text }) => text.trim() && !isProse(text, tilesIn));
  const bare = rows[1] && bareHeading(rows[0]!, rows.slice(1));
  const ours = lines.flatMap((line) => ourHeading(line) ?? []);
  const late = ours.find(({ line }) => rows[0] && line.number > rows[0].number);
  if (late) unreadable(`${placeOf(late.line)} starts a second board: give one`);
  const headings = bare ? [...ours, bare] : ours;
  const taken = new Set(headings.map(({ line }) => line));
  return { headings, rest: lines.filter((line) => !taken.has(line)) };
}

function ourHeading(line: Line): Heading | undefined {
  const found = OURS.exec(line.text.replace(/\s+/g, ' ').trim());
  if (!found) return undefined;
  const [rows, cols, mineCount, row, col] = found
    .slice(1)
    .map((n?: string) => Number(n?.replaceAll(',', '')));
  const start = row && col ? ([row - 1, col - 1] as const) : undefined;
  return { line, size: { rows: rows!, cols: cols! }, mineCount, start, showsChances: !!found[6] };
}

function bareHeading(line: Line, rows: readonly Line[]): Heading | undefined {
  const [, first, second, times, mines] = BARE.exec(line.text.trim()) ?? [];
  if (!first) return undefined;
  const size = { rows: Number(second), cols: Number(first) };
  const width = widthOf(rows[0]!.text, tilesIn);
  const heading = { line, size, eitherWay: !times, mineCount: mines ? Number(mines) : undefined };
  const fits = hasSize(heading, { rows: rows.length, cols: width });
  const isAsWide = widthOf(line.text, tilesIn) === width && wordsOf(line.text).every(tilesIn);
  // `1 2` is more likely a row than a size. So is `1x1` among rows that write a tile as x.
  if (!/[x×b]/i.test(line.text)) return fits && !isAsWide ? heading : undefined;
  return fits || !isAsWide || rows.some(({ text }) => /[#H]/.test(text)) ? heading : undefined;
}

/** What can be relied on in a title or a status line, if anything. */
export function headingIn(line: Line): Heading | undefined {
  const text = line.text.trim();
  const [, announced, isStatus, left = announced] = MINES_LEFT.exec(text) ?? [];
  const total = MINES_FIELD.exec(text)?.[1];
  const counter = COUNTER.exec(text)?.[1];
  const [, rows, cols] = SIZE_IN_TEXT.exec(text) ?? [];
  // The full-screen game scrolls, so a copy of it may hold only part of the level that it names.
  const level = Object.entries(LEVELS).find(
    ([name]) => isStatus && text.includes(`Minesweeper, ${name}`),
  );
  const size = rows ? { rows: Number(rows), cols: Number(cols) } : level?.[1];
  if (!left && !total && !counter && !size) return undefined;
  return {
    line,
    ...(size && { size, eitherWay: true }),
    mineCount: total ? Number(total) : undefined,
    minesLeft: left ? Number(left) : undefined,
    counter: counter ? Number(counter) : undefined,
    showsChances: !!isStatus && text.includes('Time:'),
  };
}

function hasSize({ size, eitherWay }: Heading, { rows, cols }: Sides): boolean {
  if (!size || (size.rows === rows && size.cols === cols)) return true;
  return !!eitherWay && size.rows === cols && size.cols === rows;
}

export function checkSize(heading: Heading, board: Sides): void {
  if (hasSize(heading, board)) return;
  const { size, line } = heading;
  unreadable(
    `its heading says ${size!.rows} by ${size!.cols}, but it is ${board.rows} by ${board.cols}: mend the rows, or remove ${placeOf(line)}`,
  );
}
