// What can be set on each element, for a framework's types.
import type { FifteenPuzzleElement } from './fifteen-puzzle/element.ts';
import type { MineSweeperElement } from './mine-sweeper/element.ts';

type Shared = 'seed' | 'rules' | 'timeLimit' | 'storageKey' | 'player' | 'texts' | 'record';

export type MineSweeperProps = Partial<
  Pick<
    MineSweeperElement,
    Shared | 'level' | 'rows' | 'cols' | 'mines' | 'firstClick' | 'questions' | 'odds'
  >
>;

export type FifteenPuzzleProps = Partial<Pick<FifteenPuzzleElement, Shared | 'size' | 'shuffle'>>;
