import type { ENDING } from './advice/ending-texts.ts';

/** The texts that both games have. A name in braces is replaced by its value. */
export const GAME_TEXTS = {
  time: 'Time',
  hint: 'Hint',
  undo: 'Undo',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Restart',
  newGame: 'New game',
  takeBack: 'Take back',
  notSaved: 'Not saved: the storage is full or blocked.',
  undone: 'Move undone',
  won: 'You won!',
  timedOut: 'Time is up',
  result: '{score} points in {seconds} s.',
  tile: '{content}, row {row}, column {col}',
  working: 'Thinking…',
  noSolver: 'The solver could not be loaded.',
  error: 'Error: {message}',
};

export type GameTexts = typeof GAME_TEXTS & typeof ENDING;

export type TextValues = Readonly<Record<string, string | number>>;

/** Gives the text of a key in the element's language, with its names in braces filled in. */
export type Translate = (key: string, values?: TextValues) => string;

export function fill(text: string, values: TextValues = {}): string {
  // Every second piece is a name. This is quicker than `replace`, and a board may have 10,000 labels.
  return text
    .split(/{(\w+)}/)
    .map((piece, n) => (n % 2 ? (values[piece] ?? `{${piece}}`) : piece))
    .join('');
}
