export const ACTIONS = ['reveal', 'flag', 'question', 'chord'] as const;
export type Action = (typeof ACTIONS)[number];

/** What the first reveal is promised: nothing, no mine, a 0, or a 0 from which logic alone wins. */
export const FIRST_CLICKS = ['any', 'safe', 'opening', 'no-guess'] as const;
export type FirstClick = (typeof FIRST_CLICKS)[number];

/** `classic` is the game that most people know; `assignment` is that of `mine_sweeper.out`. */
export type Rules = 'classic' | 'assignment';

/** How many of a tile's neighbours are mines. */
export type Count = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** What the player sees of a tile. */
export type Tile = Count | 'concealed' | 'flag' | 'question' | 'exploded';

/** What is shown of a tile, which at the end of a game is more than the player has revealed. */
export type ExposedTile = Tile | 'mine' | 'wrong-flag';

/** Rows and columns count from 0. */
export interface MinesMove {
  readonly action: Action;
  readonly row: number;
  readonly col: number;
}

/** Why a move was not allowed. */
export type MinesRefusal =
  | 'game-over'
  | 'off-board'
  /** The game has no layout for this click, and cannot make one: see `Minesweeper.setLayout`. */
  | 'no-layout'
  | 'already-revealed'
  /** The tile's flag, or under the assignment's rules its question mark, has to go first. */
  | 'protected'
  /** These rules have no chords. */
  | 'no-chords'
  /** A chord starts from a revealed number, */
  | 'not-revealed'
  /** which needs as many flags around it as it says, */
  | 'flags-differ'
  /** and a neighbour left to reveal. */
  | 'nothing-to-reveal';

/** What the player knows. Tiles run row by row; each is -1 (concealed) or 0 to 8. */
export interface Position {
  rows: number;
  cols: number;
  mineCount: number;
  tiles: ArrayLike<number>;
}

/** A position whose mine total may not be known. */
export interface PartialPosition extends Omit<Position, 'mineCount'> {
  mineCount?: number | undefined;
}
