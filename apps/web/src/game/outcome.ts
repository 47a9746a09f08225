// What a game has come to: in words for the player, and as a result for storage and the page.
import type { Game, Session } from '@tilegames/engine';
import type { Dealer } from './storage/dealer.ts';
import type { Detail } from './events.ts';
import type { Progress } from './progress.ts';
import type { Translate } from './texts.ts';

/** How the game ended, if it has. */
export function outcomeOf({ status, timedOut }: Progress, text: Translate): string {
  return status === 'playing' ? '' : text(timedOut ? 'timedOut' : status);
}

/** Whether a game began from a given position, on which points, 3BV and a rank mean nothing. */
export function isGiven({ kind, game }: Session<Game>): boolean {
  return !!kind.isGiven?.(game);
}

/** The points and the time, if the game is won. */
export function pointsOf(session: Session<Game>, text: Translate): string {
  if (session.status !== 'won' || isGiven(session)) return '';
  const { score, ms } = session.score('', new Date());
  return text('result', { score, seconds: (ms / 1000).toFixed(1) });
}

/** Stores the score of a game that has just ended. */
export function keepResult<G extends Game>(
  session: Session<G>,
  player: string,
  dealer: Dealer<G>,
): Detail<'game-end'> {
  const { won, level, ms, score } = dealer.keep(session, player);
  const { unranked } = session;
  return { won, level, ms, score, ranked: unranked.length === 0, unranked };
}
