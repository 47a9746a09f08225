import { now } from '../../machine.ts';
import type { Replay } from '../replay.ts';
import type { Legend } from './board-view.ts';
import { asArrow, type Input } from './input.ts';
import { Page } from './page.ts';
import type { Scene, Screen, Size } from './screen.ts';

/** The longest that the replay waits, however long the player thought. */
const MAX_DELAY_MS = 1000;

const LEGEND: Legend = [
  ['space', 'play or pause'],
  ['←→', 'step'],
  ['q', 'quit'],
];

export class ReplayScene implements Scene {
  readonly #screen: Screen;
  readonly #replay: Replay;
  /** When the move on show was made, or nothing while the replay stands. */
  #since: number | undefined = now();

  constructor(screen: Screen, replay: Replay) {
    this.#screen = screen;
    this.#replay = replay;
  }

  draw(size: Size): string[] {
    const { play, caption } = this.#replay;
    // A new page starts with its focus on the last move.
    return new Page(play).draw(size, `${caption} ${play.message}`, LEGEND);
  }

  handle(input: Input): void {
    const key = 'key' in input ? asArrow(input.key) : '';
    if (key === 'q' || key === 'escape') this.#screen.quit();
    if (key === 'space') this.#since = this.#since === undefined ? now() : undefined;
    if (key !== 'left' && key !== 'right') return;
    this.#since = undefined;
    if (key === 'left') this.#replay.back();
    else this.#replay.forward();
  }

  tick(): void {
    if (
      this.#since === undefined ||
      now() - this.#since < Math.min(this.#replay.nextDelay, MAX_DELAY_MS)
    )
      return;
    this.#replay.forward();
    this.#since = now();
  }
}
