import { Stop } from '@tilegames/console/trouble';
import type { Io } from '../../io.ts';

/** The longest line. It is there so that endless input such as /dev/zero ends. */
const MAX_LENGTH = 2 ** 20;

/** A word and a number with no space between them, in either order. */
const GLUED = /^(?:([a-z?]+)(\d+)|(\d+)([a-z?]+))$/;

/** Input a line at a time, as its words. */
export class Lines {
  readonly #io: Io;
  #buffer = '';
  #afterReturn = false;

  constructor(io: Io) {
    this.#io = io;
  }

  /** Prompts for a line, and gives `undefined` at the end of the input. */
  ask(): string[] | undefined {
    this.#io.write('> ');
    const line = this.#next();
    if (line === undefined) this.#io.write('\n');
    return line === undefined ? line : wordsOf(line);
  }

  #next(): string | undefined {
    for (;;) {
      if (this.#afterReturn && this.#buffer) {
        this.#buffer = this.#buffer.replace(/^\n/, '');
        this.#afterReturn = false;
      }
      const end = this.#buffer.search(/[\r\n]/);
      if (end >= 0) return this.#take(end);
      if (this.#buffer.length > MAX_LENGTH)
        throw new Stop(2, `a line of the input is over ${MAX_LENGTH} characters`);
      const more = this.#io.read();
      if (more === undefined) return this.#buffer ? this.#take(this.#buffer.length) : undefined;
      this.#buffer += more;
    }
  }

  #take(length: number): string {
    const line = this.#buffer.slice(0, length);
    this.#afterReturn = this.#buffer[length] === '\r';
    this.#buffer = this.#buffer.slice(length + 1);
    return line;
  }
}

/** Case, spacing, brackets and separators do not matter: `Flag[3;4]` is `flag 3 4`, and `3,4f` is `3 4 f`. */
function wordsOf(line: string): string[] {
  return line
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\[([^[\]]*)\]/g, ' $1 ')
    .split(/[\s,;:/(){}"']+/)
    .flatMap((word) => GLUED.exec(word)?.slice(1) ?? word)
    .filter(Boolean);
}
