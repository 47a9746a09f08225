import { checkChoice, checkInteger, refuse } from './check.ts';
import { TileGamesError } from './error.ts';
import { GAME_NAMES, type GameName } from './game.ts';

/** The latest version. A record is written in the earliest one that can hold its game. */
const RECORD_VERSION = 2;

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
  /** Which game this is, and how far it had come, if its session has an `id`. */
  readonly id?: string | undefined;
  readonly revision?: number | undefined;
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

/** An id is safe to use in a file's name, and in a key. */
export function checkId(id: unknown): string | undefined {
  if (id === undefined || (typeof id === 'string' && /^[a-z\d-]{1,64}$/i.test(id))) return id;
  return refuse('id', id, 'up to 64 letters, digits and -', 'invalid-record');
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

/** Gives the very list, because a record is checked more than once, and may have a million moves. */
function checkMoves(moves: unknown, latest: number): GameRecord['moves'] {
  let earliest = 0;
  let count = 0;
  for (const entry of checkList('moves', moves)) {
    const [time] = checkList('a move', entry);
    earliest = checkInteger(
      `the time of move ${++count}`,
      time,
      earliest,
      latest,
      'invalid-record',
    );
  }
  return moves as GameRecord['moves'];
}

/** Checks the fields that every game's record has, but not what is inside the game's own. */
export function checkRecordShape(value: unknown): GameRecord {
  const { version, game, setup, layout, moves, ms, timeLimit, assists, id, revision } = checkStored(
    'a record',
    value,
    RECORD_VERSION,
  );
  const end = checkWhole('ms', ms);
  // A time limit that is no number is refused by the session.
  const latest = Math.min(end, 1000 * Math.max(0, Number(timeLimit)) || end);
  return {
    version,
    game,
    setup: checkObject('setup', setup),
    layout: layout === null ? null : checkObject('layout', layout),
    moves: checkMoves(moves, latest),
    ms: end,
    timeLimit: timeLimit as number | undefined,
    assists: checkList('assists', assists).map((assist) =>
      checkChoice('an assist', assist, ASSISTS, 'invalid-record'),
    ),
    ...(id !== undefined && { id: checkId(id) }),
    ...(revision !== undefined && { revision: checkWhole('revision', revision) }),
  };
}
