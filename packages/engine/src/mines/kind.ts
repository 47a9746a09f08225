import { checkList, checkObject, type GameRecord } from '../record.ts';
import type { GameKind } from '../session.ts';
import { Layout } from './layout.ts';
import { measure } from './measure.ts';
import { Minesweeper } from './minesweeper.ts';
import { checkSetup, LEVELS, type MinesSetup } from './setup.ts';
import type { MinesMove } from './vocabulary.ts';

export interface MinesRecord extends GameRecord {
  readonly game: 'mines';
  readonly setup: MinesSetup;
  /** It is `null` until the mines have been placed. */
  readonly layout: Pick<Layout, 'mines' | 'start'> | null;
  readonly moves: readonly (readonly [ms: number, move: MinesMove])[];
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

  restart({ setup, layout }) {
    const start = setup.firstClick === 'no-guess' ? layout?.start : undefined;
    const game = new Minesweeper(setup, layout && new Layout(layout, layout.mines, start));
    // A no-guess board is fair only from its own first click.
    if (start !== undefined) game.reveal(Math.floor(start / setup.cols), start % setup.cols);
    return game;
  },

  describe: ({ setup, layout }) => ({
    setup,
    layout: layout ? { mines: layout.mines, start: layout.start } : null,
  }),

  create(record) {
    const setup = checkSetup(checkObject('setup', record.setup));
    if (record.layout === null) return new Minesweeper(setup);
    const { mines, start } = checkObject('layout', record.layout);
    const layout = new Layout(
      setup,
      checkList('mines', mines) as number[],
      start as number | undefined,
    );
    return new Minesweeper(setup, layout);
  },

  readMove: (move) => checkObject('a move', move) as unknown as MinesMove,
};
