// From points to the mark that goes into the gradebook: (points + a person's marks) scaled to the
// total, less the share for late work, plus the adjustment.
import type { Marking } from '../model/course.ts';
import { tally, type Grade, type Mark } from '../model/results.ts';
import type { GivenMarks } from './marks-file.ts';

export interface Scheme extends Marking {
  /** What the assignment is worth in the course system, if a roster says. */
  readonly maximum?: number | undefined;
}

const round = (amount: number): number => Math.round(+(amount * 100).toFixed(6)) / 100;
const signed = (amount: number): string => `${amount < 0 ? '−' : '+'}${Math.abs(round(amount))}`;

/** The most that the marks add up to, before any scaling. */
function sumOf(maxScore: number, { manual }: Scheme): number {
  return +Object.values(manual)
    .reduce((sum, most) => sum + most, maxScore)
    .toFixed(6);
}

export function maximumOf(maxScore: number, scheme: Scheme): number {
  return scheme.maximum ?? scheme.total ?? sumOf(maxScore, scheme);
}

/** There is none where the points are all there is to say. */
export function finalMark(grade: Grade, given: GivenMarks, scheme: Scheme): Mark | undefined {
  const { score, maxScore } = tally(grade);
  const { late, adjust, comment = '' } = given;
  const outOf = maximumOf(maxScore, scheme);
  const steps: [string, string][] = [['Points', `${score} of ${maxScore}`]];
  let [mark, most] = [score, sumOf(maxScore, scheme)];
  let isComplete = true;
  for (const [name, worth] of Object.entries(scheme.manual)) {
    const amount = given.manual?.get(name);
    steps.push([name, amount === undefined ? 'not marked yet' : `${amount} of ${worth}`]);
    mark += amount ?? 0;
    isComplete &&= amount !== undefined;
  }
  if (!isComplete) return { steps, final: undefined, outOf, comment };

  const scaleTo = (total = most): void => {
    if (total === most) return;
    const scaled = most && (mark * total) / most;
    steps.push([`${round(mark)} of ${most}, scaled to ${total}`, String(round(scaled))]);
    [mark, most] = [scaled, total];
  };
  scaleTo(scheme.total ?? scheme.maximum);
  if (late && scheme.late) {
    steps.push([`Late, less ${round(scheme.late * 100)}%`, `−${round(mark * scheme.late)}`]);
    mark -= mark * scheme.late;
  }
  if (adjust) {
    steps.push(['Adjustment', signed(adjust)]);
    mark += adjust;
  }
  scaleTo(scheme.maximum);
  if (steps.length === 1) return comment ? { steps, final: score, outOf, comment } : undefined;
  return { steps, final: round(mark), outOf, comment };
}
