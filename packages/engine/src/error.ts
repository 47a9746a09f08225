/** Why input was refused. Codes are stable from release to release; messages are not. */
export type ErrorCode =
  /** A value is of the wrong kind, or out of range. */
  | 'invalid-setup'
  /** The mines leave no room for what the setup promises. */
  | 'board-too-full'
  /** The generator never draws the tiles that are still free. */
  | 'placement-stuck'
  /** A given layout, or a given order of tiles, does not fit the setup. */
  | 'invalid-layout'
  /** The tiles of Fifteen are all there, but no slides can put them in order. */
  | 'unsolvable'
  /** What was given as a move is none at all, such as an unknown action. */
  | 'invalid-move'
  /** What was given as a position, or as a tile of one, is of the wrong kind or out of range. */
  | 'invalid-position'
  /** No layout fits the position: see the error's `clues`. */
  | 'impossible-position'
  /** The budget ran out before a layout was found that needs no guess. */
  | 'no-guess-not-found'
  /** A record or a score is damaged. */
  | 'invalid-record'
  /** A record or a score was written by a later release. */
  | 'newer-version';

/** The one error that the engine throws. A move that is not allowed is no error. */
export class TileGamesError extends Error {
  override readonly name = 'TileGamesError';
  readonly code: ErrorCode;
  /** For `impossible-position`: the indices of the revealed tiles that cannot all be right. */
  declare readonly clues?: readonly number[];

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
