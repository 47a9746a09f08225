// From one program and its cases to a grade.
import { outputOf } from '@tilegames/transcript';
import type { Assignment, Attempt, Case, Compare, Runs } from '../model/assignment.ts';
import type { Match } from '../model/finding.ts';
import type { Grade, Obstacle } from '../model/results.ts';
import { score } from './score.ts';
import { shrink } from './shrink.ts';
import { compareOutput } from './text.ts';
import { judge, notRun, type Verdict } from './verdict.ts';

const SPARE_OUTPUT = 32 * 1024;

/** Holds one program to the cases. `onCase` is called as each of them ends. */
export async function gradeProgram(
  cases: readonly Case[],
  runs: Runs,
  match: Match,
  onCase?: () => void,
): Promise<Grade> {
  const attempt = (more: readonly Case[]): Promise<Attempt[]> => runs.run(more, trimmed);

  // A run that no diagnosis will ask for is judged at once, so that its output need not be kept.
  const outcomes = await runs.run(cases, (each) => {
    onCase?.();
    return each.case.assignment?.diagnose ? trimmed(each) : judge(each, compareOutput, match);
  });

  const compares = new Map<Assignment | undefined, Compare>();
  const compare: Compare = (each, how) =>
    (compares.get(each.case.assignment) ?? compareOutput)(each, how);
  const followUps: Verdict[] = [];
  for (const assignment of new Set(cases.map((each) => each.assignment))) {
    const attempts = outcomes.flatMap((each) =>
      'run' in each && each.case.assignment === assignment ? [each] : [],
    );
    const diagnosis = await assignment?.diagnose?.({ attempts, match, attempt });
    if (!diagnosis) continue;
    compares.set(assignment, diagnosis.compare);
    followUps.push(...diagnosis.followUps.map((each) => judge(each, compare, match)));
  }
  const verdicts = outcomes.map((each) => ('run' in each ? judge(each, compare, match) : each));

  const judgeAnew = async (testCase: Case): Promise<Verdict> => {
    const [made] = await attempt([testCase]);
    return made ? judge(made, compare, match) : notRun(testCase);
  };
  for (const failure of score(verdicts, followUps).failures) {
    const shrunk = await shrink(failure, judgeAnew);
    if (shrunk) followUps.push(shrunk);
  }

  return score(verdicts, followUps);
}

/** A program that loops at the end of its input prints a megabyte, of which only the start matters. */
function trimmed({ case: testCase, run }: Attempt): Attempt {
  if (run.end === 'exit') return { case: testCase, run };
  const limit = SPARE_OUTPUT + 8 * outputOf(testCase).length;
  const files = new Map([...run.files].map(([name, text]) => [name, text.slice(0, limit)]));
  // A copy, since a slice of a string keeps the whole of it alive.
  const kept = structuredClone({ stdout: run.stdout.slice(0, limit), files });
  return { case: testCase, run: { ...run, ...kept } };
}

/** The grade of a program that could not be run at all. */
export function ungraded(cases: readonly Case[], obstacle: Obstacle): Grade {
  return score(cases.map(notRun), [], obstacle);
}
