import { GAME_TEXTS } from '../game/texts.ts';

export const ENGLISH = {
  ...GAME_TEXTS,
  name: 'Game of Fifteen',
  keys: 'Arrows slide a tile. Shift and arrows look around, and Enter slides from there.',
  moves: 'Moves',
  blank: 'Blank',
  slid: '{tile} slid',
};

/** Every text of `<fifteen-puzzle>`. A name in braces is replaced by its value. */
export type FifteenPuzzleTexts = typeof ENGLISH;
