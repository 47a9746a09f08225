import { define } from '../game/define.ts';
import { FifteenPuzzleElement } from './element.ts';

export { FifteenPuzzleElement };

define('fifteen-puzzle', FifteenPuzzleElement);

declare global {
  interface HTMLElementTagNameMap {
    'fifteen-puzzle': FifteenPuzzleElement;
  }
}
