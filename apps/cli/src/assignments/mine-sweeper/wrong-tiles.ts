// Judges what a move did to the board. A flood is held to the numbers that the program itself shows,
// so that a wrong count is one mistake, and not a wrong flood as well.
import type { Action } from '@tilegames/engine/mines';
import { behaviour, type Blame } from '../blame.ts';
import { around, differences, isCount, isCovered, isMark, type Size } from './printed-board.ts';

/** A move, and its boards in the assignment's signs. */
export interface Move {
  readonly size: Size;
  readonly action: Action;
  readonly target: number;
  readonly before: readonly string[];
  /** The board that the move should give. */
  readonly due: readonly string[];
  /** The board with everything revealed. */
  readonly truth: readonly string[];
  /** The tiles whose mark has been removed. */
  readonly unmarked: ReadonlySet<number>;
}

export interface WrongTiles extends Blame {
  readonly indices: readonly number[];
  /** For each step that a flood failed to take, what sets that step apart from others. */
  readonly gaps?: readonly (readonly string[])[];
}

/** A flood that reveals too much may end a game too early. */
export const FLOODS_TOO_FAR = 'flood:too-far';

/** The rules that a move puts to the test, the most special first. `after` is the board that it gave. */
export function rulesAtWork(
  move: Move,
  after = move.due,
): ('marks' | 'counts' | 'flood' | 'flood-marks' | 'flood-unmarked')[] {
  const { size, action, target, before, truth, unmarked } = move;
  if (action !== 'reveal') return ['marks'];
  if (truth[target] !== '0') return ['counts'];
  const zeros = differences(before, after).filter((index) => after[index] === '0');
  const touched = [target, ...zeros.flatMap((zero) => around(zero, size))];
  return [
    ...(touched.some((index) => isMark(before[index])) ? (['flood-marks'] as const) : []),
    ...(touched.some((index) => unmarked.has(index) && before[index] === '#')
      ? (['flood-unmarked'] as const)
      : []),
    'flood',
  ];
}

export function wrongTiles(move: Move, after: readonly string[]): WrongTiles[] {
  const { action, target, before, due, truth } = move;
  const wrong = differences(due, after);
  if (wrong.length === 0) return [];
  const miscounts = wrong.filter(
    (index) => !isCovered(after[index]) && truth[index] !== '*' && after[index] !== truth[index],
  );
  const found: WrongTiles[] = [{ ...behaviour('counts'), indices: miscounts }];

  if (action !== 'reveal') {
    const indices = wrong.filter((index) => isCovered(due[index]) || isCovered(after[index]));
    found.push({
      ...behaviour('marks'),
      shows: [`marks:${before[target]!}${due[target]!}`],
      indices,
    });
  } else if (isCovered(after[target])) {
    const rule = isMark(after[target]) ? 'menu' : rulesAtWork(move).at(-1)!;
    found.push({
      ...behaviour(rule, 'reveal:nothing'),
      ...(rule === 'counts' && { shows: ['reveal:nothing'], yieldsTo: [] }),
      indices: [target],
    });
  } else {
    const lostMarks = wrong.filter((index) => isMark(before[index]));
    const covered = wrong.filter(
      (index) =>
        isCovered(after[index]) && after[index] !== before[index] && !isMark(before[index]),
    );
    found.push(
      { ...behaviour('flood-marks'), shows: [FLOODS_TOO_FAR], indices: lostMarks },
      { ...behaviour(rulesAtWork(move).at(-1)!), indices: covered },
      ...tooFar(move, after),
      ...tooShort(move, after),
    );
  }
  return found.filter(({ indices }) => indices.length > 0);
}

/** Concealed tiles that were revealed, although no 0 of this flood leads to them. */
function tooFar(
  { size, target, before, truth, unmarked }: Move,
  after: readonly string[],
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
  const shows = [FLOODS_TOO_FAR];
  return [
    { ...behaviour('flood'), shows, indices: extra.filter((index) => !pastMarks.has(index)) },
    { ...behaviour('flood-marks'), shows, indices: extra.filter((index) => pastMarks.has(index)) },
  ];
}

/** Tiles that are still concealed beside a 0 that this move revealed. */
function tooShort(move: Move, after: readonly string[]): WrongTiles[] {
  const { size, before, truth, unmarked } = move;
  const zeros = differences(before, after).filter(
    (index) => before[index] === '#' && after[index] === '0' && truth[index] === '0',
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
  const [special] = rulesAtWork(move, after);
  const others = [...missed].filter((index) => !wasMarked(index));
  return [
    { ...behaviour('flood-unmarked'), ...gapsOf([...missed].filter(wasMarked)) },
    // A flood that gives up at a mark also leaves out tiles that have nothing to do with it.
    special === 'flood'
      ? { ...behaviour('flood'), shows: ['flood:too-short'], ...gapsOf(others) }
      : { ...behaviour(special!, 'flood:too-short'), indices: others },
  ];
}

/** Whatever a mistake in a flood could depend on, for its step from one tile to the next. */
function traitsOf(
  { size: { rows, cols }, target, truth }: Move,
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
 * If the plain flood leaves out, say, every diagonal, then a once-marked tile that it misses on a
 * diagonal is no second mistake. This tells such findings by what all the plain gaps have in common.
 */
export function explainedByPlainFlood(
  all: readonly Pick<WrongTiles, 'rule' | 'gaps'>[],
): (finding: Pick<WrongTiles, 'rule' | 'gaps'>) => boolean {
  const plain = all.flatMap(({ rule, gaps = [] }) => (rule === 'flood' ? gaps : []));
  const common = plain[0]?.filter((trait) => plain.every((gap) => gap.includes(trait)));
  return ({ rule, gaps }) =>
    rule === 'flood-unmarked' &&
    gaps !== undefined &&
    common !== undefined &&
    (common.length === 0 || gaps.every((gap) => common.some((trait) => gap.includes(trait))));
}

/** Points at the tiles that differ. */
export function describeTiles(
  indices: readonly number[],
  due: readonly string[],
  shown: readonly string[],
  { cols }: Size,
): string {
  const first = Math.min(...indices);
  const others = indices.length - 1;
  return (
    `Row ${Math.floor(first / cols)}, column ${first % cols} shows ${shown[first]!} ` +
    `and should show ${due[first]!}` +
    (others ? `, and ${others} more ${others > 1 ? 'tiles differ' : 'tile differs'}.` : '.')
  );
}

/** What is wrong with the last board, on which everything should be revealed. */
export function wrongLastBoard(truth: readonly string[], shown: readonly string[]): WrongTiles[] {
  const indices = differences(truth, shown);
  const miscounts = indices.every((index) => isCount(truth[index]) && isCount(shown[index]));
  return indices.length > 0 ? [{ ...behaviour(miscounts ? 'counts' : 'ending'), indices }] : [];
}
