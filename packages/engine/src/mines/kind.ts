import { TileGamesError } from '../error.ts';
import { checkList, checkObject, type GameRecord } from '../record.ts';
import type { GameKind } from '../kind.ts';
import { Layout, type GivenTiles } from './layout.ts';
import { measure } from './measure.ts';
import { Minesweeper } from './minesweeper.ts';
import { checkSetup, levelOf, MAX_PLAY_SIDE, type MinesSetup } from './setup.ts';
import type { MinesMove } from './vocabulary.ts';

export interface MinesRecord extends GameRecord {
  readonly game: 'mines';
  readonly setup: MinesSetup;
  /** It is `null` until the mines have been placed. */
  readonly layout:
    (Pick<Layout, 'mines' | 'start'> & Partial<Pick<Layout, 'given' | 'opening'>>) | null;
  readonly moves: readonly (readonly [ms: number, move: MinesMove])[];
}

function readGiven(given: unknown): GivenTiles {
  const { revealed, flags } = checkObject('given', given);
  return {
    revealed: checkList('revealed', revealed) as number[],
    flags: checkList('flags', flags) as number[],
  };
}

function refuseUnplaced(reason: string): never {
  throw new TileGamesError('invalid-record', `the record has no layout, and ${reason}`);
}

/** A record has its layout once the mines are placed. One written by hand may leave that to the seed. */
function checkUnplaced(setup: MinesSetup, { moves }: GameRecord): void {
  const { rows, cols, seed, firstClick, opened } = setup;
  const reveals = moves.some(([, move]) => MINES.readMove(move).action === 'reveal');
  if (reveals && seed === undefined) refuseUnplaced('it has no seed to place the mines by');
  if (reveals && firstClick === 'no-guess') refuseUnplaced('a no-guess game needs one');
  // A few bytes must not ask for seconds of work.
  const places = seed !== undefined && (reveals || firstClick === 'any' || opened !== undefined);
  if (places && rows * cols > MAX_PLAY_SIDE ** 2) refuseUnplaced(`${rows} by ${cols} needs one`);
}

/** Minesweeper, for a `Session`. */
export const MINES: GameKind<Minesweeper> = {
  name: 'mines',

  level: ({ setup }) => levelOf(setup),

  variant: ({ setup }) => (setup.firstClick === 'no-guess' ? setup.firstClick : undefined),

  flaw: ({ setup }) => (setup.mineCount === 0 ? 'no-mines' : undefined),

  effort: ({ layout }) => (layout ? measure(layout).bbbv + layout.mines.length : 0),

  isGiven: ({ layout }) => !!layout?.given,

  restart({ setup, layout }) {
    if (setup.opened !== undefined) return new Minesweeper(setup, layout);
    const start = setup.firstClick === 'no-guess' ? layout?.start : undefined;
    const game = new Minesweeper(setup, layout && new Layout(layout, layout.mines, start, layout));
    // A no-guess board is fair only from its own first click.
    if (start !== undefined) game.reveal(Math.floor(start / setup.cols), start % setup.cols);
    return game;
  },

  describe: ({ setup, layout }) => ({
    // A reader of version 1 would miss the start, and show another game.
    ...((setup.opened !== undefined || layout?.given) && { version: 2 }),
    setup,
    layout: layout
      ? {
          mines: layout.mines,
          start: layout.start,
          ...(layout.opening !== layout.start && { opening: layout.opening }),
          ...(layout.given && { given: layout.given }),
        }
      : null,
  }),

  create(record) {
    const setup = checkSetup(checkObject('setup', record.setup));
    if (record.layout === null) {
      checkUnplaced(setup, record);
      return new Minesweeper(setup);
    }
    const { mines, start, opening, given } = checkObject('layout', record.layout);
    const layout = new Layout(
      setup,
      checkList('mines', mines) as number[],
      start as number | undefined,
      {
        opening: opening as number | undefined,
        given: given === undefined ? given : readGiven(given),
      },
    );
    return new Minesweeper(setup, layout);
  },

  checkPlayable({ setup, layout }) {
    const { seed } = checkSetup(setup, MAX_PLAY_SIDE);
    if (!layout && seed === undefined) refuseUnplaced('it has no seed to place the mines by');
  },

  readMove: (move) => checkObject('a move', move) as unknown as MinesMove,
};
