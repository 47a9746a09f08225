// Which rule a wrong step breaks.
import type { RuleName } from '@tilegames/conformance';
import type { Finding } from '@tilegames/grader';
import { behaviour } from '../blame.ts';
import { differences, isCount, isMark, isMiscount, touch, type PrintedBoard } from './board.ts';
import type { Expected, Step } from './steps.ts';

export type Blame = Pick<Finding, 'rule' | 'cause' | 'yieldsTo'>;

/** A program that takes the column for the row seems to break most other rules too. */
export const SWAPPED = 'prompt:swapped';
/** So does one that prints its rows under the wrong labels. */
export const UPSIDE_DOWN = 'board:upside-down';
const FLOOD_RULES = ['counts', 'flood', 'flood-marks', 'flood-unmarked'] as const;

export function blame(rule: RuleName, ...yieldsTo: string[]): Blame {
  return { ...behaviour(rule), yieldsTo: [SWAPPED, UPSIDE_DOWN, ...yieldsTo] };
}

const targetOf = ({ cols }: Expected, { row, col }: Step): number => row * cols + col;

function floods(game: Expected, step: Step): boolean {
  return step.event === 'reveal' && game.truth?.tiles[targetOf(game, step)] === '0';
}

/** The rule at work in a step, which is to blame when the program does something else entirely. */
export function blameStep(game: Expected, step: Step): Blame {
  switch (step.event) {
    case 'usage':
    case 'off-board':
    case 'cancel':
      return blame(step.event);
    case 'start':
      return blame('board');
    case 'revealed':
      return blame('already-revealed');
    case 'tile':
      return blame('menu');
    case 'mark':
    case 'reveal':
      if (floods(game, step)) {
        return step.before?.tiles.some(isMark) ? blame('flood-marks', 'flood') : blame('flood');
      }
      if (!step.reply.asks) return blame('ending', 'counts', 'marks');
      return blame(step.event === 'mark' ? 'marks' : 'counts');
  }
}

/** The program takes a tile with a menu for one without. */
export function blameRefusal(saysRevealed: boolean): Blame {
  return blame(saysRevealed ? 'already-revealed' : 'off-board');
}

/**
 * The game ends when it should not, or the other way round. That may be the doing of the move:
 * the board that would show it is not printed when a game ends.
 */
export function blameOutcome(
  game: Expected,
  step: Step,
  rule: 'win' | 'lose',
  actual: PrintedBoard | undefined,
): Blame {
  const truth = game.truth?.tiles ?? [];
  const minesMarked = (board?: PrintedBoard): boolean =>
    truth.every((tile, index) => tile !== '*' || board?.tiles[index] === '!');
  const suspects = step.event === 'mark' ? ['marks'] : FLOOD_RULES;
  if (rule === 'lose') return blame(rule, ...(floods(game, step) ? suspects : []));
  if (step.reply.asks) {
    // Revealing too much wins early only once the mines are marked.
    return blame(rule, ...(step.event === 'mark' || minesMarked(step.after) ? suspects : []));
  }
  const cleared = truth.every((tile, index) => tile === '*' || isCount(actual?.tiles[index]));
  return blame(rule, ...(cleared && minesMarked(actual) ? [] : suspects));
}

export function blameTiles(
  game: Expected,
  step: Step,
  expected: PrintedBoard,
  actual: PrintedBoard,
): Blame {
  const wrong = differences(expected, actual);
  if (step.event === 'start') return blame('board');
  if (wrong.some((index) => isMiscount(expected, actual, index))) {
    const moved = wrong.some((index) => actual.tiles[index] === '*') && !step.reply.asks;
    return moved ? blame('ending', 'placement', 'placement-retry') : blame('counts');
  }
  if (!step.reply.asks) return blame('ending', 'board');

  const target = targetOf(game, step);
  if (wrong.includes(target)) {
    const untouched = actual.tiles[target] === step.before?.tiles[target];
    const mirrored = step.col < game.rows && step.row < game.cols && step.row !== step.col;
    const mirror = step.col * game.cols + step.row;
    if (untouched && mirrored && actual.tiles[mirror] !== step.before?.tiles[mirror]) {
      return { rule: 'prompt', cause: SWAPPED };
    }
    if (step.event === 'reveal') return blame(isMark(actual.tiles[target]) ? 'menu' : 'counts');
  }
  if (step.event === 'mark') return blame('marks');
  return blameFlood(game, step, expected, actual);
}

function blameFlood(
  game: Expected,
  step: Step,
  expected: PrintedBoard,
  actual: PrintedBoard,
): Blame {
  const wrong = differences(expected, actual);
  if (wrong.some((index) => isMark(expected.tiles[index]))) return blame('flood-marks');
  if (!floods(game, step)) return blame('flood', 'flood-marks');

  const earlier = game.steps.slice(0, game.steps.indexOf(step));
  const wasMarked = (index: number): boolean =>
    earlier.some(({ after }) => isMark(after?.tiles[index]));
  const missed = wrong.filter((index) => isCount(expected.tiles[index]));
  // The tiles at which the flood stopped. Those beyond them were only missed as a result.
  const zeros = differences(step.before!, actual).filter((index) => actual.tiles[index] === '0');
  const edge = missed.filter((index) => zeros.some((zero) => touch(actual, zero, index)));
  if (edge.length > 0 && edge.every(wasMarked)) return blame('flood-unmarked', 'flood');
  const marksMatter = expected.tiles.some(isMark) || (!missed.length && wrong.some(wasMarked));
  return marksMatter ? blame('flood-marks', 'flood') : blame('flood');
}
