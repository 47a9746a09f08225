// A guest is a board from a link, or a game from a file. It is kept apart from the visitor's own games.
import type { CheckedRecord, GameName } from '@tilegames/engine';
import { GAMES, sessionOf } from '../games.ts';
import { readLink } from './link.ts';
import { formatResult, resultOf, type Result } from '../board/scores.ts';
import type { Settings } from './settings.ts';
import { playedGames, STORAGE_KEYS } from '../board/played-games.ts';
import type { Board } from '../board/board.ts';
import { createBoard } from '../board/stage.ts';

/** Plain data, so that the tab's history can hold it through a reload. */
export interface Guest {
  readonly record: CheckedRecord;
  readonly beat?: Result | undefined;
  /** The name of the file that it came from, which is empty if that is no longer known. */
  readonly file?: string;
}

/** The guest of the page's address, or else of its entry in the history. Throws if a link is bad. */
export function currentGuest(): Guest | undefined {
  const link = readLink(location.hash);
  if (link) return { record: link.board, beat: link.beat };
  return (history.state as { guest?: Guest } | null)?.guest;
}

/** The choices under which New game gives another board of the guest's kind. */
export function settingsOf<Name extends GameName>(
  game: Name,
  record: CheckedRecord<Name>,
): Partial<Settings> {
  return { game, ...GAMES[game].settingsFor(record) };
}

/** The element for a game of the visitor's own, or for a guest. */
export function boardFor(game: GameName, settings: Settings, guest: Guest | undefined): Board {
  const attributes = GAMES[game].attributesFor(settings);
  if (guest?.file === undefined) {
    const board = createBoard(game, { ...attributes, 'storage-key': STORAGE_KEYS.own });
    board.shared = guest?.record;
    return board;
  }
  // A file's game may be someone else's, so it counts for no score, and leads to no new game.
  const controls = `${GAMES[game].ownControls} hint undo pause restart review`;
  const board = createBoard(game, { ...attributes, 'storage-key': STORAGE_KEYS.file, controls });
  // After a reload, storage has the moves made since.
  const played = playedGames(['file'], [game]).find(({ id }) => id === guest.record.id);
  board.record = played?.load() ?? guest.record;
  return board;
}

/** What the page says over the guest's board. */
export function captionOf({ file, beat }: Guest, { record }: Board): string {
  if (file !== undefined) return file ? `From the file ${file}` : 'From a file';
  if (!beat) return 'You are playing a shared board.';
  const theirs = formatResult(beat);
  if (!record || sessionOf(record).status !== 'won')
    return `A shared board. The time to beat: ${theirs}.`;
  const verdict = record.ms < beat.ms ? 'You beat the time' : 'The time to beat stands';
  return `${verdict}: ${theirs}. Yours: ${formatResult(resultOf(record))}.`;
}
