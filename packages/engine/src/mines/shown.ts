// What a front end shows of a game, which after its end is more than the player has revealed.
import type { Session } from '../session.ts';
import type { Minesweeper } from './minesweeper.ts';
import type { ExposedTile } from './vocabulary.ts';

/** A tile as it is shown once play is over: every mine is visible, and wrong flags are marked. */
export function exposedTile(game: Minesweeper, index: number): ExposedTile {
  const tile = game.tile(index);
  const under = game.layout?.tile(index);
  if (under === undefined || tile === 'exploded') return tile;
  if (under === 'mine') return tile === 'flag' || game.status === 'won' ? 'flag' : 'mine';
  if (tile === 'flag') return 'wrong-flag';
  return game.ruleSet.endRevealsAll ? under : tile;
}

/** A tile as it is shown now: exposed if the game is over, even by running out of time. */
export function shownTile({ game, status }: Session<Minesweeper>, index: number): ExposedTile {
  return status === 'playing' ? game.tile(index) : exposedTile(game, index);
}

/** The number on the mine counter. It is 0 after a win, which shows a flag on every mine. */
export function shownMinesLeft(game: Minesweeper): number {
  return game.status === 'won' ? 0 : game.minesLeft;
}
