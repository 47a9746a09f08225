import { plural } from '@tilegames/console/text';
import { Playback, type Game, type GameRecord } from '@tilegames/engine';
import { GAMES } from './games.ts';
import type { Play } from './play.ts';
import type { JudgedMove, Review } from './review.ts';

/** A record being looked through, on the clock that it was played on, with its review if it has one. */
export class Replay {
  readonly play: Play;
  readonly review: Review | undefined;
  /** The moves that were not certain, each as the number of moves before it. */
  readonly guesses: readonly number[];
  readonly #playback: Playback<Game>;

  /** Throws if any part of the record cannot be played, before showing the rest. */
  constructor(record: GameRecord) {
    const entry = GAMES[record.game];
    this.#playback = new Playback(entry.kind, record);
    this.play = entry.play(this.#playback);
    this.review = entry.review?.(this.play);
    this.guesses = [...(this.review?.moves ?? [])]
      .filter(([, { verdict }]) => verdict !== 'certain')
      .map(([at]) => at);
    this.seek(0);
  }

  /** How many moves have been made on the board that is shown. */
  get at(): number {
    return this.#playback.at;
  }

  get length(): number {
    return this.#playback.length;
  }

  get done(): boolean {
    return this.at === this.length;
  }

  /** How long the player took over the next move. */
  get nextDelay(): number {
    const { ms } = this.#playback;
    return (this.#moveAfter(this.at)?.[0] ?? ms) - ms;
  }

  /** Where the replay is, and the move that led there, as it would be typed. */
  get caption(): string {
    if (this.at === 0) return `The start of ${plural(this.length, 'move')}.`;
    return `Move ${this.at} of ${this.length}: ${this.typed(this.at - 1)}.`;
  }

  /** The verdict on the next move, if it has one. */
  get next(): JudgedMove | undefined {
    return this.review?.moves.get(this.at);
  }

  /** The move that followed `at` others, as it would be typed. */
  typed(at: number): string {
    return this.play.typed(this.#moveAfter(at)![1]);
  }

  seek(count: number): void {
    this.#playback.seek(count);
    this.play.refresh();
  }

  /** If the next move was not certain, marks it on the board, with the odds and the safe tile. */
  explainNext(): void {
    const { next } = this;
    if (!next || next.verdict === 'certain') return;
    next.mark();
    this.review?.showOdds();
  }

  #moveAfter(count: number): GameRecord['moves'][number] | undefined {
    return this.#playback.record(count, count + 1).moves[0];
  }
}
