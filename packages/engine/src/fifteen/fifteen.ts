import { Board } from '../board.ts';
import { refused, type Game, type MoveResult, type Status } from '../game.ts';
import { BLANK, checkLayout, descending, isSolved, shuffled } from './layout.ts';
import {
  checkSetup,
  RULE_SETS,
  type FifteenOptions,
  type FifteenRuleSet,
  type FifteenSetup,
} from './setup.ts';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Why a move was not allowed. */
export type FifteenRefusal =
  | 'game-over'
  | 'no-such-tile'
  /** The tile is not in line with the blank or, under the assignment's rules, not beside it. */
  | 'blocked';

/**
 * A Game of Fifteen. A move is the number on the tile to slide.
 *
 * ```ts
 * const game = new Fifteen({ size: 3 });
 * game.play(1);
 * game.tiles; // [8, 7, 6, 5, 4, 3, 2, 0, 1]
 * ```
 */
export class Fifteen implements Game<number, FifteenRefusal> {
  readonly setup: FifteenSetup;
  /** What the setup's rules allow. */
  readonly ruleSet: FifteenRuleSet;
  /** The tiles at the start, row by row, with 0 for the blank. */
  readonly layout: readonly number[];
  readonly #board: Board<number>;
  #blank: number;
  #slides = 0;

  /** A `layout` takes the place of the setup's start. Bad options or an unsolvable layout throw. */
  constructor(options: FifteenOptions, layout?: Iterable<number>) {
    this.setup = checkSetup(options);
    this.ruleSet = Object.freeze(RULE_SETS[this.setup.rules]);
    const { size, seed } = this.setup;
    const start = layout ?? (seed === undefined ? descending(size) : shuffled(size, seed));
    this.layout = Object.freeze(checkLayout(size, start));
    this.#blank = this.layout.indexOf(BLANK);
    this.#board = new Board(Int8Array.from(this.layout), (index, _, tile) => {
      if (tile === BLANK) this.#blank = index;
    });
  }

  get status(): Status {
    return isSolved(this.#board.tiles) ? 'won' : 'playing';
  }

  get moves(): readonly number[] {
    return this.#board.moves;
  }

  /** How many tiles have slid. A line of three is one move, and three slides. */
  get slides(): number {
    return this.#slides;
  }

  /** A copy of the tiles, row by row, with 0 for the blank. */
  get tiles(): number[] {
    return [...this.#board.tiles];
  }

  /** Slides a tile towards the blank, and with it any tiles in between. */
  play(tile: number): MoveResult<FifteenRefusal> {
    const board = this.#board;
    if (this.status !== 'playing') return refused('game-over');
    const from = tile === BLANK ? -1 : board.tiles.indexOf(tile);
    if (from < 0) return refused('no-such-tile');

    const { size } = this.setup;
    const down = Math.floor(from / size) - Math.floor(this.#blank / size);
    const across = (from % size) - (this.#blank % size);
    const distance = Math.abs(down + across);
    if ((down && across) || (distance > 1 && !this.ruleSet.slidesLines)) return refused('blocked');

    const step = (from - this.#blank) / distance;
    for (let to = this.#blank; to !== from; to += step) board.set(to, board.tiles[to + step]!);
    board.set(from, BLANK);
    this.#slides += distance;
    return board.commit(tile);
  }

  undo(): MoveResult<'nothing-to-undo'> {
    const result = this.#board.undo();
    if (result.ok) this.#slides -= result.changed.length - 1;
    return result;
  }
}

/** The tiles that would slide in a direction, the one beside the blank first. */
export function tilesToSlide({ tiles, setup: { size } }: Fifteen, direction: Direction): number[] {
  const blank = tiles.indexOf(BLANK);
  const [row, col] = [Math.floor(blank / size), blank % size];
  const [count, step] = {
    up: [size - 1 - row, size] as const,
    down: [row, -size] as const,
    left: [size - 1 - col, 1] as const,
    right: [col, -1] as const,
  }[direction];
  return Array.from({ length: count }, (_, n) => tiles[blank + (n + 1) * step]!);
}
