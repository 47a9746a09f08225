// A shared link holds a game's record in its fragment, so it carries the layout and needs no server.
// docs/formats.md has its fields.
import {
  parseRecord,
  shareRecord,
  TileGamesError,
  type CheckedRecord,
  type GameRecord,
} from '@tilegames/engine';
import { sessionOf } from '../games.ts';
import { resultOf, type Result } from '../board/scores.ts';

const VERSION = 2;
/** Several times what the largest board needs. */
const MAX_LENGTH = 300_000;

export interface Link {
  readonly board: CheckedRecord;
  /** The sender's winning time. */
  readonly beat?: Result | undefined;
}

/** A link to the same board from its start. After a win, it has the time to beat. */
export function linkTo(record: GameRecord): string {
  const fields = new URLSearchParams({ v: String(VERSION) });
  if (sessionOf(record).status === 'won') {
    fields.set('beat', String(record.ms));
    if (resultOf(record).hadHelp) fields.set('help', '1');
  }
  // The board comes last, so that a link that was cut short is always noticed.
  const encoded = btoa(JSON.stringify(shareRecord(record)));
  fields.set('board', encoded.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''));
  return new URL(`#${fields}`, location.href).href;
}

/** What a link's fragment holds, if it is a shared board. Throws if it is damaged or too new. */
export function readLink(hash: string): Link | undefined {
  if (!/^#(v|board)=/.test(hash)) return undefined;
  const fields = new URLSearchParams(hash.slice(1));
  const version = Number(fields.get('v') ?? 1);
  if (version > VERSION) throw new TileGamesError('newer-version', `a link of version ${version}`);
  const beat = fields.get('beat');
  if (!(version >= 1) || hash.length > MAX_LENGTH || !/^\d{1,12}$/.test(beat ?? '0'))
    throw new TileGamesError('invalid-record', 'a damaged link');

  // A link that ends a sentence often takes the punctuation with it.
  const encoded = (fields.get('board') ?? '').replace(/[.,;:!?)]{1,3}$/, '');
  const record = parseRecord(atob(encoded.replaceAll('-', '+').replaceAll('_', '/')));
  return {
    // Version 1 has the first click as a move, which this turns into the board's opening.
    board: shareRecord(sessionOf(record).record()),
    beat: beat ? { ms: Number(beat), hadHelp: fields.has('help') } : undefined,
  };
}
