import type { Minesweeper } from './minesweeper.ts';
import type { Tile } from './vocabulary.ts';

export type ExposedTile = Tile | 'mine' | 'wrong-flag';

/** A tile as it is shown once play is over: with the mines in sight, and the flags judged. */
export function exposedTile(game: Minesweeper, index: number): ExposedTile {
  const tile = game.tile(index);
  const under = game.layout?.tile(index);
  if (under === undefined || tile === 'exploded') return tile;
  if (under === 'mine') return tile === 'flag' || game.status === 'won' ? 'flag' : 'mine';
  if (tile === 'flag') return 'wrong-flag';
  // The assignment ends by revealing the whole board.
  return game.setup.rules === 'assignment' ? under : tile;
}
