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
  // Under the assignment's rules, passing through a flag could win the game.
  const cycles = questions && game.setup.rules === 'classic' && tile === 'flag';
  const actions: Record<Gesture, Action> = {
    primary: typeof tile === 'number' ? 'chord' : mode,
    secondary: cycles || tile === 'question' ? 'question' : 'flag',
    shifted: 'question',
    chord: 'chord',
  };
  return actions[gesture];
}

/** The tiles that look held down during a press: those that letting go may reveal. */
export function pressedTiles(game: Minesweeper, index: number, chord: boolean): number[] {
  const { cols, rules } = game.setup;
  const isChord = rules === 'classic' && (chord || typeof game.tile(index) === 'number');
  const steps = isChord ? [-1, 0, 1] : [0];
  return steps
    .flatMap((down) =>
      steps.flatMap(
        (across) => game.indexOf(Math.floor(index / cols) + down, (index % cols) + across) ?? [],
      ),
    )
    .filter((near) => game.tile(near) === 'concealed');
}
