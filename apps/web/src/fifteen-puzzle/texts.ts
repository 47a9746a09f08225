import { GAME_TEXTS, type WithLater } from '../game/texts.ts';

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

/** Every text of `<fifteen-puzzle>`. A name in braces is replaced by its value. */
export type FifteenPuzzleTexts = WithLater<typeof ENGLISH, 'working'>;
