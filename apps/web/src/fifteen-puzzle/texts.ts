import { GAME_TEXTS, type GameTexts } from '../game/texts.ts';

export const ENGLISH = {
  ...GAME_TEXTS,
  name: 'Game of Fifteen',
  keys: 'Arrows slide a tile. Shift and arrows look around, and Enter slides from there.',
  moves: 'Moves',
  solve: 'Solve',
  blank: 'Blank',
  slid: '{tile} slid',
  next: 'Slide {tile}.',
  fewest: 'Moves: {moves}. Fewest possible: {fewest}.',
};

/** These come with the advisor. */
export const LATER_TEXTS = {
  movesPerSecond: 'Moves/s',
  slidNext: 'You slid {tile} next.',
};

/** Every text of `<fifteen-puzzle>`. A name in braces is replaced by its value. */
export type FifteenPuzzleTexts = GameTexts &
  Omit<typeof ENGLISH, keyof GameTexts> &
  Partial<typeof LATER_TEXTS>;
