// From one program and its cases to a grade: run, compare, blame, shrink and score.
// `model/finding.ts` has the words for what passes between those steps.
import type { Assignment, Attempt, Case, Compare, Runs } from '../model/assignment.ts';
import type { MatchOptions } from '../model/options.ts';
import type { Grade, Obstacle } from '../model/results.ts';
import { attemptAll, isAttempt, observeAll, trimmed, type AttemptOrVerdict } from './attempts.ts';
import { blameAmong } from './blame.ts';
import { compareAmong } from './compare.ts';
import { matchOf } from './match.ts';
import { score } from './score.ts';
import { shortcutsPast, shrink, worthShrinking } from './shrink.ts';
import { judge, notRun, type Verdict } from './verdict.ts';

/** Holds one program to the cases. `onCase` is called as each of them ends. */
export async function gradeProgram(
  suite: readonly Case[],
  runs: Runs,
  options: MatchOptions,
  onCase?: () => void,
): Promise<Grade> {
  const match = matchOf(options);
  let cases = suite;
  for (const assignment of new Set(suite.map((each) => each.assignment)))
    cases = (await assignment?.adapt?.(cases, runs)) ?? cases;
  const outcomes = await attemptAll(cases, runs, match, { onCase });
  const attempts = outcomes.filter(isAttempt);

  const compares = new Map<Assignment | undefined, Compare>();
  const compare: Compare = (each, how) => compares.get(each.case.assignment)!(each, how);
  const followUps: Attempt[] = [];
  for (const assignment of new Set(cases.map((each) => each.assignment))) {
    const own = attempts.filter((each) => each.case.assignment === assignment);
    const passed = outcomes
      .filter((each) => !isAttempt(each) && each.case.assignment === assignment)
      .map((each) => each.case);
    const diagnosis = await assignment?.diagnose?.({
      attempts: own,
      match,
      attempt: (more) => runs.run(more, trimmed),
      observe: (more) => observeAll(more, runs),
    });
    compares.set(assignment, diagnosis?.compare ?? compareAmong(passed, own, match));
    followUps.push(...(diagnosis?.followUps ?? []));
  }

  const verdictOf = (each: AttemptOrVerdict): Verdict =>
    isAttempt(each) ? judge(each, compare, match) : each;
  const found = [...outcomes, ...followUps].map(verdictOf);
  found.push(...(await attemptAll(await shortcutsPast(found), runs, match)).map(verdictOf));
  const blame = blameAmong(found);
  const withBlame = (verdict: Verdict): Verdict => ({
    ...verdict,
    findings: blame(verdict.findings),
  });
  const verdicts = found.map(withBlame);

  const judgeAnew = async (testCase: Case, toShow = false): Promise<Verdict> =>
    withBlame(verdictOf((await attemptAll([testCase], runs, match, { toShow }))[0]!));
  for (const [cause, failed] of worthShrinking(verdicts))
    verdicts.push(await shrink(failed, cause, judgeAnew));
  return score(verdicts.slice(0, cases.length), verdicts.slice(cases.length));
}

/** The grade of a program that could not be run at all. */
export function ungraded(cases: readonly Case[], obstacle: Obstacle): Grade {
  return score(cases.map(notRun), [], obstacle);
}
