// The engine's table of games, and the check of a record that needs it.
import { FIFTEEN, type FifteenRecord } from './fifteen/kind.ts';
import type { Game, GameName } from './game.ts';
import type { GameKind } from './kind.ts';
import { MINES, type MinesRecord } from './mines/kind.ts';
import { checkRecordShape } from './record.ts';
import { Session } from './session.ts';

const KINDS: Readonly<Record<GameName, GameKind<Game>>> = { mines: MINES, fifteen: FIFTEEN };

interface Records {
  mines: MinesRecord;
  fifteen: FifteenRecord;
}

/** A record of a possible game. Its `game` tells TypeScript its `setup`, `layout` and `moves`. */
export type CheckedRecord<Name extends GameName = GameName> = Records[Name];

/**
 * Checks a record of any game by playing its moves, and gives it with its defaults filled in.
 * Throws a `TileGamesError` if it is damaged, or holds a game that cannot have been played.
 *
 * ```ts
 * const record = checkRecord(parseRecord(text));
 * if (record.game === 'mines') console.log(record.setup.mineCount);
 * ```
 */
export function checkRecord(value: unknown): CheckedRecord {
  const { game } = checkRecordShape(value);
  return Session.restore(KINDS[game], value, () => 0).record() as CheckedRecord;
}
