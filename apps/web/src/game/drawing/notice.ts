import type { Detail } from '../events.ts';
import type { Translate } from '../texts.ts';

/** Work that takes less than this, in milliseconds, is over before a sign of it could be read. */
const PATIENCE_MS = 150;

type Fault = Detail<'game-error'>;

/** The line under the board, and what a screen reader is told. */
export class Notice {
  readonly #text: Translate;
  readonly #redraw: () => void;
  #message = '';
  #announcement = '';
  #error: Fault | undefined;
  /** Stands for the wait that is under way, if nothing has been said since it began. */
  #waiting: object | undefined;

  constructor(text: Translate, redraw: () => void) {
    this.#text = text;
    this.#redraw = redraw;
  }

  /** An error is put into words only now, because the page may set its language after it. */
  get message(): string {
    return this.#error ? this.#text('error', { message: this.#error.message }) : this.#message;
  }

  get announcement(): string {
    return this.#error ? this.message : this.#announcement;
  }

  /** The error on show. */
  get error(): Fault | undefined {
    return this.#error;
  }

  /** Whether work has gone on for long enough to show. A change of cursor restyles every tile. */
  get isWaiting(): boolean {
    return this.#message === this.#text('working');
  }

  say(message: string, announcement = message): void {
    this.#message = message;
    // A screen reader keeps quiet about a text that has not changed.
    this.#announcement = announcement === this.#announcement ? `${announcement}\xa0` : announcement;
    this.#error = this.#waiting = undefined;
    this.#redraw();
  }

  fail(error: Fault): void {
    this.say('');
    this.#error = error;
  }

  /** Shows that work is going on, until it is done or something else is said. */
  async during<T>(work: Promise<T>): Promise<T> {
    const wait = (this.#waiting = {});
    const timer = setTimeout(() => {
      if (this.#waiting !== wait) return;
      this.say(this.#text('working'));
      this.#waiting = wait;
    }, PATIENCE_MS);
    this.#redraw();
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (this.#waiting === wait) this.#waiting = undefined;
      if (!this.#waiting && this.isWaiting) this.say('');
      this.#redraw();
    }
  }
}
