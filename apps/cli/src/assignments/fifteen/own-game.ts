// A right game from the start that a program has, which may not be the assignment's.
import { Fifteen } from '@tilegames/engine/fifteen';
import type { Tiles } from './turns.ts';

/** The engine refuses a board that cannot be solved. Swapping two tiles' numbers makes it one that can. */
const swapping =
  (a: number, b: number) =>
  (tile: number): number =>
    tile === a ? b : tile === b ? a : tile;

export class OwnGame {
  readonly solvable: boolean;
  #game: Fifteen;
  #rename: (tile: number) => number;

  /** Gives nothing unless each tile is there once. */
  static from(tiles: Tiles): OwnGame | undefined {
    if (new Set(tiles).size < tiles.length) return undefined;
    try {
      return new OwnGame(tiles, true);
    } catch {
      return new OwnGame(tiles, false);
    }
  }

  private constructor(tiles: Tiles, solvable: boolean) {
    this.solvable = solvable;
    this.#rename = solvable ? (tile) => tile : swapping(1, 3);
    const size = Math.sqrt(tiles.length);
    this.#game = new Fifteen({ size, rules: 'assignment' }, tiles.map(this.#rename));
  }

  get tiles(): Tiles {
    return this.#game.tiles.map(this.#rename);
  }

  get won(): boolean {
    return this.solvable && this.#game.status === 'won';
  }

  /** Whether it is as near to a win as a board that cannot be solved ever gets. */
  get almostWon(): boolean {
    const { tiles } = this;
    return (
      !this.solvable && tiles.filter((tile, n) => tile !== (n + 1) % tiles.length).length === 2
    );
  }

  /** Says whether the move was legal. */
  play(tile: number): boolean {
    // With its numbers swapped the board may be solved, and the engine would take no more moves.
    if (!this.solvable && this.#game.status === 'won') {
      const { tiles } = this;
      this.#rename = swapping(1, tiles[0] === 3 ? 2 : 3);
      this.#game = new Fifteen(
        { size: Math.sqrt(tiles.length), rules: 'assignment' },
        tiles.map(this.#rename),
      );
    }
    return this.#game.play(this.#rename(tile)).ok;
  }
}
