import { plural, quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { Labels, Layout, type Rules } from '@tilegames/engine/mines';
import {
  describeBoard,
  MAX_SIDE,
  rowAndCol,
  startOn,
  type Diagram,
  type LayoutDiagram,
  type RowAndCol,
} from './diagram.ts';
import { namerFor } from './sentences.ts';

/** The tiles of a board by row, as the engine numbers rows, with what the text says about them. */
interface Drawing {
  readonly tiles: readonly (readonly string[])[];
  readonly rules: Rules;
  readonly mineCount?: number | undefined;
  readonly start?: RowAndCol | undefined;
}

const HEADING = /^(\d+) by (\d+) with ([\d,]+) mines?(?:, seed \d+)?(?:, start (\d+), ?(\d+))?$/i;
const MINES_LEFT = /There are (-?\d{1,9}) mines left$/i;
const PLAIN_STATUS = /Mines left: (-?\d{1,9})\b/i;
const SPELLINGS: Readonly<Record<string, string>> = { F: '!', f: '!' };

export function formatLayoutText(layout: Layout, seed: number): string {
  const { rows, cols, mines } = layout;
  const start =
    layout.start === undefined
      ? ''
      : `, start ${rowAndCol(layout, layout.start)
          .map((n) => n + 1)
          .join()}`;
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => symbolOf(layout, row * cols + col)).join(' '),
  );
  return `${describeBoard(layout, mines.length)}, seed ${seed}${start}\n${lines.join('\n')}\n`;
}

export function symbolOf(layout: Layout, index: number): string {
  const tile = layout.tile(index);
  return tile === 'mine' ? '*' : String(tile);
}

/** Reads a bare grid, or the last board in output of `mine_sweeper.out` or `mines play --plain`. */
export function parseBoardText(text: string, mineCount: number | undefined): Diagram {
  const lines = text.split('\n').map((line) => line.replace(/\s+/g, ' ').trim());
  const drawing = findPasted(lines) ?? findPlain(lines) ?? readGrid(lines);
  const { rules } = drawing;
  const grid = { rows: drawing.tiles.length, cols: drawing.tiles[0]!.length };
  const tiles = drawing.tiles.flat();
  if (tiles.includes('*') || !tiles.some((tile) => '#!?'.includes(tile)))
    return readLayout(drawing);

  const total = mineCount ?? drawing.mineCount;
  const numbers = tiles.map((tile) => (tile === '.' ? 0 : /\d/.test(tile) ? Number(tile) : -1));
  if (total === undefined)
    throw new Stop(2, 'it does not say how many mines there are: add --mines');
  return {
    position: { ...grid, mineCount: total, tiles: numbers },
    flags: [...tiles.keys()].filter((index) => tiles[index] === '!'),
    rules,
  };
}

/** A pasted board is rows labelled down to 0, over a footer that counts up from 0. */
function findPasted(all: readonly string[]): Drawing | undefined {
  // On a pipe, a board starts on the line of the prompt.
  const lines = all.filter(Boolean).map((line) => line.replace(/^Action: /, ''));
  const isFooter = (line: string, at: number): boolean => {
    const labels = line.split(' ');
    const above = lines[at - 1]?.split(' ');
    const fits = above?.[0] === '0' && above.length === labels.length + 1;
    return fits && labels.every((label, col) => label === `${col}`);
  };
  const footer = lines.findLastIndex(isFooter);
  const announced = lines.findLastIndex((line) => MINES_LEFT.test(line));
  if (announced > footer) throw new Stop(2, 'its last board is cut short, or has no column labels');
  if (footer === -1) return undefined;

  const tiles: string[][] = [];
  let left: string | undefined;
  for (let at = footer - 1; at >= 0; at--) {
    const [label, ...row] = lines[at]!.split(' ');
    left = MINES_LEFT.exec(lines[at]!)?.[1];
    if (label !== `${tiles.length}`) break;
    tiles.push(checkRow(row, tiles, `row ${label}`));
  }
  if (left === undefined && announced !== -1 && !tiles.flat().includes('*'))
    throw new Stop(2, `row ${tiles.length} of its last board is missing`);
  return { tiles, rules: 'assignment', mineCount: totalOf(left, tiles.flat()) };
}

/** A board of the plain game has its column labels on top. They start at 0 under the assignment's rules. */
function findPlain(all: readonly string[]): Drawing | undefined {
  const lines = all.filter(Boolean);
  const isHeader = (line: string, at: number): boolean => {
    const labels = line.split(' ');
    const first = labels[0] === '0' ? 0 : 1;
    if (!labels.every((label, col) => label === `${col + first}`)) return false;
    const below = lines[at + 1] ?? '';
    return /^\d+ /.test(below) && below.split(' ').length === labels.length + 1;
  };
  const header = lines.findLastIndex(isHeader);
  if (lines.findLastIndex((line) => PLAIN_STATUS.test(line)) > header)
    throw new Stop(2, 'its last board is cut short, or has no column labels');
  if (header === -1) return undefined;

  const assignment = lines[header]!.startsWith('0');
  const end = lines.findIndex((line, at) => at > header && !/^\d+( |$)/.test(line));
  const rows = lines.slice(header + 1, end === -1 ? undefined : end).map((line) => line.split(' '));
  const lost = rows.some((row) => row.includes('@'));
  const top = Number(rows[0]![0]);
  const tiles: string[][] = [];
  for (const [label, ...row] of rows) {
    const expected = assignment ? top - tiles.length : tiles.length + 1;
    if (expected < 0) break;
    if (label !== `${expected}`) throw new Stop(2, `row ${expected} of its last board is missing`);
    tiles.push(checkRow(row.map(lost ? afterLoss : inPlay), tiles, `row ${label}`));
  }
  if (assignment && tiles.length <= top)
    throw new Stop(2, `row ${top - tiles.length} of its last board is missing`);
  if (assignment) tiles.reverse();
  const left = PLAIN_STATUS.exec(lines[header - 1] ?? '')?.[1];
  return {
    tiles,
    rules: assignment ? 'assignment' : 'classic',
    mineCount: totalOf(left, tiles.flat()),
  };
}

/** With the odds on, a concealed tile shows its chance of a mine, or `*` if that is certain. */
const inPlay = (sign: string): string => (/^(\d+[%~]|\*)$/.test(sign) ? '#' : sign);

/** A lost game shows every mine, so it is a layout. */
const afterLoss = (sign: string): string => sign.replace(/^[@!]$/, '*').replace(/^[x#?]$/, '.');

function totalOf(left: string | undefined, tiles: readonly string[]): number | undefined {
  return left === undefined ? left : Number(left) + tiles.filter((tile) => tile === '!').length;
}

function readGrid(lines: readonly string[]): Drawing {
  const tiles: string[][] = [];
  let heading: RegExpExecArray | null = null;
  for (const [at, line] of lines.entries()) {
    const found = HEADING.exec(line);
    if (found && tiles.length > 0)
      throw new Stop(2, `line ${at + 1} starts a second board: give one`);
    if (found) heading = found;
    else if (line) tiles.push(checkRow(line.match(/[^ ,;|]/gu) ?? [], tiles, `line ${at + 1}`));
  }
  if (tiles.length === 0) throw new Stop(2, 'it holds no board');
  if (!heading) return { tiles, rules: 'classic' };

  const [rows, cols, mineCount, row, col] = heading
    .slice(1)
    .map((n?: string) => Number(n?.replaceAll(',', '')));
  if (rows !== tiles.length || cols !== tiles[0]!.length)
    throw new Stop(
      2,
      `its heading says ${rows!} by ${cols!}, but it is ${tiles.length} by ${tiles[0]!.length}`,
    );
  return {
    tiles,
    rules: 'classic',
    mineCount,
    start: row && col ? [row - 1, col - 1] : undefined,
  };
}

function checkRow(row: readonly string[], earlier: Drawing['tiles'], where: string): string[] {
  if (row.length > MAX_SIDE || earlier.length >= MAX_SIDE)
    throw new Stop(2, `a board has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns`);
  const odd = row.find((tile) => !/^[0-8#!?*.Ff]$/.test(tile));
  if (odd !== undefined)
    throw new Stop(2, `${where}: ${quote(odd)} is no tile; tiles are 0 to 8, #, !, ? and *`);
  const cols = earlier[0]?.length ?? Math.max(row.length, 1);
  if (row.length !== cols)
    throw new Stop(2, `${where} has ${plural(row.length, 'tile')}, where ${cols} should be`);
  return row.map((tile) => SPELLINGS[tile] ?? tile);
}

function readLayout({ tiles: rows, rules, start }: Drawing): LayoutDiagram {
  const grid = { rows: rows.length, cols: rows[0]!.length };
  const tiles = rows.flat();
  const mines = [...tiles.keys()].filter((index) => tiles[index] === '*');
  const layout = new Layout(grid, mines, start && startOn(grid, start));
  const name = namerFor(new Labels({ ...grid, rules }));
  tiles.forEach((tile, index) => {
    if (tile === '.' || tile === symbolOf(layout, index)) return;
    throw new Stop(
      2,
      /\d/.test(tile)
        ? `the ${tile} at ${name(index)} touches ${plural(Number(layout.tile(index)), 'mine')}`
        : `it has both a mine (*) and a concealed tile (${tile} at ${name(index)}): a position shows no mines, and a layout conceals nothing`,
    );
  });
  return { layout, rules };
}
