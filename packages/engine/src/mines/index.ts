export { GENERATORS, srand, type GeneratorName } from '../rand.ts';
export { minesweeperFrom } from './given.ts';
export { MINES } from './kind.ts';
export { Labels } from './labels.ts';
export { Layout } from './layout.ts';
export { measure, type Measures } from './measure.ts';
export { Minesweeper } from './minesweeper.ts';
export { placeMines } from './placement.ts';
export {
  checkLevel,
  checkSetup,
  LEVELS,
  MAX_PLAY_SIDE,
  type Level,
  type MinesOptions,
  type MinesSetup,
} from './setup.ts';
export { exposedTile, shownMinesLeft, shownTile, type ExposedTile } from './shown.ts';
export {
  FIRST_CLICKS,
  type Action,
  type Count,
  type FirstClick,
  type MinesMove,
  type MinesRefusal,
  type Position,
  type Rules,
  type Tile,
} from './vocabulary.ts';
