// A transcript as a game, for front ends that have no console: a setup, then moves, and what the
// player sees after each. All of it is read from the transcript's text.

/** The attributes of an element, or the flags of a command, that start the game. */
export interface Setup {
  readonly game: 'mines' | 'fifteen';
  readonly options: Readonly<Record<string, string>>;
}

/** Rows and columns count from 0. */
export type Move =
  | {
      readonly action: 'reveal' | 'flag' | 'question' | 'chord';
      readonly row: number;
      readonly col: number;
    }
  | { readonly action: 'slide'; readonly tile: number }
  | { readonly action: 'undo' | 'restart' };

export interface View {
  readonly status: 'playing' | 'won' | 'lost';
  /**
   * The rows from top to bottom as they are drawn, with a space between tiles. In Minesweeper each
   * starts with its label, a last one has the column labels, and a tile is `0` to `8`, `#` concealed,
   * `!` flag, `?` question, `*` mine, `@` exploded or `x` wrong flag. Fifteen's blank is `_`.
   */
  readonly board: readonly string[];
  /** Only while Minesweeper is being played. */
  readonly minesLeft?: number;
}

export interface Script {
  readonly setup: Setup;
  readonly start: View;
  readonly steps: readonly { readonly move: Move; readonly view: View }[];
}

/** The lines of `output` that match `pattern`, with their spacing evened out. */
export function linesLike(output: string, pattern: RegExp): string[] {
  return output
    .split('\n')
    .map((line) => line.trim().replace(/ +/g, ' '))
    .filter((line) => pattern.test(line));
}
