export { GENERATORS, srand, type GeneratorName } from '../rand.ts';
export { flagTargets } from './chords.ts';
export { minesFigures, type MinesFigures } from './figures.ts';
export { minesweeperFrom } from './given.ts';
export { MINES } from './kind.ts';
export { Labels } from './labels.ts';
export { Layout } from './layout.ts';
export { measure, type Measures } from './measure.ts';
export { Minesweeper } from './minesweeper.ts';
export { placeMines } from './placement.ts';
export { SeenBoard } from './seen-board.ts';
export {
  checkLevel,
  checkSetup,
  levelOf,
  LEVELS,
  MAX_PLAY_SIDE,
  type Level,
  type MinesOptions,
  type MinesSetup,
} from './setup.ts';
export { exposedTile, shownMinesLeft, shownTile } from './shown.ts';
export { checkView, viewOf, type MinesView } from './view.ts';
export {
  FIRST_CLICKS,
  type Action,
  type Count,
  type ExposedTile,
  type FirstClick,
  type MinesMove,
  type MinesRefusal,
  type PartialPosition,
  type Position,
  type Rules,
  type Tile,
} from './vocabulary.ts';
