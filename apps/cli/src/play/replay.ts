import type { GameRecord } from '@tilegames/engine';
import { restore } from './open.ts';
import type { Play } from './play.ts';

/** A record being played back a move at a time, on the clock that it was played on. */
export class Replay {
  readonly #record: GameRecord;
  #play: Play;
  #made = 0;
  #ms = 0;

  /** Throws if any part of the record cannot be played, before showing the rest. */
  constructor(record: GameRecord) {
    restore(record);
    this.#record = record;
    this.#play = this.#rewind();
  }

  get play(): Play {
    return this.#play;
  }

  get done(): boolean {
    return this.#made === this.#record.moves.length;
  }

  /** How long the player took over the next move. */
  get nextDelay(): number {
    return (this.#record.moves[this.#made]?.[0] ?? this.#ms) - this.#ms;
  }

  /** Where the replay is, and the move that led there, as it would be typed. */
  get caption(): string {
    const { moves } = this.#record;
    const move = moves[this.#made - 1]?.[1];
    if (move === undefined) return `The start of ${moves.length} moves.`;
    return `Move ${this.#made} of ${moves.length}: ${this.#play.typed(move)}.`;
  }

  forward(): void {
    const entry = this.#record.moves[this.#made];
    if (!entry) return;
    this.#made++;
    this.#ms = entry[0];
    this.#play.move(entry[1]);
    if (!this.done) return;
    this.#ms = this.#record.ms;
    this.#play.checkClock();
  }

  back(): void {
    const target = this.#made - 1;
    this.#play = this.#rewind();
    while (this.#made < target) this.forward();
  }

  #rewind(): Play {
    this.#made = 0;
    this.#ms = this.#record.moves[0]?.[0] ?? 0;
    return restore({ ...this.#record, moves: [], ms: this.#ms }, undefined, () => this.#ms)();
  }
}
