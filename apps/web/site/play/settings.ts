import { StoredValues } from '../page/stored.ts';

const DEFAULTS = {
  version: 1,
  game: 'mines',
  level: 'beginner',
  rows: '12',
  cols: '20',
  mines: '40',
  noGuess: false,
  size: '4',
  shuffle: true,
  player: '',
};

/** The game, level and name that the visitor last chose on the play page. */
export type Settings = typeof DEFAULTS;

export const SETTINGS = new StoredValues('tilegames-site', DEFAULTS);
