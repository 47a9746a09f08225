import { now } from '../../machine.ts';
import type { Replay } from '../replay.ts';
import type { Legend } from './board-view.ts';
import { asArrow, type Input } from './input.ts';
import { Page, TALL } from './page.ts';
import type { Scene, Screen, Size } from './screen.ts';
import { Timeline } from './timeline.ts';

/** The longest that the replay waits, however long the player thought. */
const MAX_DELAY_MS = 1000;

const STEPS: Readonly<Record<string, number>> = {
  left: -1,
  right: 1,
  wheelup: -1,
  wheeldown: 1,
  'shift+left': -10,
  'shift+right': 10,
  pageup: -10,
  pagedown: 10,
  home: -Infinity,
  end: Infinity,
};

export class ReplayScene implements Scene {
  readonly #screen: Screen;
  readonly #replay: Replay;
  readonly #timeline: Timeline;
  readonly #game: Scene | undefined;
  /** When the move on show was made, or nothing while the replay stands. */
  #since: number | undefined = now();
  /** The line of the screen that the timeline was last drawn on. */
  #timelineY = -1;

  /** @param game The game that this is the review of, to go back to. */
  constructor(screen: Screen, replay: Replay, game?: Scene) {
    this.#screen = screen;
    this.#replay = replay;
    this.#timeline = new Timeline(replay);
    this.#game = game;
  }

  /** Stands before the first move that was not certain, or else at the end. */
  atFirstGuess(): this {
    this.#stopAt(this.#replay.guesses[0] ?? Infinity);
    return this;
  }

  draw(size: Size): string[] {
    const { play, caption, next, done, review, at } = this.#replay;
    const ahead = next && `Next: ${this.#replay.typed(at)}. ${next.sentence}`;
    // Where lines are few, the sum matters more than the details of the ending.
    const ending = size.height > TALL ? play.message : play.message.split('\n')[0];
    const message = [`${caption} ${ending}`.trim(), done ? review?.sum : ahead];
    const legend: Legend = [
      ['space', this.#since === undefined || done ? 'play' : 'pause'],
      ['←→', 'step'],
      ...(review
        ? ([
            ['↑↓', 'guesses'],
            ['o', 'odds'],
          ] as const)
        : []),
      ['home/end', 'jump'],
      ['q', this.#game ? 'back' : 'quit'],
    ];
    const timeline = this.#timeline.draw(size.width);
    // A new page starts with its focus on what is marked, or else on the last move.
    const lines = new Page(play).draw(size, message.filter(Boolean).join('\n'), legend, timeline);
    this.#timelineY = lines.indexOf(timeline);
    return lines;
  }

  handle(input: Input): void {
    const { at, done, guesses, review, play } = this.#replay;
    if (!('key' in input)) {
      if (input.y === this.#timelineY) this.#stopAt(this.#timeline.movesAt(input.x));
      return;
    }
    const key = asArrow(input.key).toLowerCase();
    const step = STEPS[key];
    if (step) this.#stopAt(at + step);
    else if (key === 'down') this.#stopAt(guesses.find((guess) => guess > at) ?? Infinity);
    else if (key === 'up') this.#stopAt(guesses.findLast((guess) => guess < at) ?? 0);
    else if (key === 'q' || key === 'escape') this.#leave();
    else if (key === 'o' && play.session.status === 'playing') {
      this.#stopAt(at);
      review?.showOdds();
    } else if (key === 'space') {
      const plays = done || this.#since === undefined;
      this.#stopAt(done ? 0 : at);
      if (plays) this.#since = now();
    }
  }

  tick(): void {
    const replay = this.#replay;
    if (this.#since === undefined || replay.done) return;
    if (now() - this.#since < Math.min(replay.nextDelay, MAX_DELAY_MS)) return;
    replay.seek(replay.at + 1);
    this.#since = now();
  }

  close(): string {
    return this.#game?.close?.() ?? '';
  }

  #stopAt(count: number): void {
    this.#since = undefined;
    this.#replay.seek(count);
    this.#replay.explainNext();
  }

  #leave(): void {
    this.#screen.scene = this.#game ?? this.#screen.quit();
  }
}
