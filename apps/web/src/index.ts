// The classes alone. Import `@tilegames/web/mine-sweeper` or `/fifteen-puzzle` to register one.
import type { FifteenPuzzleElement } from './fifteen-puzzle/element.ts';
import type { MineSweeperElement } from './mine-sweeper/element.ts';

export { FifteenPuzzleElement, type FifteenPuzzleState } from './fifteen-puzzle/element.ts';
export type { FifteenPuzzleTexts } from './fifteen-puzzle/texts.ts';
export type {
  GameEndDetail,
  GameErrorDetail,
  GameEventMap,
  GameMoveDetail,
  GameResetDetail,
  GameStartDetail,
} from './game/events.ts';
export type { Standings } from './game/storage/standings.ts';
export { MineSweeperElement, type MineSweeperState } from './mine-sweeper/element.ts';
export type { MineSweeperTexts } from './mine-sweeper/texts.ts';

// What can be set on each element, for a framework's types.

type Shared =
  | 'seed'
  | 'rules'
  | 'timeLimit'
  | 'storageKey'
  | 'player'
  | 'texts'
  | 'record'
  | 'shared'
  | 'controls'
  | 'readonly'
  | 'fit';

export type MineSweeperProps = Partial<
  Pick<
    MineSweeperElement,
    | Shared
    | 'level'
    | 'rows'
    | 'cols'
    | 'mines'
    | 'firstClick'
    | 'questions'
    | 'odds'
    | 'board'
    | 'opened'
  >
>;

export type FifteenPuzzleProps = Partial<
  Pick<FifteenPuzzleElement, Shared | 'size' | 'shuffle' | 'tiles' | 'image'>
>;
