// What a player means by a gesture on a tile.
import type { Action, Minesweeper } from '@tilegames/engine/mines';
import type { Gesture } from './gestures.ts';

export interface Switches {
  /** What a click or a tap does to a concealed tile. */
  readonly mode: Action;
  /** Whether a right click takes a flag on to a question mark. */
  readonly questions: boolean;
}

export function actionFor(
  game: Minesweeper,
  gesture: Gesture,
  index: number,
  { mode, questions }: Switches,
): Action {
  const tile = game.tile(index);
  // Where flags are needed to win, a flag on the way to a question mark could end the game.
  const cycles = questions && !game.ruleSet.flagsToWin && tile === 'flag';
  const secondary = cycles || tile === 'question' ? 'question' : 'flag';
  const reveal = typeof tile === 'number' ? 'chord' : 'reveal';
  const actions: Record<Gesture, Action> = {
    primary: typeof tile === 'number' ? 'chord' : mode,
    secondary,
    // Flag mode swaps a tap and a long press.
    long: mode === 'flag' ? reveal : secondary,
    shifted: 'question',
    chord: 'chord',
  };
  return actions[gesture];
}

/** The tiles that look held down during a press: those that letting go may reveal. */
export function pressedTiles(game: Minesweeper, index: number, chord: boolean): number[] {
  const isChord = chord || typeof game.tile(index) === 'number';
  const tiles = isChord ? [index, ...game.chordTargets(index)] : [index];
  return tiles.filter((tile) => game.tile(tile) === 'concealed');
}
