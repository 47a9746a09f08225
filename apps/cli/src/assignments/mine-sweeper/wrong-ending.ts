// Which rule is broken when a game ends that should go on, or goes on when it should end.
import type { Status } from '@tilegames/engine';
import type { Blame } from '@tilegames/grader';
import { TEXTS } from '../../exact/mine-sweeper.ts';
import { behaviour } from '../blame.ts';
import type { Reword } from '../wording.ts';
import { isCovered, type Screen } from './printed-board.ts';
import type { DueMove } from './right-game.ts';

const WON = /\b(w[io]n|winner|congrat\w*|victory)\b/i;
const LOST = /\b(los[et]|loser|boom|dead|died|hit|sorry)\b/i;

/** How the program says that the game stands after a move. Nothing if its output just stops. */
export function outcomeOf(
  { head, tiles, tail }: Screen,
  asks: boolean,
  due: Status,
  reword: Reword,
): Status | undefined {
  const words = head + tail;
  const said = (['won', 'lost'] as const).find((each) =>
    words.includes(reword(TEXTS[each]).trim()),
  );
  if (said ?? asks) return said ?? 'playing';
  if (LOST.test(words)) return 'lost';
  if (WON.test(words)) return 'won';
  // A result in words that we do not know is taken on trust, and blamed for its wording.
  if (!tiles || !(tiles.includes('*') || due !== 'playing')) return undefined;
  return due === 'playing' ? 'won' : due;
}

export function describeOutcome(due: Status, outcome: Status): string {
  if (outcome === 'playing')
    return `This move should end the game as ${due}, but the program goes on.`;
  return `The program ends the game as ${outcome}, but it should ${due === 'playing' ? 'go on' : `be ${due}`}.`;
}

/** The last board hides what the last move did. So an early end is put down to that move, if such moves go wrong elsewhere. */
export function blameOutcome(
  { action, target, truth, due: board }: DueMove,
  due: Status,
  outcome: Status,
): Blame {
  const moveErrs = action === 'reveal' ? ['flood-marks', 'flood', 'counts'] : ['marks'];
  if (due === 'lost') return behaviour('lose');
  if (outcome === 'lost') return behaviour('lose', ...moveErrs);
  if (outcome === 'playing') return behaviour('win');
  const couldFinish = truth.every((sign, at) => {
    const isDone = sign === '*' ? board[at] === '!' : !isCovered(board[at]);
    return isDone || (action === 'reveal' ? sign !== '*' : at === target);
  });
  return behaviour('win', ...(couldFinish ? moveErrs : []));
}
