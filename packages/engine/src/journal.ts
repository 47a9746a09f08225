// A record's text with changes appended, a line each, so that a move in a long game costs one line
// to store. `docs/formats.md` describes it.
import { checkInteger } from './check.ts';
import { TileGamesError } from './error.ts';
import type { Game } from './game.ts';
import { checkList, checkObject, checkRecordShape, checkWhole, type GameRecord } from './record.ts';
import type { Session } from './session.ts';

const CHANGE_VERSION = 1;
const LINE_END = /\r\n?|\n/;

/** The longest text that is read as a record. */
export const MAX_RECORD_LENGTH = 16 * 1024 * 1024;

/** Reads a record of at most 16 MB, with any changes after it. Throws `invalid-record` or `newer-version`. */
export function parseRecord(text: string): GameRecord {
  return checkRecordShape(parseJournal(text));
}

export function formatRecord(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}

/** Like `parseRecord`, but it gives the JSON unchecked, and so with any fields that were added to it. */
export function parseJournal(text: string): unknown {
  if (text.length > MAX_RECORD_LENGTH)
    throw new TileGamesError('invalid-record', 'a record is at most 16 MB');
  try {
    // To `trim`, a byte-order mark is a space.
    return JSON.parse(text.trim());
  } catch (error) {
    const start = text.trimStart();
    const record = parseLine(start.split(LINE_END, 1)[0]!);
    if (record?.moves) return withChanges(record, start.split(LINE_END).slice(1));
    throw new TileGamesError(
      'invalid-record',
      `a record must be JSON: ${(error as Error).message}`,
    );
  }
}

/**
 * The line that brings a stored record up to date. `stored` is that record, whose moves are not
 * needed. It has to be an earlier state of this very session, which has to have an `id`.
 */
export function formatChange(session: Session<Game>, stored: GameRecord): string {
  const after = stored.revision!;
  const keep = session.unchangedSince(after);
  // The clock runs on, so `stored` may have been read later than it was written: `ms` is always given.
  const { moves, ms, ...rest } = session.record(keep);
  const changed = Object.entries(rest).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(stored[name as keyof GameRecord]),
  );
  const change = { change: CHANGE_VERSION, after, keep, moves, ms, ...Object.fromEntries(changed) };
  return `${JSON.stringify(change)}\n`;
}

function parseLine(line: string): Readonly<Record<string, unknown>> | undefined {
  try {
    return checkObject('a line', JSON.parse(line));
  } catch {
    return undefined;
  }
}

function withChanges(first: Readonly<Record<string, unknown>>, lines: readonly string[]): object {
  const fields = new Map(Object.entries(first));
  const moves = checkList('moves', first.moves);
  for (const [n, line] of lines.entries()) {
    if (!line.trim()) continue;
    const parsed = parseLine(line);
    // What follows the last line end may have been cut short by a kill.
    if (!parsed && n === lines.length - 1) break;
    const { change, after, keep, moves: added, ...changed } = parsed ?? {};
    const where = `line ${n + 2}`;
    if (typeof change === 'number' && change > CHANGE_VERSION)
      throw new TileGamesError('newer-version', `${where} needs a newer tilegames`);
    if (change !== CHANGE_VERSION)
      throw new TileGamesError('invalid-record', `${where} is not a change to the record`);
    // Of two terminals that move at the same moment, the first to write counts.
    if (checkWhole(`after on ${where}`, after) < Number(fields.get('revision'))) continue;
    if (after !== fields.get('revision'))
      throw new TileGamesError('invalid-record', `a change is missing before ${where}`);
    moves.length = checkInteger(`keep on ${where}`, keep, 0, moves.length, 'invalid-record');
    for (const move of checkList(`moves on ${where}`, added)) moves.push(move);
    for (const [name, value] of Object.entries(changed)) fields.set(name, value);
  }
  return Object.fromEntries(fields);
}
