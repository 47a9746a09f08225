// The classes alone. Import `@tilegames/web/mine-sweeper` or `/fifteen-puzzle` to register one.
export { FifteenPuzzleElement, type FifteenPuzzleState } from './fifteen-puzzle/element.ts';
export type { FifteenPuzzleTexts } from './fifteen-puzzle/texts.ts';
export type {
  GameEndDetail,
  GameErrorDetail,
  GameEventMap,
  GameMoveDetail,
  GameStartDetail,
} from './game/events.ts';
export { MineSweeperElement, type MineSweeperState } from './mine-sweeper/element.ts';
export type { FifteenPuzzleProps, MineSweeperProps } from './props.ts';
export type { MineSweeperTexts } from './mine-sweeper/texts.ts';
