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

export type GameMoveDetail =
  | { readonly game: 'mines'; readonly action: Action; readonly row: number; readonly col: number }
  | { readonly game: 'fifteen'; readonly action: 'slide'; readonly tile: number }
  | { readonly game: GameName; readonly action: 'undo' };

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
  readonly unranked?: readonly Unranked[];
}

export interface GameErrorDetail extends GameStartDetail {
  readonly code: ErrorCode | 'solver-missing';
  readonly message: string;
}

export interface GameEventMap {
  'game-start': CustomEvent<GameStartDetail>;
  'game-move': CustomEvent<GameMoveDetail>;
  'game-end': CustomEvent<GameEndDetail>;
  'game-reset': CustomEvent<GameResetDetail>;
  'scores-change': CustomEvent<GameStartDetail>;
  'game-error': CustomEvent<GameErrorDetail>;
}

type WithoutGame<Each> = Each extends unknown ? Omit<Each, 'game'> : never;

/** What an event has to say, besides which game it is from. */
export type Detail<Type extends keyof GameEventMap> = WithoutGame<GameEventMap[Type]['detail']>;

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
