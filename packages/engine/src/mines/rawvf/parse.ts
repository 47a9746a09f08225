// The three parts of a RAWVF file: a header of `Key: value` lines, the board, and the events.
import { checkInteger, refuse } from '../../check.ts';
import { TileGamesError } from '../../error.ts';
import { checkGrid, type Grid } from '../grid.ts';
import { Layout } from '../layout.ts';

/** A button goes down (`c`) or up (`r`). `sc` is the left with Shift; `mt` switches question marks. */
const CODES = ['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'mv', 'mt'] as const;

export interface MouseEvent {
  readonly ms: number;
  readonly code: (typeof CODES)[number];
  /** The tile under the pointer, which may be off the board. */
  readonly row: number;
  readonly col: number;
}

export interface Rawvf {
  readonly layout: Layout;
  /** Whether question marks are on at the start. */
  readonly questions: boolean;
  /** Whether a left click on a number is a chord. */
  readonly superClick: boolean;
  readonly events: readonly MouseEvent[];
  /** How the game ended, if the file says. */
  readonly result: 'won' | 'lost' | undefined;
}

type Header = ReadonlyMap<string, string>;

const RULE_CHANGES = ['SuperFlag', 'Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'Lives'];
const BOARD = /^board\s*:$/i;
const EVENT = new RegExp(`^(\\S+)\\s+(${CODES.join('|')})\\b(.*)`, 'i');
const SECONDS = /^-?\d{1,9}([.,]\d+)?$/;
/** Some programs put the column and row first, but only the pixels are always there. */
const PIXELS = /^[\s\d-]*\(\s*(-?\d+)\s+(-?\d+)\s*\)/;
const RESULT = /^(?:[\d.,]+\s+)?(?:(won)|boom|blast|lost)$/i;

export function isRawvf(text: string): boolean {
  const has = (key: string): boolean => new RegExp(`^[ \t]*${key}[ \t]*:`, 'im').test(text);
  const hasEvents = (): boolean => has('Events') || /^[-\d.]+ [lr][cr] /m.test(text);
  return has('RawVF_Version') || (has('Board') && hasEvents());
}

export function parseRawvf(text: string): Rawvf {
  const lines = text.split(/\r?\r?\n|\r/).map((line) => line.trim());
  const board = lines.findIndex((line) => BOARD.test(line));
  if (board === -1) fail('the replay has no "Board:" line');
  const header = parseHeader(lines.slice(0, board));
  const changes = RULE_CHANGES.filter((key) => isOn(header, key));
  if (changes.length > 0)
    fail(`the replay was played with ${changes.join(' and ')}, and so under other rules`);

  const grid = checkGrid({ rows: numberIn(header, 'Height'), cols: numberIn(header, 'Width') });
  const { mines, end } = parseBoard(lines, board + 1, grid);
  const mineCount = header.has('mines') ? numberIn(header, 'Mines') : mines.length;
  if (mines.length !== mineCount)
    fail(`the replay says "Mines: ${mineCount}", but its board has ${mines.length}`);
  const moved = lines.findIndex((line, at) => at >= end && BOARD.test(line));
  if (moved !== -1) fail(`the replay's mines move, by a second "Board:" on line ${moved + 1}`);
  const pixels = header.has('squaresize') ? numberIn(header, 'SquareSize', 1) : 16;
  const result = RESULT.exec(lines.slice(end).findLast((line) => RESULT.test(line)) ?? '');
  return {
    layout: new Layout(grid, mines),
    questions: isOn(header, 'Marks') || isOn(header, 'QuestionMarks'),
    superClick: isOn(header, 'SuperClick'),
    events: parseEvents(lines, end, pixels),
    result: result ? (result[1] ? 'won' : 'lost') : undefined,
  };
}

function fail(message: string): never {
  throw new TileGamesError('invalid-record', message);
}

function parseHeader(lines: readonly string[]): Header {
  const header = new Map<string, string>();
  for (const line of lines) {
    const colon = line.indexOf(':');
    if (colon > 0) header.set(line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1));
  }
  return header;
}

function isOn(header: Header, key: string): boolean {
  return !/^(off|no|none|false|0|)$/i.test(header.get(key.toLowerCase())?.trim() ?? '');
}

function numberIn(header: Header, key: string, min = 0): number {
  const text = header.get(key.toLowerCase())?.trim();
  const value = text && /^\d+$/.test(text) ? Number(text) : text;
  return checkInteger(`the replay's ${key}`, value, min, 4_000_000, 'invalid-record');
}

/** @returns The mines, and the index of the line after the last row. */
function parseBoard(
  lines: readonly string[],
  start: number,
  { rows, cols }: Grid,
): { mines: number[]; end: number } {
  const mines: number[] = [];
  let row = 0;
  let end = start;
  for (; end < lines.length && !/[^*0]/.test(lines[end]!); end++) {
    const line = lines[end]!;
    if (!line) continue;
    if (line.length !== cols)
      fail(`line ${end + 1} has ${line.length} tiles, but the replay says "Width: ${cols}"`);
    for (let col = 0; col < cols; col++) if (line[col] === '*') mines.push(row * cols + col);
    row++;
  }
  if (row < rows && end < lines.length)
    refuse(`line ${end + 1}`, lines[end], `row ${row + 1} of * and 0`, 'invalid-record');
  if (row !== rows) fail(`the replay says "Height: ${rows}", but its board has ${row} rows`);
  return { mines, end };
}

/** Lines that tell what a click did, such as `number1 2 4`, are skipped: the game works that out. */
function parseEvents(lines: readonly string[], start: number, pixels: number): MouseEvent[] {
  const events: MouseEvent[] = [];
  for (let at = start; at < lines.length; at++) {
    const [, time, word, rest = ''] = EVENT.exec(lines[at]!) ?? [];
    if (!time) continue;
    const code = word!.toLowerCase() as MouseEvent['code'];
    const [, x, y] = PIXELS.exec(rest) ?? [];
    if (!SECONDS.test(time) || (!x && code !== 'mt' && code !== 'mv'))
      refuse(`line ${at + 1}`, lines[at], 'an event such as "1.25 lr (40 8)"', 'invalid-record');
    events.push({
      ms: Math.round(1000 * Number(time.replace(',', '.'))),
      code,
      row: Math.floor(Number(y) / pixels),
      col: Math.floor(Number(x) / pixels),
    });
  }
  return events;
}
