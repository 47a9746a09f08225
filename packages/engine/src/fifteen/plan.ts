import { TileGamesError } from '../error.ts';
import { Fifteen } from './fifteen.ts';
import { sizeOf } from './layout.ts';

/**
 * A solution, remembered for hints. Solving anew for each hint could lead in a circle, since two
 * short solutions need not agree. Going on with one plan always ends in a win.
 *
 * ```ts
 * if (plan?.next(game.tiles) === undefined) plan = new Plan(game.tiles, solve(game.tiles).moves);
 * const hint = plan.next(game.tiles);
 * ```
 */
export class Plan {
  readonly #next = new Map<string, number>();

  /** Throws `invalid-move` unless the moves win from these tiles. */
  constructor(tiles: readonly number[], moves: readonly number[]) {
    const game = new Fifteen({ size: sizeOf(tiles) }, tiles);
    const allowed = moves.every((tile) => {
      // Where the moves come by the same board twice, the later one stands, which cuts the loop.
      this.#next.set(game.tiles.join(), tile);
      return game.play(tile).ok;
    });
    if (!allowed || game.status !== 'won') {
      throw new TileGamesError('invalid-move', 'the moves of a plan must win the game');
    }
  }

  /** The tile to slide, however the player came to these tiles. Nothing if off the plan, or won. */
  next(tiles: readonly number[]): number | undefined {
    return this.#next.get(tiles.join());
  }
}
