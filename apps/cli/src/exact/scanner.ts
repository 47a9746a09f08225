// Integers, read as a C program reads them: `atoi` for an argument, and `scanf` for the input.
import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import type { Io } from '../io.ts';

/** The longest word, or dropped line. It is there so that endless input such as /dev/zero ends. */
const MAX_RUN = 2 ** 24;

const SEPARATOR = /[\s,]/;
const NOT_SEPARATOR = /[^\s,]/;
const LINE_END = /[\r\n]/;

/** A whole word of digits with an optional sign: `+3` and `03`, but not `3x` or `1.5`. */
export function isInteger(word: string): boolean {
  return /^[+-]?\d+$/.test(word);
}

/** C's `atoi` in 64-bit glibc: the leading digits, clamped to 64 bits, then cut to 32. */
export function atoi(text: string): number {
  const value = BigInt(/^[ \t-\r]*([+-]?\d+)/.exec(text)?.[1] ?? 0);
  const limit = 2n ** 63n;
  const clamped = value >= limit ? limit - 1n : value < -limit ? -limit : value;
  return Number(BigInt.asIntN(32, clamped));
}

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
