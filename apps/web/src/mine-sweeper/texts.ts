import { GAME_TEXTS } from '../game/texts.ts';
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

type Texts = typeof ENGLISH & typeof ADVICE;

/** Texts that the first release did not have. A translation without them still has to compile. */
type LaterText = 'hintUnavoidable' | 'hintFlagged';

/** Every text of `<mine-sweeper>`. A name in braces is replaced by its value. */
export type MineSweeperTexts = Omit<Texts, LaterText> & Partial<Pick<Texts, LaterText>>;
