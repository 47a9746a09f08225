import { checkChoice, checkInteger, refuse } from './check.ts';
import { TileGamesError } from './error.ts';
import { GAME_NAMES, type GameName } from './game.ts';

/** The latest version. A record is written in the earliest one that can hold its game. */
const RECORD_VERSION = 2;
const MAX_LENGTH = 16 * 1024 * 1024;

export const ASSISTS = ['seed', 'restart', 'undo', 'hint'] as const;

/** Help that keeps a game out of the rankings. `seed` is any board that the player chose. */
export type Assist = (typeof ASSISTS)[number];

/**
 * A whole game as plain data, the same for every front end. `docs/formats.md` describes it.
 * Its `setup`, `layout` and `moves` may hold anything until `checkRecordShape` has checked them.
 */
export interface GameRecord {
  readonly version: number;
  readonly game: GameName;
  readonly setup: object;
  /** The board itself, so that a record does not depend on how a seed is turned into one. */
  readonly layout: object | null;
  /** Each move, after the time on the clock when it was made. */
  readonly moves: readonly (readonly [ms: number, move: unknown])[];
  readonly ms: number;
  readonly timeLimit?: number | undefined;
  readonly assists: readonly Assist[];
}

export function checkObject(name: string, value: unknown): Readonly<Record<string, unknown>> {
  if (typeof value === 'object' && value) return value as Record<string, unknown>;
  return refuse(name, value, 'an object', 'invalid-record');
}

export function checkList(name: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse(name, value, 'a list', 'invalid-record');
}

export function checkWhole(name: string, value: unknown): number {
  return checkInteger(name, value, 0, Number.MAX_SAFE_INTEGER, 'invalid-record');
}

/** Checks what a record and a score both start with. */
export function checkStored(
  name: string,
  value: unknown,
  latest: number,
): Readonly<Record<string, unknown>> & Pick<GameRecord, 'version' | 'game'> {
  const fields = checkObject(name, value);
  if (typeof fields.version === 'number' && fields.version > latest) {
    throw new TileGamesError(
      'newer-version',
      `${name} of version ${fields.version} needs a newer tilegames`,
    );
  }
  return {
    ...fields,
    version: checkInteger('version', fields.version, 1, latest, 'invalid-record'),
    game: checkChoice('game', fields.game, GAME_NAMES, 'invalid-record'),
  };
}

/** Checks the fields that every game's record has, but not what is inside the game's own. */
export function checkRecordShape(value: unknown): GameRecord {
  const { version, game, setup, layout, moves, ms, timeLimit, assists } = checkStored(
    'a record',
    value,
    RECORD_VERSION,
  );
  return {
    version,
    game,
    setup: checkObject('setup', setup),
    layout: layout === null ? null : checkObject('layout', layout),
    moves: checkList('moves', moves).map((entry) => {
      const [time, move] = checkList('a move', entry);
      return [checkWhole("a move's time", time), move];
    }),
    ms: checkWhole('ms', ms),
    timeLimit: timeLimit as number | undefined,
    assists: checkList('assists', assists).map((assist) =>
      checkChoice('an assist', assist, ASSISTS, 'invalid-record'),
    ),
  };
}

/** Reads a record of at most 16 MB. Throws `invalid-record` or `newer-version`. */
export function parseRecord(text: string): GameRecord {
  if (text.length > MAX_LENGTH)
    throw new TileGamesError('invalid-record', 'a record is at most 16 MB');
  let value: unknown;
  try {
    // To `trim`, a byte-order mark is a space.
    value = JSON.parse(text.trim());
  } catch (error) {
    throw new TileGamesError(
      'invalid-record',
      `a record must be JSON: ${(error as Error).message}`,
    );
  }
  return checkRecordShape(value);
}

export function formatRecord(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}
