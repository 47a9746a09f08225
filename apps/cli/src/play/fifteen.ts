import {
  Fifteen,
  tilesToSlide,
  type Direction,
  type FifteenRefusal,
} from '@tilegames/engine/fifteen';
import { randomSeed } from '../commands/board-options.ts';
import { Play } from './play.ts';
import { counted } from './words.ts';

export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

export class FifteenPlay extends Play<Fifteen> {
  get counter(): string {
    return `Moves: ${this.game.slides}`;
  }

  /** Slides the tile beside the blank, or with `wholeLine` all that can go that way. */
  slide(direction: Direction, wholeLine = false): boolean {
    const tile = tilesToSlide(this.game, direction).at(wholeLine ? -1 : 0);
    return tile === undefined ? this.refuse(`No tile can slide ${direction}.`) : this.move(tile);
  }

  protected deal(): Fifteen {
    const { setup } = this.game;
    return new Fifteen({ ...setup, seed: setup.seed === undefined ? undefined : randomSeed() });
  }

  protected figures(): string[] {
    return [counted(this.game.slides, 'move')];
  }

  protected explain(reason: FifteenRefusal, tile: number): string {
    const { size, rules } = this.game.setup;
    if (reason === 'no-such-tile')
      return `There is no tile ${tile}. The tiles go from 1 to ${size * size - 1}.`;
    return `Tile ${tile} is not ${rules === 'classic' ? 'in line with' : 'beside'} the blank.`;
  }
}
