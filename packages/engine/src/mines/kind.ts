import { checkList, checkObject, type GameRecord } from '../record.ts';
import type { GameKind } from '../session.ts';
import { Layout, type GivenTiles } from './layout.ts';
import { measure } from './measure.ts';
import { Minesweeper } from './minesweeper.ts';
import { checkSetup, LEVELS, type MinesSetup } from './setup.ts';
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

/** Minesweeper, for a `Session`. */
export const MINES: GameKind<Minesweeper> = {
  name: 'mines',

  level({ setup: { rows, cols, mineCount, rules } }) {
    const level = Object.entries(LEVELS).find(
      ([, board]) => board.rows === rows && board.cols === cols && board.mineCount === mineCount,
    );
    const name = level?.[0] ?? `${rows}x${cols}/${mineCount}`;
    return rules === 'classic' ? name : `${name} ${rules}`;
  },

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
    if (record.layout === null) return new Minesweeper(setup);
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

  readMove: (move) => checkObject('a move', move) as unknown as MinesMove,
};
