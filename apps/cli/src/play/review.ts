import { reviewGame, rolesOf, type Verdict } from '@tilegames/engine/mines/solver';
import { reviewSentence, verdictSentence } from '../mines-solver/review-sentences.ts';
import type { MinesPlay } from './mines.ts';

export interface JudgedMove {
  readonly verdict: Verdict;
  readonly sentence: string;
  /** Marks the move, and what was safe instead, on the board as it was before it. */
  mark(): void;
}

/** What a solver makes of a recorded game. */
export interface Review {
  /** Each move that has a verdict, by the number of moves before it, in order. */
  readonly moves: ReadonlyMap<number, JudgedMove>;
  readonly sum: string;
  /** Puts the odds on the board as it is. */
  showOdds(): void;
}

export function reviewMines(play: MinesPlay): Review {
  const review = reviewGame(play.session.record());
  const moves = review.moves.map((move): [number, JudgedMove] => [
    move.at,
    {
      verdict: move.verdict,
      sentence: verdictSentence(move, play.name),
      mark: () => (play.roles = rolesOf(move)),
    },
  ]);
  return { moves: new Map(moves), sum: reviewSentence(review), showOdds: () => play.showOdds() };
}
