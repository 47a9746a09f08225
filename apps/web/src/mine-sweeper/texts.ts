import { GAME_TEXTS, type GameTexts } from '../game/texts.ts';
import type { ADVICE } from './advice-texts.ts';

export const ENGLISH = {
  ...GAME_TEXTS,
  name: 'Minesweeper',
  keys: 'Arrows move, {reveal} reveals, {flag} flags, {question} questions.',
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

/** The texts of `<mine-sweeper>`. One that is left out stays in English. */
export type MineSweeperTexts = Partial<GameTexts & typeof ENGLISH & typeof ADVICE>;
