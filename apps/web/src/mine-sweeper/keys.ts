import { GAME_KEYS } from '../game/input/keys.ts';

export const KEYS = {
  reveal: ['Enter', 'Space'],
  flag: ['F'],
  question: ['Q', '?'],
  chord: [],
  ...GAME_KEYS,
  odds: ['O'],
  'flag-mode': [],
  'question-mode': [],
};
