// Both games read a board in the same steps: `unwrap` takes off the markup, `rowsAmong` tells the
// rows from the text around them, `tableOf` cuts them into cells, and `labellings` finds any labels.
// What the cells then mean, and whether they make a board, is each game's own business.
import { Stop } from '@tilegames/console/trouble';

/** Room for the largest board, with its labels, its borders and wide cells. */
export const MAX_LINES = 10_000;
export const MAX_LINE_LENGTH = 32_000;

export interface Line {
  /** Where it was in the file, counted from 1. Several rows may come from one line. */
  readonly number: number;
  readonly text: string;
}

export interface Row {
  /** What a message calls it, such as `line 3`. */
  readonly place: string;
  /** An empty cell is kept, as `''`. */
  readonly cells: readonly string[];
}

/** Tells the user of something that was left out or assumed. */
export type Note = (message: string) => void;

/** A game's way of writing tiles: the tiles in a word, or nothing if it is not made of tiles. */
export type TilesIn = (word: string) => readonly string[] | undefined;

/** Input that cannot be read is exit 2. */
export function unreadable(message: string): never {
  throw new Stop(2, message);
}

export function placeOf({ number }: Line): string {
  return `line ${number}`;
}

/** What stands between separators, brackets and quotes. */
export function wordsOf(text: string): string[] {
  return text.match(/[^\s,;|[\](){}"'`]+/g) ?? [];
}

export function isEmpty(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === '');
}
