import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import type { Io } from '../io.ts';
import { isInteger } from './numbers.ts';

/** The longest word, or dropped line. It is there so that endless input such as /dev/zero ends. */
const MAX_RUN = 2 ** 24;

const SEPARATOR = /[\s,]/;
const NOT_SEPARATOR = /[^\s,]/;
const LINE_END = /[\r\n]/;

/** Reads integers as `scanf` does, and never waits for more input than the next one needs. */
export class Scanner {
  readonly #io: Io;
  #text = '';
  #at = 0;

  constructor(io: Io) {
    this.#io = io;
  }

  /** The next integer. Any other word gets a warning, costs the rest of its line, and gives nothing. */
  integer(): number | undefined {
    const digits = this.digits();
    return digits === undefined ? undefined : Number(digits);
  }

  /** As `integer`, but as text without a plus or leading zeros, which is exact at any length. */
  digits(): string | undefined {
    this.#takeUntil(NOT_SEPARATOR);
    const word = this.#takeUntil(SEPARATOR);
    if (!word) throw new Stop(1, 'the input ended before the game did');
    if (isInteger(word)) {
      const digits = word.replace(/^[+-]?0*/, '');
      return digits ? (word.startsWith('-') ? '-' : '') + digits : '0';
    }
    this.#io.warn(`${quote(word)} is not a whole number; ignoring the rest of its line`);
    this.#takeUntil(LINE_END);
    return undefined;
  }

  /** Takes the input up to the first match of `stop`, or to its end. */
  #takeUntil(stop: RegExp): string {
    let taken = '';
    for (;;) {
      const found = this.#text.slice(this.#at).search(stop);
      const end = found < 0 ? this.#text.length : this.#at + found;
      taken += this.#text.slice(this.#at, end);
      this.#at = end;
      if (taken.length > MAX_RUN) {
        throw new Stop(2, `the input has no number in over ${MAX_RUN} characters`);
      }
      const more = found < 0 ? this.#io.read() : undefined;
      if (more === undefined) return taken;
      this.#text = more;
      this.#at = 0;
    }
  }
}
