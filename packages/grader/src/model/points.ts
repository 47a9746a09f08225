// What a suite gives points for. It depends on the cases alone, so it is the same for every program.
import type { Case } from './assignment.ts';

/** The one point that random cases share, if nothing ties them to rules. */
export const RANDOM_CASES = 'random';

/** The rules that a case puts to the test. */
export function rulesOf({ rule, turnRules = [] }: Case): string[] {
  return [...new Set([...(rule ? [rule] : []), ...turnRules.flat()])];
}

/** The names of the points that a case bears on: its rules, or else a point of its own. */
export function pointsOf(testCase: Case): string[] {
  const rules = rulesOf(testCase);
  if (rules.length > 0) return rules;
  return [testCase.playthrough ? RANDOM_CASES : testCase.name];
}

/** The rules of the cases' assignments that none of them tests. They earn nothing and cost nothing. */
export function unreachedRules(cases: readonly Case[]): string[] {
  const reached = new Set(cases.flatMap(rulesOf));
  return [...new Set(cases.map(({ assignment }) => assignment))]
    .flatMap((assignment) => Object.keys(assignment?.rules ?? {}))
    .filter((rule) => !reached.has(rule));
}
