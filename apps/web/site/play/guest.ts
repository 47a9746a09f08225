// A guest is a board from a link, or a game from a file. It is kept apart from the visitor's own games.
import type { CheckedRecord, GameName } from '@tilegames/engine';
import { GAMES, sessionOf } from '../games.ts';
import { readLink } from './link.ts';
import { formatResult, resultOf, type Result } from '../board/scores.ts';
import type { Settings } from './settings.ts';
import { createBoard, forgetOldAttempts, type Board } from '../board/stage.ts';

/** Plain data, so that the tab's history can hold it through a reload. */
export interface Guest {
  readonly record: CheckedRecord;
  readonly beat?: Result | undefined;
  /** The name of the file that it came from. */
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
    if (guest) forgetOldAttempts(`tilegames:site:${game}:game:{"shared"`);
    const board = createBoard(game, { ...attributes, 'storage-key': 'site' });
    board.shared = guest?.record;
    return board;
  }
  forgetOldAttempts(`tilegames:site-file:${game}:game:`, () => true);
  // A file's game may be someone else's, so it counts for no score, and leads to no new game.
  const controls = `${GAMES[game].ownControls} hint undo pause restart review`;
  const board = createBoard(game, { ...attributes, 'storage-key': 'site-file', controls });
  // After a reload, the element has found the game itself, with the moves made since.
  if (board.record?.id !== guest.record.id) board.record = guest.record;
  return board;
}

/** What the page says over the guest's board. */
export function captionOf({ file, beat }: Guest, { record }: Board): string {
  if (file !== undefined) return `From the file ${file}`;
  if (!beat) return 'You are playing a shared board.';
  const theirs = formatResult(beat);
  if (!record || sessionOf(record).status !== 'won')
    return `A shared board. The time to beat: ${theirs}.`;
  const verdict = record.ms < beat.ms ? 'You beat the time' : 'The time to beat stands';
  return `${verdict}: ${theirs}. Yours: ${formatResult(resultOf(record))}.`;
}
