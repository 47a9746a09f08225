/** The texts that both games have. A name in braces is replaced by its value. */
export const GAME_TEXTS = {
  time: 'Time',
  hint: 'Hint',
  undo: 'Undo',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Restart',
  newGame: 'New game',
  undone: 'Move undone',
  won: 'You won!',
  timedOut: 'Time is up',
  result: '{score} points in {seconds} s.',
  rank: 'Rank {rank}.',
  unranked: 'Not ranked.',
  tile: '{content}, row {row}, column {col}',
  noSolver: 'The solver could not be loaded.',
  error: 'Error: {message}',
};

export type GameTexts = typeof GAME_TEXTS;

export type TextValues = Readonly<Record<string, string | number>>;

/** Gives the text of a key in the element's language, with its names in braces filled in. */
export type Translate = (key: string, values?: TextValues) => string;

export function fill(text: string, values: TextValues = {}): string {
  return text.replace(/{(\w+)}/g, (whole, name: string) => String(values[name] ?? whole));
}
