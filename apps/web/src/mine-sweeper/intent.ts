// What a player means by a gesture on a tile.
import {
  flagTargets,
  type Action,
  type Minesweeper,
  type SeenBoard,
} from '@tilegames/engine/mines';
import type { Gesture } from './gestures.ts';

export const NUMBER_TAPS = ['reveal', 'flag', 'both', 'none'] as const;
export type NumberTap = (typeof NUMBER_TAPS)[number];

type Board = Minesweeper | SeenBoard;
type TileMove = readonly [action: Action, index: number];

export interface Switches {
  /** What a click or a tap does to a concealed tile. */
  readonly mode: Action;
  /** Whether a right click takes a flag on to a question mark. */
  readonly questions: boolean;
  readonly tapNumber: NumberTap;
}

const reveals = (tap: NumberTap): boolean => tap !== 'flag' && tap !== 'none';

function movesOnNumber(board: Board, index: number, tap: NumberTap): TileMove[] {
  const mines = tap === 'flag' || tap === 'both' ? flagTargets(board, index) : [];
  if (mines.length > 0) return mines.map((mine) => ['flag', mine]);
  return reveals(tap) ? [['chord', index]] : [];
}

/** One move, but for a tap on a number, which may put down any number of flags. */
export function movesFor(
  board: Board,
  gesture: Gesture,
  index: number,
  { mode, questions, tapNumber }: Switches,
): TileMove[] {
  const tile = board.tile(index);
  // Flag mode swaps a tap and a long press.
  const isSwapped = gesture === 'long' && mode === 'flag';
  if (typeof tile === 'number' && (gesture === 'primary' || isSwapped))
    return movesOnNumber(board, index, tapNumber);

  // Where flags are needed to win, a flag on the way to a question mark could end the game.
  const cycles = questions && !board.ruleSet.flagsToWin && tile === 'flag';
  const secondary = cycles || tile === 'question' ? 'question' : 'flag';
  const actions: Record<Gesture, Action> = {
    primary: mode,
    secondary,
    long: isSwapped ? 'reveal' : secondary,
    shifted: 'question',
    chord: 'chord',
  };
  return [[actions[gesture], index]];
}

/** The tiles that look held down during a press: those that letting go may reveal. */
export function pressedTiles(
  board: Board,
  index: number,
  chord: boolean,
  tap: NumberTap,
): number[] {
  const isChord = chord || (typeof board.tile(index) === 'number' && reveals(tap));
  const tiles = isChord ? [index, ...board.chordTargets(index)] : [index];
  return tiles.filter((tile) => board.tile(tile) === 'concealed');
}
