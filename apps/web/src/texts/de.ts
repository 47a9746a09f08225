import type { FifteenPuzzleTexts } from '../fifteen-puzzle/texts.ts';
import type { GameTexts } from '../game/texts.ts';
import type { MineSweeperTexts } from '../mine-sweeper/texts.ts';

const game: GameTexts = {
  time: 'Zeit',
  undo: 'Rückgängig',
  pause: 'Pause',
  resume: 'Weiterspielen',
  restart: 'Von vorn',
  newGame: 'Neues Spiel',
  undone: 'Zug zurückgenommen',
  won: 'Gewonnen!',
  timedOut: 'Die Zeit ist um',
  result: '{score} Punkte in {seconds} s.',
  rank: 'Platz {rank}.',
  tile: '{content}, Zeile {row}, Spalte {col}',
  error: 'Fehler: {message}',
};

/** `<mine-sweeper>` in German. */
export const mineSweeper: MineSweeperTexts = {
  ...game,
  name: 'Minesweeper',
  keys: 'Pfeiltasten bewegen, Eingabe deckt auf, F setzt eine Fahne, Q ein Fragezeichen.',
  minesLeft: 'Übrige Minen',
  flagMode: 'Fahnen setzen',
  questionMode: 'Fragezeichen setzen',
  lost: 'Mine getroffen',
  revealed: '{count} Felder aufgedeckt',
  concealed: 'Verdeckt',
  flag: 'Fahne',
  question: 'Fragezeichen',
  mine: 'Mine',
  exploded: 'Explodierte Mine',
  wrongFlag: 'Falsche Fahne',
};

/** `<fifteen-puzzle>` in German. */
export const fifteenPuzzle: FifteenPuzzleTexts = {
  ...game,
  name: 'Schiebepuzzle',
  keys: 'Pfeiltasten schieben einen Stein. Mit Umschalt wählen sie ein Feld, und Eingabe schiebt von dort.',
  moves: 'Züge',
  blank: 'Lücke',
  slid: '{tile} verschoben',
};
