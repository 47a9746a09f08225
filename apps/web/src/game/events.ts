import type { ErrorCode, GameName, Unranked } from '@tilegames/engine';
import type { FifteenFigures } from '@tilegames/engine/fifteen';
import type { Action, MinesFigures } from '@tilegames/engine/mines';

/** Every detail has `game`, which tells the two elements apart. */
export interface GameStartDetail {
  readonly game: GameName;
}

export interface GameResetDetail extends GameStartDetail {
  /** Whether `restart` began the same board again. */
  readonly restart: boolean;
}

type AnyMove =
  | { readonly game: 'mines'; readonly action: Action; readonly row: number; readonly col: number }
  | { readonly game: 'fifteen'; readonly action: 'slide'; readonly tile: number }
  | { readonly game: GameName; readonly action: 'undo' };

/** Who made a move: the player, a method call, the solver, or the player in another tab. */
export type MoveSource = 'player' | 'script' | 'solver' | 'tab';

export type GameMoveDetail = AnyMove & { readonly source: MoveSource };

/** Under `position` or `view` the page holds the game, so the other buttons have to ask it too. */
export type GameIntentDetail =
  | AnyMove
  | { readonly game: GameName; readonly action: 'pause' | 'resume' | 'restart' | 'new-game' };

/** What players count. Minesweeper has the figures of its own, and Fifteen the others. */
export type Figures = Partial<MinesFigures & FifteenFigures>;

export interface GameEndDetail extends GameStartDetail, Figures {
  readonly won: boolean;
  readonly level: string;
  readonly ms: number;
  readonly score: number;
  /** Won without a chosen seed, a restart, an undo or a hint. */
  readonly ranked: boolean;
  /** Every reason why it is not ranked. A game that has ended before counts as a `restart`. */
  readonly unranked: readonly Unranked[];
}

export interface GameErrorDetail extends GameStartDetail {
  readonly code: ErrorCode | 'solver-missing';
  readonly message: string;
  /** For `impossible-position`: the indices of the numbers that cannot all be right. */
  readonly clues?: readonly number[];
}

export interface GameEventMap {
  'game-start': CustomEvent<GameStartDetail>;
  'game-intent': CustomEvent<GameIntentDetail>;
  'game-move': CustomEvent<GameMoveDetail>;
  'game-end': CustomEvent<GameEndDetail>;
  'game-reset': CustomEvent<GameResetDetail>;
  'scores-change': CustomEvent<GameStartDetail>;
  'game-error': CustomEvent<GameErrorDetail>;
}

type WithoutGame<Each> = Each extends unknown ? Omit<Each, 'game'> : never;

export type Move = WithoutGame<AnyMove>;

/** What an event has to say, besides which game it is from. */
export type Detail<Type extends keyof GameEventMap> = WithoutGame<GameEventMap[Type]['detail']>;

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
