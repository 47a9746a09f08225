import { define } from '../game/game-element.ts';
import { FifteenPuzzleElement } from './element.ts';

export type { GameEventMap } from '../game/events.ts';
export { FifteenPuzzleElement };

define('fifteen-puzzle', FifteenPuzzleElement);

declare global {
  interface HTMLElementTagNameMap {
    'fifteen-puzzle': FifteenPuzzleElement;
  }
}
