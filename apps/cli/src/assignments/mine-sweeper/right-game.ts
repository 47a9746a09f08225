// A right game on some layout, and what the assignment prints for it.
import type { Status } from '@tilegames/engine';
import type { Action, Layout, Minesweeper, Tile } from '@tilegames/engine/mines';
import { BoardText, SYMBOLS } from '../../exact/mine-sweeper-board.ts';
import { MENUS, TEXTS } from '../../exact/mine-sweeper.ts';
import type { Reword } from '../wording.ts';
import { gameOn } from './typing.ts';
import { isMark, upsideDown, type Signs, type BoardSize } from './printed-board.ts';

/** A move, with its boards. */
export interface DueMove {
  readonly size: BoardSize;
  readonly action: Action;
  readonly target: number;
  readonly before: Signs;
  /** The board that the move should give. */
  readonly due: Signs;
  /** The board with everything revealed. */
  readonly truth: Signs;
  /** The tiles whose mark has been removed. */
  readonly unmarked: ReadonlySet<number>;
}

const signOf = (tile: Tile | 'mine'): string =>
  typeof tile === 'number' ? String(tile) : SYMBOLS[tile];

export class RightGame {
  readonly size: BoardSize;
  readonly truth: Signs;
  readonly prompt: string;
  readonly #game: Minesweeper;
  readonly #reword: Reword;
  /** What is printed between one tile and the next. */
  readonly #frame: readonly string[];
  readonly #unmarked = new Set<number>();
  #board: Signs;

  constructor(layout: Layout, reword: Reword) {
    const { rows, cols } = (this.size = layout);
    this.#game = gameOn(layout);
    this.#reword = reword;
    this.#frame = Buffer.from(new BoardText(rows, cols).bytes).toString().split(SYMBOLS.concealed);
    this.truth = Array.from({ length: rows * cols }, (_, index) => signOf(layout.tile(index)));
    this.#board = this.truth.map(() => SYMBOLS.concealed);
    this.prompt = reword(TEXTS.prompt(rows, cols));
  }

  get status(): Status {
    return this.#game.status;
  }

  /** The board that is printed now. At the end, that has everything revealed. */
  get board(): Signs {
    return this.status === 'playing' ? this.#board : this.truth;
  }

  /** The tile at a row and a column, and its menu if it has one. Nothing if it is off the board. */
  find(
    row: number,
    col: number,
  ): { index: number; tile: Tile; menu: string | undefined } | undefined {
    const index = this.#game.indexOf(row, col);
    if (index === undefined) return undefined;
    const tile = this.#game.tile(index);
    const menu = MENUS[tile];
    return { index, tile, menu: menu && this.#reword(menu.text) };
  }

  play(target: number, action: Action): DueMove {
    const { size, truth } = this;
    const before = this.#board;
    const result = this.#game.play({
      action,
      row: Math.floor(target / size.cols),
      col: target % size.cols,
    });
    const due = [...before];
    if (result.ok) for (const index of result.changed) due[index] = signOf(this.#game.tile(index));
    if (isMark(before[target])) this.#unmarked.add(target);
    this.#board = due;
    return { size, action, target, before, due, truth, unmarked: this.#unmarked };
  }

  /** What is printed above the board. */
  get head(): string {
    return this.status === 'playing' ? this.#reword(TEXTS.minesLeft(this.#game.minesLeft)) : '';
  }

  /** What is printed below the board. */
  get tail(): string {
    return this.status === 'playing' ? this.prompt : this.#reword(TEXTS[this.status]);
  }

  format(tiles: Signs): string {
    const topFirst = upsideDown(tiles, this.size);
    return this.#frame.reduce((text, between, n) => text + topFirst[n - 1]! + between);
  }
}
