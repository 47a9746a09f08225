import type { ExposedTile } from '@tilegames/engine/mines';

export const FLAG = 'M6 20V4l13 4.5L6 13';
export const QUESTION = 'M8 9a4 4 0 1 1 6 3q-2 1-2 3M12 19v.1';
const MINE = 'M12 7a5 5 0 1 0 .1 0M12 3v18M3 12h18M6 6l12 12M18 6 6 18';

export const TILE_ICONS: Readonly<Partial<Record<ExposedTile, string>>> = {
  flag: FLAG,
  question: QUESTION,
  mine: MINE,
  exploded: MINE,
  'wrong-flag': `${FLAG}M21 21 3 3`,
};
