// Judges a flood. It is held to the numbers that the program itself shows, so that a wrong count is
// one mistake, and not a wrong flood as well.
import type { RuleName } from '@tilegames/conformance';
import type { Blame, Finding } from '@tilegames/grader';
import { behaviour } from '../blame.ts';
import { around, differences, isCount, isCovered, isMark, type Signs } from './printed-board.ts';
import type { DueMove } from './right-game.ts';

export interface WrongTiles extends Blame {
  readonly indices: readonly number[];
  /** For each step that a flood failed to take, what sets that step apart from others. */
  readonly gaps?: readonly (readonly string[])[];
}

export type MinesFinding = Finding & Pick<WrongTiles, 'gaps'>;

/** The rules that a move puts to the test, the most special first. `after` is the board that it gave. */
export function rulesAtWork(move: DueMove, after = move.due): RuleName[] {
  const { size, action, target, before, truth, unmarked } = move;
  if (action !== 'reveal') return ['marks'];
  if (truth[target] !== '0') return ['counts'];
  const zeros = differences(before, after).filter(
    (index) => truth[index] === '0' && !isCovered(after[index]),
  );
  const touched = [target, ...zeros.flatMap((zero) => around(zero, size))];
  return [
    ...(touched.some((index) => isMark(before[index])) ? (['flood-marks'] as const) : []),
    ...(touched.some((index) => unmarked.has(index) && before[index] === '#')
      ? (['flood-unmarked'] as const)
      : []),
    'flood',
  ];
}

/** Concealed tiles that were revealed, although no 0 of this flood leads to them. */
export function tooFar(
  { size, target, before, truth, unmarked }: DueMove,
  after: Signs,
): WrongTiles[] {
  const opened = new Set(
    differences(before, after).filter(
      (index) => isCovered(before[index]) && !isCovered(after[index]),
    ),
  );
  const isZero = (index: number): boolean => after[index] === '0' || truth[index] === '0';
  const reach = (starts: readonly number[], passes: (index: number) => boolean): Set<number> => {
    const reached = new Set(starts);
    for (const index of reached) {
      if (isZero(index) && passes(index)) for (const next of around(index, size)) reached.add(next);
    }
    return reached;
  };
  const rightly = reach([target], (index) => opened.has(index));
  const extra = [...opened].filter((index) => before[index] === '#' && !rightly.has(index));
  // A mark stops a flood, and it stays stopped there even once the mark is gone.
  const stoppedAt = [...unmarked].filter((index) =>
    around(index, size).some((each) => before[each] === '0'),
  );
  const pastMarks = reach(
    [target, ...stoppedAt],
    (index) => opened.has(index) || before[index] !== '#',
  );
  return [
    { ...behaviour('flood'), indices: extra.filter((index) => !pastMarks.has(index)) },
    { ...behaviour('flood-marks'), indices: extra.filter((index) => pastMarks.has(index)) },
  ];
}

/** Tiles that are still concealed beside a 0 that this move revealed. */
export function tooShort(move: DueMove, after: Signs): WrongTiles[] {
  const { size, before, truth, unmarked } = move;
  const zeros = differences(before, after).filter(
    (index) => before[index] === '#' && truth[index] === '0' && /[^1-8#!?*]/.test(after[index]!),
  );
  const missed = new Set(
    zeros
      .flatMap((zero) => around(zero, size))
      .filter((index) => before[index] === '#' && after[index] === '#'),
  );
  const sourcesOf = (index: number): number[] =>
    around(index, size).filter((each) => zeros.includes(each));
  const gapsOf = (indices: readonly number[]): Pick<WrongTiles, 'indices' | 'gaps'> => ({
    indices,
    gaps: indices.flatMap((index) =>
      sourcesOf(index).map((source) => traitsOf(move, source, index)),
    ),
  });
  const wasMarked = (index: number): boolean =>
    unmarked.has(index) || sourcesOf(index).every((each) => unmarked.has(each));
  const miscounts = after.some((sign, index) => isCount(sign) && sign !== truth[index]);
  const [special] = rulesAtWork(move, after);
  const others = [...missed].filter((index) => !wasMarked(index));
  return [
    {
      ...behaviour('flood-unmarked', ...(special === 'flood-marks' ? [special] : [])),
      ...gapsOf([...missed].filter(wasMarked)),
    },
    // A flood that gives up at a mark also leaves out tiles that have nothing to do with it.
    {
      ...behaviour(special!, ...(special !== 'flood' && miscounts ? ['counts'] : [])),
      ...gapsOf(others),
    },
  ];
}

/** Whatever a mistake in a flood could depend on, for its step from one tile to the next. */
function traitsOf(
  { size: { rows, cols }, target, truth }: DueMove,
  from: number,
  to: number,
): string[] {
  const [row, col] = [Math.floor(to / cols), to % cols];
  const [up, right] = [row - Math.floor(from / cols), col - (from % cols)];
  const edges = {
    bottom: row === 0,
    top: row === rows - 1,
    left: col === 0,
    right: col === cols - 1,
  };
  return [
    `${up} up`,
    `${right} right`,
    up && right ? 'diagonal' : 'straight',
    from === target ? 'first step' : 'later step',
    truth[to] === '0' ? 'to a zero' : 'to a number',
    ...Object.entries(edges).flatMap(([edge, isAt]) => (isAt ? [`${edge} edge`] : [])),
  ];
}

/**
 * If the plain flood leaves out, say, every diagonal, then a tile that it misses on a diagonal
 * beside a mark is no second mistake. This tells such findings by what all the plain gaps have in common.
 */
export function explainedByPlainFlood(
  all: readonly MinesFinding[],
): (finding: MinesFinding) => boolean {
  const plain = all.flatMap(({ rule, gaps = [] }) => (rule === 'flood' ? gaps : []));
  const common = plain[0]?.filter((trait) => plain.every((gap) => gap.includes(trait)));
  return ({ rule, gaps }) =>
    rule !== 'flood' &&
    gaps !== undefined &&
    common !== undefined &&
    (common.length === 0 || gaps.every((gap) => common.some((trait) => gap.includes(trait))));
}
