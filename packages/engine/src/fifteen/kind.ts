import { perSecond } from '../clock.ts';
import { checkList, checkObject, type GameRecord } from '../record.ts';
import type { GameKind } from '../kind.ts';
import type { Session } from '../session.ts';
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

/** What players count in a Game of Fifteen. */
export interface FifteenFigures {
  /** The tiles that have slid: a line of three counts as three. */
  readonly moves: number;
  readonly movesPerSecond: number;
}

/** The figures as things stand. */
export function fifteenFigures({ game, ms }: Session<Fifteen>): FifteenFigures {
  return { moves: game.slides, movesPerSecond: perSecond(game.slides, ms) };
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
