export { GENERATORS, type Generator } from '../rand.ts';
export { Layout } from './layout.ts';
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
