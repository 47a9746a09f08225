import { perSecond } from '../clock.ts';
import type { Session } from '../session.ts';
import { measureRest } from './measure.ts';
import type { Minesweeper } from './minesweeper.ts';

/** What players count in a game of Minesweeper. */
export interface MinesFigures {
  /** 3BV: the fewest left clicks that clear the board, or what a given position leaves of it. */
  readonly bbbv: number;
  /** How much of that is done, which after a win is all of it. The two rates go by this. */
  readonly bbbvDone: number;
  readonly bbbvPerSecond: number;
  /** The moves, and the first click of an `opened` game. A click that changes nothing is no move. */
  readonly clicks: number;
  /** 3BV for each click, where 1 is 100%. Chords can take it above that. */
  readonly efficiency: number;
}

/** The figures as things stand. Until the mines are placed, 3BV is 0. */
export function minesFigures({ game, ms }: Session<Minesweeper>): MinesFigures {
  const { layout, moves, setup } = game;
  const given = new Uint8Array(setup.rows * setup.cols);
  for (const index of layout?.given?.revealed ?? []) given[index] = 1;
  const revealed = given.map((_, index) => Number(typeof game.tile(index) === 'number'));
  const clicksLeft = (seen: Uint8Array): number => (layout ? measureRest(layout, seen).bbbv : 0);

  const bbbv = clicksLeft(given);
  // A flag can stop a flood, and leave more clicks to make than there were.
  const bbbvDone = Math.max(0, bbbv - clicksLeft(revealed));
  const clicks = moves.length + Number(setup.opened !== undefined);
  return {
    bbbv,
    bbbvDone,
    bbbvPerSecond: perSecond(bbbvDone, ms),
    clicks,
    efficiency: clicks && bbbvDone / clicks,
  };
}
