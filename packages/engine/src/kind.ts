import type { Game, GameName } from './game.ts';
import type { Assist, GameRecord } from './record.ts';

export type MoveOf<G extends Game> = G['moves'][number];

/** Why a game is not ranked: an assist, a loss, a board with no mines, or a win with no move. */
export type Unranked = Assist | 'lost' | 'no-mines' | 'no-moves';

/** What a session needs to know about a game besides how to play it: `MINES` or `FIFTEEN`. */
export interface GameKind<G extends Game> {
  readonly name: GameName;
  /** The name of the score table that this game belongs in. */
  level(game: G): string;
  /** What keeps this game's best times apart from others of its level, such as `no-guess`. */
  variant?(game: G): string | undefined;
  /** What makes the board unfit to be ranked. */
  flaw?(game: G): Unranked | undefined;
  /** How hard the board is, for the score. */
  effort(game: G): number;
  /** Whether the game starts from a given position, which counts as a chosen board. */
  isGiven?(game: G): boolean;
  /** The same board from its start, which may be after a first move. */
  restart(game: G): G;
  /** It gives a `version` only if the first one cannot hold this game. */
  describe(game: G): Pick<GameRecord, 'setup' | 'layout'> & { readonly version?: number };
  /** The unplayed game that `describe` described. The record is not to be trusted. */
  create(record: GameRecord): G;
  /** Throws, without making the game, unless it is one that a front end can offer to a person. */
  checkPlayable?(record: GameRecord): void;
  readMove(move: unknown): MoveOf<G>;
}
