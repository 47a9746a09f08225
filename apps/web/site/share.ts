// A shared link holds a game's record in its fragment, so it carries the layout and needs no server.
import { parseRecord, type GameRecord } from '@tilegames/engine';
import type { MinesMove } from '@tilegames/engine/mines';

const PREFIX = '#board=';

/** A link to the same board from its start. In Minesweeper that is after the safe first click. */
export function linkTo(record: GameRecord): string {
  const first = record.moves.find(([, move]) => (move as Partial<MinesMove>).action === 'reveal');
  const wasPromised = (record.layout as { start?: number } | null)?.start !== undefined;
  const board: GameRecord = {
    ...record,
    moves: first && wasPromised ? [[0, first[1]]] : [],
    ms: 0,
    assists: [],
  };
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
