import { checkList, checkObject, type GameRecord } from '../record.ts';
import type { GameKind } from '../session.ts';
import { Fifteen } from './fifteen.ts';
import { BLANK } from './layout.ts';
import { checkSetup, type FifteenSetup } from './setup.ts';

export interface FifteenRecord extends GameRecord {
  readonly game: 'fifteen';
  readonly setup: FifteenSetup;
  /** The tiles at the start, row by row, with 0 for the blank. */
  readonly layout: readonly number[];
  readonly moves: readonly (readonly [ms: number, tile: number])[];
}

/** The Game of Fifteen, for a `Session`. */
export const FIFTEEN: GameKind<Fifteen> = {
  name: 'fifteen',

  level: ({ setup: { size, seed } }) => `${size}x${size}${seed === undefined ? '' : ' shuffled'}`,

  /** How far the tiles start from their places, along rows and columns. */
  effort: ({ setup: { size }, layout }) =>
    layout.reduce((sum, tile, index) => {
      if (tile === BLANK) return sum;
      const down = Math.floor(index / size) - Math.floor((tile - 1) / size);
      return sum + Math.abs(down) + Math.abs((index % size) - ((tile - 1) % size));
    }, 0),

  isGiven: ({ setup }) => !!setup.given,

  restart: ({ setup, layout }) => new Fifteen(setup, layout),

  describe: ({ setup, layout }) => ({ setup, layout }),

  create: ({ setup, layout }) =>
    new Fifteen(checkSetup(checkObject('setup', setup)), checkList('layout', layout) as number[]),

  readMove: (move) => move as number,
};
