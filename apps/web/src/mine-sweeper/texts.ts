import { GAME_TEXTS, type WithLater } from '../game/texts.ts';
import type { ADVICE } from './advice-texts.ts';

export const ENGLISH = {
  ...GAME_TEXTS,
  name: 'Minesweeper',
  keys: 'Arrows move, Enter reveals, F flags, Q questions.',
  minesLeft: 'Mines left',
  flagMode: 'Flag mode',
  questionMode: 'Question mode',
  odds: 'Chances of a mine',
  unfair: 'This board may need a guess.',
  lost: 'You hit a mine',
  revealed: '{count} tiles revealed',
  concealed: 'Concealed',
  flag: 'Flag',
  question: 'Question mark',
  mine: 'Mine',
  exploded: 'Exploded mine',
  wrongFlag: 'Wrong flag',
};

/** Every text of `<mine-sweeper>`. A name in braces is replaced by its value. */
export type MineSweeperTexts = WithLater<
  typeof ENGLISH & typeof ADVICE,
  'working' | 'hintUnavoidable' | 'hintFlagged'
>;
