// A guest is a board from a link or a file. It is saved apart from the visitor's own games, in a
// place of its own: the element finds a save by its attributes, and a guest has a `seed` among them.
import type { CheckedRecord, GameName, GameRecord } from '@tilegames/engine';
import { randomSeed } from '../src/game/attributes.ts';
import { GAMES, sessionOf } from './games.ts';
import { hadHelp, readLink, type TimeToBeat } from './link.ts';
import { formatTime } from './scores.ts';
import type { Settings } from './settings.ts';
import type { Board } from './stage.ts';

/** Plain data, so that the tab's history can hold it through a reload. */
export interface Guest {
  readonly record: CheckedRecord;
  readonly seed: number;
  readonly beat?: TimeToBeat | undefined;
  readonly file?: string;
}

const seedOf = ({ setup }: GameRecord): unknown => (setup as { seed?: unknown }).seed;

/** A restart changes what a layout says of its first click, but never its mines or its tiles. */
const tilesOf = ({ layout }: GameRecord): string =>
  JSON.stringify(layout && 'mines' in layout ? layout.mines : layout);

/** FNV-1a, in 32 bits. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}

/** The guest of the page's address, or else of its entry in the history. Throws if a link is bad. */
export function currentGuest(): Guest | undefined {
  const link = readLink(location.hash);
  if (!link) return (history.state as { guest?: Guest } | null)?.guest;
  return { record: link.board, seed: hashOf(JSON.stringify(link.board)), beat: link.beat };
}

export function guestFromFile(record: CheckedRecord, file: string): Guest {
  return { record, seed: randomSeed(), file };
}

/** The choices under which New game gives another board of the guest's kind. */
export function settingsOf<Name extends GameName>(
  game: Name,
  record: CheckedRecord<Name>,
): Partial<Settings> {
  return { game, ...GAMES[game].settingsFor(record) };
}

/** Whether a game is on the guest's board, and not on one that New game has put in its place. */
export function isOnBoardOf({ record }: Guest, game: GameRecord | undefined): boolean {
  if (!game || seedOf(game) !== seedOf(record)) return false;
  // A record may leave its layout to its seed.
  return !record.layout || tilesOf(game) === tilesOf(record);
}

/** Shows the guest, unless the element has found a game that was played on from it. */
export function seat(guest: Guest, board: Board): void {
  const found = board.record;
  const isDealt = !found || seedOf(found) === guest.seed;
  if (isDealt || (location.hash && !isOnBoardOf(guest, found))) board.record = guest.record;
}

/** What the page says over the guest's board. */
export function captionOf({ file, beat }: Guest, board: Board): string {
  if (file !== undefined) return `From the file ${file}`;
  if (!beat) return 'You are playing a shared board.';
  const theirs = `${formatTime(beat.ms)}${beat.hadHelp ? ', with help' : ''}`;
  const { record } = board;
  if (!record || sessionOf(record).status !== 'won')
    return `A shared board. The time to beat: ${theirs}.`;
  const verdict = record.ms < beat.ms ? 'You beat the time' : 'The time to beat stands';
  return `${verdict}: ${theirs}. Yours: ${formatTime(record.ms)}${hadHelp(record) ? ', with help' : ''}.`;
}
