// Which rule is broken when a game ends that should go on, goes on when it should end, or just stops.
import type { Status } from '@tilegames/engine';
import { behaviour, type Blame } from '../blame.ts';
import { isCovered } from './printed-board.ts';
import type { DueMove } from './right-game.ts';
import type { Turn } from './turns.ts';
import { FLOODS_TOO_FAR, rulesAtWork } from './wrong-flood.ts';
import { wrongMark } from './wrong-tiles.ts';

const WON = /\b(w[io]n|winner|congrat\w*|victory)\b/i;
const LOST = /\b(los[et]|loser|boom|dead|died|hit|sorry)\b/i;

/** How the program says that the game stands after a move. Nothing if its output just stops. */
export function outcomeOf(turn: Turn, due: Status, wonText: string): Status | undefined {
  const result = turn.parts.get('result');
  if (result !== undefined) return result.includes(wonText) ? 'won' : 'lost';
  if (!turn.last) return 'playing';
  const words = turn.parts.get('other') ?? '';
  if (LOST.test(words)) return 'lost';
  if (WON.test(words)) return 'won';
  // A result in words that we do not know is taken on trust, and blamed for its wording.
  const isOver =
    turn.tiles?.includes('*') === true || (due !== 'playing' && turn.tiles !== undefined);
  if (!isOver) return undefined;
  return due === 'playing' ? 'won' : due;
}

export function describeOutcome(due: Status, outcome: Status): string {
  if (outcome === 'playing')
    return `This move should end the game as ${due}, but the program goes on.`;
  return `The program ends the game as ${outcome}, but it should ${due === 'playing' ? 'go on' : `be ${due}`}.`;
}

/**
 * The last board hides what the last move did. So a game that ends too early is blamed on that move,
 * if moves of its kind are seen to go wrong elsewhere in a way that would explain it.
 */
export function blameOutcome(move: DueMove, due: Status, outcome: Status): Blame {
  const { action, target, truth } = move;
  const moveErrs = action === 'reveal' ? [FLOODS_TOO_FAR, 'counts'] : [wrongMark(move)];
  if (due === 'lost') return behaviour('lose');
  if (outcome === 'lost') return behaviour('lose', ...moveErrs);
  if (outcome === 'playing') return behaviour('win');

  const unfinished = truth.flatMap((sign, index) =>
    (sign === '*' ? move.due[index] !== '!' : isCovered(move.due[index])) ? [index] : [],
  );
  const couldFinish =
    action === 'reveal'
      ? unfinished.every((index) => truth[index] !== '*')
      : unfinished.every((index) => index === target);
  return behaviour('win', ...(couldFinish ? moveErrs : []));
}

/** A move that stops the program is blamed on its most special rule, unless a plainer one stops it too. */
export function blameStop(move: DueMove, due: Status): Blame {
  const rules =
    move.truth[move.target] === '*' && move.action === 'reveal' ? [] : rulesAtWork(move);
  const [rule, ...plainer] = due === 'playing' ? rules : (['ending', ...rules] as const);
  const suspects = rule === 'counts' || rule === 'marks' ? [] : [...plainer, 'counts'];
  return {
    ...behaviour(rule!, ...suspects.map((each) => `stops:${each}`)),
    shows: [`stops:${rule!}`],
  };
}
