import { GAME_TEXTS, type GameTexts } from '../game/texts.ts';

export const ENGLISH = {
  ...GAME_TEXTS,
  name: 'Game of Fifteen',
  keys: 'Arrows slide a tile. Shift and arrows look around, and {slide} slides from there.',
  moves: 'Moves',
  solve: 'Solve',
  blank: 'Blank',
  slid: '{tile} slid',
  next: 'Slide {tile}.',
  fewest: 'Moves: {moves}. Fewest possible: {fewest}.',
};

/** These come with the advisor. */
export const ADVICE = {
  movesPerSecond: 'Moves/s',
  slidNext: 'You slid {tile} next.',
};

/** The texts of `<fifteen-puzzle>`. One that is left out stays in English. */
export type FifteenPuzzleTexts = Partial<GameTexts & typeof ENGLISH & typeof ADVICE>;
