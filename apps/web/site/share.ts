// A shared link holds a game's record in its fragment, so it carries the layout and needs no server.
import {
  checkRecord,
  parseRecord,
  type CheckedRecord,
  type GameName,
  type GameRecord,
} from '@tilegames/engine';
import { GAMES } from './games.ts';

const PREFIX = '#board=';

function openingMoves<Name extends GameName>(
  game: Name,
  record: CheckedRecord<Name>,
): GameRecord['moves'] {
  return GAMES[game].openingMoves?.(record) ?? [];
}

/** A link to the same board from its start. */
export function linkTo(record: GameRecord): string {
  const moves = openingMoves(record.game, checkRecord(record));
  const board: GameRecord = { ...record, moves, ms: 0, assists: [] };
  const encoded = btoa(JSON.stringify(board))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return new URL(PREFIX + encoded, location.href).href;
}

/** The board in a link's fragment, if it has one. Throws if it is damaged. */
export function boardIn(hash: string): GameRecord | undefined {
  if (!hash.startsWith(PREFIX)) return undefined;
  const record = parseRecord(
    atob(hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/')),
  );
  // Whoever sent it knows the board, so it counts as chosen.
  return { ...record, assists: ['seed'] };
}
