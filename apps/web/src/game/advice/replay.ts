import { Playback, type Game } from '@tilegames/engine';
import type { ReactiveController } from 'lit';

// These are times at a speed of 1.
/** A record that a script has made may have all its moves at one instant. */
const SHORTEST_MOVE_MS = 100;
/** How long the board is shown before the first move and, in a loop, after the last. */
const START_MS = 700;
const END_MS = 2000;

/** A playback whose clock also runs between its moves. */
export class TimedPlayback<G extends Game> extends Playback<G> {
  /** The time since the last move that was made. */
  waited = 0;

  override get ms(): number {
    return super.ms + this.waited;
  }

  override seek(count: number): void {
    super.seek(count);
    this.waited = 0;
  }
}

/** What a replay needs of whoever shows it. */
interface Screen<G extends Game> {
  /** The film or the review on show. */
  playback(): TimedPlayback<G> | undefined;
  speed(): number;
  loops(): boolean;
  /** Shows the playback after so many moves. */
  show(moves: number): void;
  /** The clock has ticked, or the replay has started or stopped. */
  redraw(): void;
}

/** Steps through a film or a review at the pace of its game. Off the page, it waits. */
export class Replay<G extends Game> implements ReactiveController {
  readonly #screen: Screen<G>;
  #playing: TimedPlayback<G> | undefined;
  #isOnPage = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(screen: Screen<G>) {
    this.#screen = screen;
  }

  get isPlaying(): boolean {
    return !!this.#playing && this.#playing === this.#screen.playback();
  }

  /** From the end, it starts again. */
  play(): void {
    if (this.isPlaying) return;
    const playback = (this.#playing = this.#screen.playback());
    if (playback && playback.at === playback.length) this.#screen.show(0);
    this.#schedule();
  }

  stop(): void {
    this.#playing = undefined;
    this.#schedule();
  }

  hostConnected(): void {
    this.#isOnPage = true;
    this.#schedule();
  }

  hostDisconnected(): void {
    this.#isOnPage = false;
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const step = this.isPlaying ? this.#nextStep(this.#playing!) : undefined;
    if (!step) this.#playing = undefined;
    this.#screen.redraw();
    if (!step || !this.#isOnPage) return;
    const [ms, act] = step;
    this.#timer = setTimeout(() => {
      if (this.isPlaying) act();
      this.#schedule();
    }, ms / this.#screen.speed());
  }

  /** The next move or, if that is far off, the timer's next second. Nothing at the end. */
  #nextStep(playback: TimedPlayback<G>): [ms: number, act: () => void] | undefined {
    const { at, ms } = playback;
    const screen = this.#screen;
    const [next] = playback.record(at, at + 1).moves;
    if (!next) return screen.loops() ? [END_MS, () => screen.show(0)] : undefined;
    const toMove = next[0] - ms;
    const toTick = 1000 - (ms % 1000);
    if (toTick + SHORTEST_MOVE_MS < toMove) return [toTick, () => (playback.waited += toTick)];
    return [Math.max(toMove, at === 0 ? START_MS : SHORTEST_MOVE_MS), () => screen.show(at + 1)];
  }
}
