import { define } from '../game/game-element.ts';
import { MineSweeperElement } from './element.ts';

export type { GameEventMap } from '../game/events.ts';
export { MineSweeperElement };

define('mine-sweeper', MineSweeperElement);

declare global {
  interface HTMLElementTagNameMap {
    'mine-sweeper': MineSweeperElement;
  }
}
