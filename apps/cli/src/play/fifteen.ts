import { plural } from '@tilegames/console/text';
import {
  Fifteen,
  Plan,
  tilesToSlide,
  type Direction,
  type FifteenRefusal,
} from '@tilegames/engine/fifteen';
import { solve } from '@tilegames/engine/fifteen/solver';
import { randomSeed } from '../machine.ts';
import { Play } from './play.ts';

export class FifteenPlay extends Play<Fifteen> {
  /** The tile that the last hint points at. */
  hinted: number | undefined;
  readonly #plan = new Plan();

  get counter(): string {
    return `Moves: ${this.game.slides}`;
  }

  /** Slides the tile beside the blank, or with `wholeLine` all that can go that way. */
  slide(direction: Direction, wholeLine = false): boolean {
    const tile = tilesToSlide(this.game, direction).at(wholeLine ? -1 : 0);
    return tile === undefined ? this.refuse(`No tile can slide ${direction}.`) : this.move(tile);
  }

  typed(tile: number): string {
    return `slide ${tile}`;
  }

  hint(): boolean {
    this.hinted = this.#next();
    if (this.hinted !== undefined) this.message = `Slide ${this.hinted}.`;
    return false;
  }

  /** Makes the next move of a solution, and gives its tile. */
  solveStep(): number | undefined {
    const tile = this.#next();
    return tile !== undefined && this.move(tile) ? tile : undefined;
  }

  protected override changed(): void {
    super.changed();
    this.hinted = undefined;
  }

  protected deal(): Fifteen {
    const { size, rules, seed, given } = this.game.setup;
    return new Fifteen({
      size,
      rules,
      seed: given || seed !== undefined ? randomSeed() : undefined,
    });
  }

  protected figures(): string[] {
    const { slides, layout, setup } = this.game;
    // Only on the smallest board are the fewest moves known at once.
    const fewest = setup.size === 3 ? ` (fewest possible: ${solve(layout).moves.length})` : '';
    return [plural(slides, 'move') + fewest];
  }

  protected explain(reason: FifteenRefusal, tile: number): string {
    const { size } = this.game.setup;
    if (reason === 'no-such-tile')
      return `There is no tile ${tile}. The tiles go from 1 to ${size * size - 1}.`;
    return `Tile ${tile} is not ${this.game.ruleSet.slidesLines ? 'in line with' : 'beside'} the blank.`;
  }

  /** The tile to slide next. Asking counts as a hint. */
  #next(): number | undefined {
    if (!this.takeHint()) return undefined;
    const { tiles } = this.game;
    return this.#plan.next(tiles) ?? this.#plan.replace(tiles, solve(tiles).moves);
  }
}
