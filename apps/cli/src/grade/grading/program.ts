import type { Case } from '../case.ts';
import { notRun, type Verdict } from '../judging/verdict.ts';
import type { Runner } from '../running/run.ts';
import { Examiner, type Terms } from './examiner.ts';
import { casesForHabit, explainHabit, explainPlacement, findHabit } from './habit.ts';
import type { Grade, Obstacle } from './result.ts';
import { seedNotes } from './seed.ts';
import { shrink } from './shrink.ts';
import { summarise } from './summarise.ts';

/** Holds one program to the cases. `onCase` is called as each of them ends. */
export async function gradeProgram(
  cases: readonly Case[],
  runner: Runner,
  terms: Terms,
  onCase?: () => void,
): Promise<Grade> {
  const examiner = new Examiner(runner, terms);
  const started = Date.now();
  let verdicts = await examiner.examineAll(cases, onCase);

  const habit = findHabit(verdicts);
  const notes = habit ? [] : seedNotes(verdicts, started);
  const explain = (verdict: Verdict): Verdict => {
    if (habit) return explainHabit(verdict, habit);
    return notes.length > 0 ? explainPlacement(verdict, notes) : verdict;
  };
  const extra = habit ? await examiner.examineAll(casesForHabit(verdicts, habit)) : [];
  verdicts = verdicts.map(explain);

  const skipped = verdicts.filter(({ status }) => status === 'not-run').length;
  const summary = `The program hung again and again, so ${skipped} of the cases were not run.`;
  const obstacle: Obstacle | undefined = skipped ? { kind: 'hang', summary } : undefined;

  for (const failure of summarise(verdicts, extra).failures) {
    const shrunk = await shrink(failure, examiner);
    if (shrunk) extra.push(explain(shrunk));
  }
  return summarise(verdicts, extra, obstacle);
}

/** The grade of a program that could not be run at all. */
export function ungraded(cases: readonly Case[], obstacle: Obstacle): Grade {
  return summarise(cases.map(notRun), [], obstacle);
}
