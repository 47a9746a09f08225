// The end of a game, in words.
import type { Game, Session, Unranked } from '@tilegames/engine';
import type { Standing } from '../store/keeper.ts';

const REASONS: Readonly<Record<Unranked, string>> = {
  seed: 'a chosen board',
  restart: 'a restart',
  undo: 'an undo',
  hint: 'a hint',
  lost: 'a loss',
  'no-mines': 'a board with no mines',
  'no-moves': 'a win with no move',
};

/** What only one game has to say of its end. */
export interface OwnEnding {
  /** What to say if a move has lost the game. */
  readonly lossHeadline?: string;
  /** The figures that follow the time and the score, such as `3BV 12`. */
  readonly figures: readonly string[];
  /** Sentences for a line of their own. */
  readonly details?: readonly string[];
}

/** A result, such as `65.3 s`. */
export function exactTime(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export function endingOf(session: Session<Game>, own: OwnEnding, standing: Standing = {}): string {
  const { lossHeadline = 'You lost.', figures, details = [] } = own;
  const { won, ms, score } = session.score('', new Date());
  const headline = won ? 'You won!' : session.timedOut ? 'Time is up.' : lossHeadline;
  const counted = [`Time ${exactTime(ms)}`, `score ${score}`, ...figures].join(', ');
  return [
    [headline, `${counted}.`, rankOf(session, standing)],
    [bestOf(standing), ...details],
  ]
    .map((sentences) => sentences.filter(Boolean).join(' '))
    .filter(Boolean)
    .join('\n');
}

function rankOf({ unranked }: Session<Game>, { rank, isRepeat, isUnkept }: Standing): string {
  if (isRepeat) return 'Not counted: this game has ended before.';
  if (isUnkept) return 'Not counted: its score could not be stored.';
  if (rank) return `Rank ${rank.place} of ${rank.of}.`;
  const reasons = unranked.map((reason) => REASONS[reason]).join(', ');
  return reasons && `Not ranked: ${reasons}.`;
}

function bestOf({ rank, bestMs }: Standing): string {
  if (bestMs === undefined) return '';
  const best = exactTime(bestMs);
  return rank?.place === 1 ? `A new best time! The last was ${best}.` : `The best time is ${best}.`;
}
