import type { Minesweeper } from '../minesweeper.ts';
import type { Action, MinesMove } from '../vocabulary.ts';
import type { MouseEvent, Rawvf } from './parse.ts';

/** The buttons of a replay's mouse, which make moves as they did in Windows' Minesweeper. */
export class Mouse {
  readonly #game: Minesweeper;
  readonly #superClick: boolean;
  /** Whether the right button turns a flag into a question mark. */
  #questions: boolean;
  /** A left button that has had its part in a chord is `spent`: its release reveals nothing. */
  #left: 'up' | 'down' | 'shifted' | 'spent' = 'up';
  #rightDown = false;

  constructor(game: Minesweeper, { questions, superClick }: Rawvf) {
    this.#game = game;
    this.#superClick = superClick;
    this.#questions = questions;
  }

  /** Takes the next event, and gives the move that it asks for. The game may yet refuse it. */
  moveFor({ code, row, col }: MouseEvent): MinesMove | undefined {
    const action = this.#take(code, this.#game.indexOf(row, col));
    return action && { action, row, col };
  }

  #take(code: MouseEvent['code'], index: number | undefined): Action | undefined {
    const left = this.#left;
    switch (code) {
      case 'lc':
      case 'sc':
        this.#left = code === 'sc' ? 'shifted' : 'down';
        return undefined;
      case 'lr':
        this.#left = 'up';
        if (this.#rightDown || left === 'shifted') return 'chord';
        if (left === 'spent' || index === undefined) return undefined;
        return this.#superClick && typeof this.#game.tile(index) === 'number' ? 'chord' : 'reveal';
      case 'rc':
        this.#rightDown = true;
        return left === 'up' && index !== undefined ? this.#cycle(index) : undefined;
      case 'rr':
        this.#rightDown = false;
        if (left === 'up') return undefined;
        this.#left = 'spent';
        return 'chord';
      case 'mr':
        return 'chord';
      case 'mt':
        this.#questions = !this.#questions;
        return undefined;
      case 'mc':
      case 'mv':
        return undefined;
    }
  }

  /** From plain to a flag, then to a question mark if they are on, and back to plain. */
  #cycle(index: number): Action {
    const tile = this.#game.tile(index);
    return tile === 'question' || (tile === 'flag' && this.#questions) ? 'question' : 'flag';
  }
}
