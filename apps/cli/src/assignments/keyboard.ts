/** Hands out the numbers of a case's input, as a program takes them. */
export class Keyboard {
  readonly #lines: readonly string[];
  readonly #numbers: readonly { readonly word: string; readonly line: number }[];
  #taken = 0;
  #inCase = true;

  constructor(input: string) {
    this.#lines = input.split('\n');
    this.#numbers = this.#lines.flatMap((text, line) =>
      (text.match(/[+-]?\d+/g) ?? []).map((word) => ({ word, line })),
    );
  }

  get length(): number {
    return this.#numbers.length;
  }

  /** The program is now in another game than the case's, so an answer may come at the wrong question. */
  leaveCase(): void {
    this.#inCase = false;
  }

  /** Gives nothing at the end of the input, or where it cannot be known what the program would take. */
  read(count: number): number[] | undefined {
    const [from, to] = [this.#taken, this.#taken + count];
    if (to > this.length) return undefined;
    const lineOf = (at: number): number | undefined => this.#numbers[at]?.line;
    const line = lineOf(from);
    const wholeLine = lineOf(from - 1) !== line && lineOf(to - 1) === line && lineOf(to) !== line;
    if (!this.#inCase && !wholeLine) return undefined;
    this.#taken = to;
    return this.#numbers.slice(from, to).map(({ word }) => Number(word));
  }

  /** The lines that have been typed so far, just as they are in the input. */
  typed(): string[] {
    const last = this.#numbers[this.#taken - 1]?.line ?? -1;
    return this.#lines.slice(0, last + 1).filter((line) => line.trim());
  }
}
