import { TileGamesError } from '../error.ts';
import { Fifteen } from './fifteen.ts';
import { sizeOf } from './layout.ts';

/**
 * A solution, remembered for hints. Solving anew for each hint could lead in a circle, since two
 * short solutions need not agree. Going on with one plan always ends in a win.
 *
 * ```ts
 * const plan = new Plan();
 * const hint = plan.next(game.tiles) ?? plan.replace(game.tiles, solve(game.tiles).moves);
 * ```
 */
export class Plan {
  #next = new Map<string, number>();

  /** A plan with no moves yet, for `replace` to fill. */
  constructor();
  /** Throws `invalid-move` unless the moves win from these tiles. */
  constructor(tiles: readonly number[], moves: readonly number[]);
  constructor(tiles?: readonly number[], moves: readonly number[] = []) {
    if (tiles) this.replace(tiles, moves);
  }

  /**
   * Follows another solution from now on, and gives its first tile to slide.
   * Throws `invalid-move`, and keeps the old solution, unless the moves win from these tiles.
   */
  replace(tiles: readonly number[], moves: readonly number[]): number | undefined {
    const game = new Fifteen({ size: sizeOf(tiles) }, tiles);
    const next = new Map<string, number>();
    const allowed = moves.every((tile) => {
      // If the moves reach the same board twice, the later move wins, which cuts out the loop.
      next.set(game.tiles.join(), tile);
      return game.play(tile).ok;
    });
    if (!allowed || game.status !== 'won') {
      throw new TileGamesError('invalid-move', 'the moves of a plan must win the game');
    }
    this.#next = next;
    return this.next(tiles);
  }

  /** The tile to slide, however the player came to these tiles. Nothing if off the plan, or won. */
  next(tiles: readonly number[]): number | undefined {
    return this.#next.get(tiles.join());
  }
}
