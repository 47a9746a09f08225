import { GAME_TEXTS, type GameTexts } from '../game/texts.ts';
import type { ADVICE, LATER_ADVICE } from './advice-texts.ts';

export const ENGLISH = {
  ...GAME_TEXTS,
  name: 'Minesweeper',
  keys: 'Arrows move, Enter reveals, F flags, Q questions.',
  minesLeft: 'Mines left',
  flagMode: 'Flag mode',
  questionMode: 'Question mode',
  odds: 'Odds',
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
export type MineSweeperTexts = GameTexts &
  Omit<typeof ENGLISH & typeof ADVICE, keyof GameTexts> &
  Partial<typeof LATER_ADVICE>;
