import type { Verdict } from '@tilegames/engine/mines/solver';
import type { Replay } from '../replay.ts';
import { centred, styled, type Style } from './style.ts';

const MOST_COLUMNS = 72;

/** The worst comes last, and is the one that shows where moves share a column. */
const SIGNS: readonly (readonly [Verdict, sign: string, style: Style])[] = [
  ['unknown', '?', { bold: true }],
  ['forced-guess', '?', { fore: 172, bold: true }],
  ['needless-guess', '!', { fore: 202, bold: true }],
  ['certain-mine', '*', { fore: 196, bold: true }],
];

/** A replay from its start to its end in one line, with its guesses and the place that is on show. */
export class Timeline {
  readonly #replay: Replay;
  /** Where the line was last drawn. */
  #left = 0;
  #columns = 2;

  constructor(replay: Replay) {
    this.#replay = replay;
  }

  draw(width: number): string {
    const { at, guesses, review } = this.#replay;
    this.#columns = Math.max(2, Math.min(MOST_COLUMNS, width - 4));
    this.#left = (width - this.#columns) >> 1;
    const here = this.#columnOf(at);
    const cells = Array.from({ length: this.#columns }, (_, column): [string, Style] =>
      column < here ? ['━', { fore: 68 }] : [column === here ? '●' : '─', { dim: column > here }],
    );
    for (const [verdict, sign, style] of SIGNS) {
      for (const guess of guesses.filter((each) => review?.moves.get(each)?.verdict === verdict)) {
        const column = this.#columnOf(guess);
        cells[column] = [sign, { ...style, inverse: column === here }];
      }
    }
    return centred(cells.map(([sign, style]) => styled(sign, style)).join(''), width);
  }

  /** The number of moves that a column of the screen stands for. A guess there is what was meant. */
  movesAt(x: number): number {
    const { length, guesses } = this.#replay;
    const column = x - this.#left;
    const guess = guesses.find((each) => this.#columnOf(each) === column);
    return guess ?? Math.round((column * length) / (this.#columns - 1));
  }

  #columnOf(moves: number): number {
    return Math.round((moves * (this.#columns - 1)) / Math.max(1, this.#replay.length));
  }
}
