export { GENERATORS, srand, type GeneratorName } from '../rand.ts';
export { MINES } from './kind.ts';
export { Layout } from './layout.ts';
export { checkLevel, LEVELS, type Level } from './levels.ts';
export { measure, type Measures } from './measure.ts';
export { exposedTile, type ExposedTile } from './exposed.ts';
export { Minesweeper } from './minesweeper.ts';
export { placeMines } from './placement.ts';
export { checkSetup, type MinesOptions, type MinesSetup } from './setup.ts';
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
