// One board for several players: handing it out, and checking what comes back.
import type { Game } from './game.ts';
import { checkRecord, type CheckedRecord } from './games.ts';
import type { MinesRecord } from './mines/kind.ts';
import { checkRecordShape, type Assist } from './record.ts';
import { Session, type GameKind } from './session.ts';

/**
 * The record to give to someone else: the same board, with no moves, counted as chosen. Minesweeper
 * is `opened` where the first click was, or if there has been none, in the middle. So no click and
 * no undo can move the mines. Throws a `TileGamesError` if the record is damaged.
 */
export function shareRecord(value: unknown): CheckedRecord {
  const record = checkRecord(value);
  const { version, game, layout, timeLimit } = record;
  const setup =
    record.game === 'mines' ? { ...record.setup, opened: openingOf(record) } : record.setup;
  return checkRecord({
    version,
    game,
    setup,
    layout,
    moves: [],
    ms: 0,
    timeLimit,
    assists: ['seed'],
  });
}

function openingOf({ setup, layout, moves }: MinesRecord): number | boolean {
  if (!layout) return setup.opened ?? true;
  if (layout.given) return false;
  const first = moves.find(([, { action }]) => action === 'reveal')?.[1];
  const tile =
    setup.opened ?? layout.start ?? layout.opening ?? (first && first.row * setup.cols + first.col);
  // Mines that were placed with no regard to a click are the same board without one.
  return tile !== undefined && !layout.mines.includes(tile) && tile;
}

/** `ms` and `assists` are what the record says. Whoever wrote it could have put anything there. */
export type WinVerdict =
  | { readonly ok: true; readonly ms: number; readonly assists: readonly Assist[] }
  | { readonly ok: false; readonly reason: 'other-board' | 'not-won' };

/**
 * Whether a record is a win on `board`, which is a game with no moves that the caller has made.
 * Throws a `TileGamesError` if the record is damaged.
 */
export function verifyWin<G extends Game>(kind: GameKind<G>, board: G, value: unknown): WinVerdict {
  const record = checkRecordShape(value);
  const otherBoard = { ok: false, reason: 'other-board' } as const;
  if (record.game !== kind.name) return otherBoard;
  const { game, status, ms, assists } = Session.restore(kind, record, () => 0);

  // The moves are played on a copy, since the first of them may be what places the mines.
  const copy = kind.create({ ...record, ...kind.describe(board) });
  const isSame =
    game.moves.every((move) => copy.play(move).ok) &&
    JSON.stringify(kind.describe(copy)) === JSON.stringify(kind.describe(game));
  if (!isSame) return otherBoard;
  return status === 'won' ? { ok: true, ms, assists } : { ok: false, reason: 'not-won' };
}
