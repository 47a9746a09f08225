/** Every game, by its name in records, scores, events and commands. */
export const GAME_NAMES = ['mines', 'fifteen'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export type Status = 'playing' | 'won' | 'lost';

/**
 * The result of a move. `changed` holds the index, counted row by row, of each tile that now looks
 * different. A refused move changes nothing, and is not among the game's moves.
 */
export type MoveResult<Reason extends string = string> =
  | { readonly ok: true; readonly changed: ArrayLike<number> & Iterable<number> }
  | { readonly ok: false; readonly reason: Reason };

/** What every game offers. A game is its setup plus its moves. */
export interface Game<Move = unknown, Reason extends string = string> {
  readonly status: Status;
  /** The moves that led here, oldest first. */
  readonly moves: readonly Move[];
  play(move: Move): MoveResult<Reason>;
  /** Takes back the last move, even one that ended the game. */
  undo(): MoveResult<'nothing-to-undo'>;
}

export function refused<Reason extends string>(reason: Reason): MoveResult<Reason> {
  return { ok: false, reason };
}
