// A hard game, in which only the guesses are moves: logic plays the rest.
import { LEVELS, placeMines, type Layout, type Position } from '@tilegames/engine/mines';
import { Budget, chooseGuess, lookAhead, REVEALED, SAFE, study, Trial } from './solver.ts';

export type Look = typeof lookAhead;

export interface Guess {
  readonly index: number;
  /** Its chance of being safe. */
  readonly safety: number;
}

/** About the chance of winning after a guess that was safe. */
export const TYPICAL_CHANCE = 0.58;
/** The first click, as in `mines autoplay`. */
const CORNER = 0;

export class Game {
  readonly #layout: Layout;
  /** Different guesses often lead to the same position, which is then played out only once. */
  readonly #chances = new Map<string, number>();

  constructor(seed: number) {
    this.#layout = placeMines({ ...LEVELS.hard, firstClick: 'safe', seed }, CORNER);
  }

  /** Whether the solver wins, if it looks ahead with `look`. */
  isWon(look: (guessed: readonly number[]) => Look): boolean {
    const guessed: number[] = [];
    for (let position; (position = this.#stuckAfter(guessed));) {
      const { index } = guessIn(position, look(guessed));
      if (this.#layout.tile(index) === 'mine') return false;
      guessed.push(index);
    }
    return true;
  }

  /**
   * An estimate of the chance of winning by one more guess, from playing the game out. Each guess's
   * luck is taken off. That has a mean of 0, so it only lessens the noise.
   */
  chanceBy({ index, safety }: Guess, guessed: readonly number[]): number {
    const isSafe = this.#layout.tile(index) !== 'mine';
    const luck = (Number(isSafe) - safety) * TYPICAL_CHANCE;
    return (isSafe ? this.#chanceAfter([...guessed, index]) : 0) - luck;
  }

  #chanceAfter(guessed: readonly number[]): number {
    const position = this.#stuckAfter(guessed);
    if (!position) return 1;
    const key = Buffer.from(position.tiles as Int8Array).toString('latin1');
    const chance = this.#chances.get(key) ?? this.chanceBy(guessIn(position, lookAhead), guessed);
    this.#chances.set(key, chance);
    return chance;
  }

  /** The position in which logic gets stuck after some safe guesses, or nothing if it wins. */
  #stuckAfter(guessed: readonly number[]): Position | undefined {
    const layout = this.#layout;
    const trial = new Trial(layout, layout.mines, CORNER, new Budget(Infinity));
    const { knowledge } = trial;
    for (const index of guessed) knowledge.decide(knowledge.cellOf(index), SAFE);
    if (trial.play()) return undefined;
    const tiles = new Int8Array(layout.rows * layout.cols).fill(-1);
    for (const cell of knowledge.cellsThatAre(REVEALED))
      tiles[knowledge.indexOf(cell)] = Number(layout.tile(knowledge.indexOf(cell)));
    return { ...LEVELS.hard, tiles };
  }
}

function guessIn(position: Position, look: Look): Guess {
  const budget = Budget.of({});
  const studied = study(position, budget);
  const index = studied.safe[0] ?? chooseGuess(studied, budget, look)!.index;
  return { index, safety: 1 - studied.probabilities[index]! };
}
