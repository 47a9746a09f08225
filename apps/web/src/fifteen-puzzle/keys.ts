import { GAME_KEYS } from '../game/input/keys.ts';

export const KEYS = { slide: ['Enter', 'Space'], ...GAME_KEYS, solve: ['S'] };
