// RAWVF is the text in which Minesweeper's players exchange replays.
import { TileGamesError } from '../../error.ts';
import { Session } from '../../session.ts';
import { MINES, type MinesRecord } from '../kind.ts';
import { Minesweeper } from '../minesweeper.ts';
import { Mouse } from './mouse.ts';
import { isRawvf, parseRawvf, type Rawvf } from './parse.ts';

const MAX_BYTES = 16 * 1024 * 1024;

/** Node and browsers both have it, but the engine takes its types from neither. */
declare const TextDecoder: new (encoding?: string) => { decode: (bytes: Uint8Array) => string };
/** The byte-order mark decides, and otherwise it is UTF-8. The engine can use no library for that. */
const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = {
  '255,254': 'utf-16le',
  '254,255': 'utf-16be',
};

/* eslint-disable no-control-regex -- These formats are binary. */
const CONTROL = /[\0-\x08]/;
/** How each binary format begins. The older MVF and EVF have no sign but their file's name. */
const BINARY_FORMATS = {
  RMV: /^\*rmv/,
  MVF: /^\x11M/,
  AVF: /^[^]{5}[\x03-\x06][^]*(\[\d\|\d|Minesweeper Arbiter)/,
  EVF: /^[\x01-\x04][\0\x80€\xa0\xc0\xe0\xf0][^]{14,}\0/,
};
/* eslint-enable no-control-regex */

/**
 * Reads a RAWVF replay as a record, with the game's result and time. Gives nothing if the file is
 * no replay at all, so that the caller can go on to `parseRecord`.
 *
 * ```ts
 * const record = readRawvf(bytes, file.name) ?? parseRecord(new TextDecoder().decode(bytes));
 * ```
 *
 * @param name The file's name, by which a binary replay may be known.
 * @throws A `TileGamesError` if the replay is damaged, changes the rules, is over 16 MB, or is
 * AVF, MVF, RMV or EVF.
 */
export function readRawvf(bytes: Uint8Array, name = ''): MinesRecord | undefined {
  const head = bytes.subarray(0, MAX_BYTES);
  const text = new TextDecoder(BYTE_ORDER_MARKS[head.subarray(0, 2).join()]).decode(head);
  if (isRawvf(text)) {
    if (bytes.length > MAX_BYTES)
      throw new TileGamesError('invalid-record', 'a replay is at most 16 MB');
    return play(parseRawvf(text));
  }
  const format = CONTROL.test(text) && binaryFormatOf(head, name);
  if (!format) return undefined;
  throw new TileGamesError(
    'invalid-record',
    `a replay in ${format} format cannot be read: convert it to RAWVF first`,
  );
}

function binaryFormatOf(bytes: Uint8Array, name: string): string | undefined {
  const raw = new TextDecoder('latin1').decode(bytes);
  const formats = Object.entries(BINARY_FORMATS);
  const named = formats.find(([format]) => name.toUpperCase().endsWith(`.${format}`));
  return (named ?? formats.find(([, start]) => start.test(raw)))?.[0];
}

/** A click that changes nothing, as many do in fast play, is left out of the record. */
function play(replay: Rawvf): MinesRecord {
  const { layout, events, result } = replay;
  const { rows, cols, mines } = layout;
  const game = new Minesweeper({ rows, cols, mineCount: mines.length, firstClick: 'safe' }, layout);
  const mouse = new Mouse(game, replay);
  const moves: MinesRecord['moves'][number][] = [];
  let ms = 0;
  for (const event of events) {
    if (game.status !== 'playing') break;
    // A flag can come before the first reveal, at a negative time. A record's clock never goes back.
    ms = Math.max(ms, event.ms);
    const move = mouse.moveFor(event);
    if (move && game.play(move).ok) moves.push([ms, move]);
  }
  if (result && result !== game.status) {
    throw new TileGamesError(
      'invalid-record',
      `the replay says that the game was ${result}, but its clicks do not end that way`,
    );
  }
  const unplayed = new Session(MINES, MINES.restart(game), { now: () => 0 }).record();
  return { ...(unplayed as MinesRecord), moves, ms };
}
