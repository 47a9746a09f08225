// A game as one program shows it to another, such as a server to a page.
import { checkChoice, checkInteger, isWithin, refuse, type Unchecked } from '../check.ts';
import type { Status } from '../game.ts';
import type { Session } from '../session.ts';
import type { Minesweeper } from './minesweeper.ts';
import { checkRules } from './rules.ts';
import { MAX_PLAY_SIDE } from './setup.ts';
import { shownMinesLeft, shownTile } from './shown.ts';
import type { ExposedTile, Rules } from './vocabulary.ts';

/** All that a player is shown of a game, as plain JSON. It has no mine until the game is over. */
export interface MinesView {
  readonly status: Status;
  /** The time on the clock. */
  readonly ms: number;
  readonly paused: boolean;
  readonly rows: number;
  readonly cols: number;
  /** The mines less the flags. */
  readonly minesLeft: number;
  /** Row by row. */
  readonly tiles: readonly ExposedTile[];
  /** The default is `classic`. */
  readonly rules?: Rules;
  /** The seconds on the clock at which the game is lost, if there is a limit. */
  readonly timeLimit?: number;
  /** Tiles are on show, but the clock has yet to start, as in an `opened` game. */
  readonly waiting?: boolean;
}

export function viewOf(session: Session<Minesweeper>): MinesView {
  const { game, status, ms, paused, timeLimit, started } = session;
  const { rows, cols, rules } = game.setup;
  const tiles = Array.from({ length: rows * cols }, (_, index) => shownTile(session, index));
  const isUnplayed = !started && ms === 0 && status === 'playing';
  return {
    ...{ status, ms, paused, rows, cols, minesLeft: shownMinesLeft(game), tiles },
    ...(rules !== 'classic' && { rules }),
    ...(timeLimit && { timeLimit }),
    ...(isUnplayed && tiles.some((tile) => tile !== 'concealed') && { waiting: true }),
  };
}

const CODE = 'invalid-position';
const IN_PLAY = ['concealed', 'flag', 'question'];
const AT_THE_END = [...IN_PLAY, 'mine', 'exploded', 'wrong-flag'];

/** A checked copy of a view from any source. Throws `invalid-position`, or `invalid-setup` for its rules. */
export function checkView(value: unknown): MinesView {
  if (typeof value !== 'object' || !value) refuse('a view', value, 'an object', CODE);
  const view: Unchecked<MinesView> = value;
  const { ms, paused = false, tiles, rules, timeLimit, waiting } = view;
  const status = checkChoice('status', view.status, ['playing', 'won', 'lost'], CODE);
  const rows = checkInteger('rows', view.rows, 1, MAX_PLAY_SIDE, CODE);
  const cols = checkInteger('cols', view.cols, 1, MAX_PLAY_SIDE, CODE);
  const size = rows * cols;
  if (!Number.isFinite(ms) || (ms as number) < 0) refuse('ms', ms, '0 or more', CODE);
  if (typeof paused !== 'boolean') refuse('paused', paused, 'true or false', CODE);
  if (!Array.isArray(tiles)) refuse('tiles', tiles, 'a list', CODE);
  checkInteger('the number of tiles', tiles.length, size, size, CODE);

  const names = status === 'playing' ? IN_PLAY : AT_THE_END;
  const checkTile = (tile: unknown, index: number): ExposedTile =>
    isWithin(tile, 0, 8) || names.includes(tile as string)
      ? (tile as ExposedTile)
      : refuse(`tile ${index}`, tile, `0 to 8, ${names.join(', ')}`, CODE);
  return {
    ...{ status, ms: ms as number, paused: paused && status === 'playing', rows, cols },
    minesLeft: checkInteger('minesLeft', view.minesLeft, -size, size, CODE),
    tiles: Array.from(tiles, checkTile),
    ...(rules !== undefined && { rules: checkRules(rules) }),
    ...(timeLimit !== undefined && {
      timeLimit: checkInteger('timeLimit', timeLimit, 1, 86400, CODE),
    }),
    ...(waiting === true && { waiting }),
  };
}
