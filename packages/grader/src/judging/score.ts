// From a verdict for each case to one failure for each cause, and a score by rule.
import { inputOf, outputOf } from '@tilegames/transcript';
import type { Case } from '../model/assignment.ts';
import { PENALTIES, type Finding, type Penalty } from '../model/finding.ts';
import { groupBy } from '../model/groups.ts';
import { MATCHES } from '../model/options.ts';
import { pointsOf, RANDOM_CASES, rulesOf } from '../model/points.ts';
import type { CaseResult, Failure, Grade, Obstacle, RuleResult } from '../model/results.ts';
import type { Verdict } from './verdict.ts';

/** A case with no more lines of input than this is short enough to read. */
const SHORT = 10;

/** A finding, with the verdict that it is part of. */
type Found = readonly [Finding, Verdict];

/** `followUps` are runs beyond the suite's own. They count for the rules, but not as cases. */
export function score(
  verdicts: readonly Verdict[],
  followUps: readonly Verdict[] = [],
  obstacle?: Obstacle,
): Grade {
  const all = [...verdicts, ...followUps];
  const failures = new Map([...byCause(all)].map(([cause, found]) => [cause, failureOf(found)]));
  const cases = verdicts.map(({ case: testCase, status, seconds, findings }): CaseResult => {
    const { name, rule } = testCase;
    // A reworded prompt is in every case, but fails only the one that the report shows as its example.
    const first =
      findings.find(({ penalty }) => penalty !== 'prompt') ??
      findings.find(({ cause }) => failures.get(cause)!.example.name === name);
    if (!first)
      return {
        name,
        status: findings.length ? 'passed' : status,
        rule,
        failure: undefined,
        seconds,
      };
    const failure = failures.get(first.cause)!;
    return { name, status, rule: first.rule ?? failure.rule ?? rule, failure, seconds };
  });
  const scored = scoreRules(verdicts, all, failures);
  return { cases, ...scored, failures: [...failures.values()], obstacle };
}

export function byCause(verdicts: readonly Verdict[]): Map<string, Found[]> {
  const found = verdicts.flatMap((verdict) =>
    verdict.findings.map((each): Found => [each, verdict]),
  );
  return groupBy(found, ([{ cause }]) => cause);
}

/** The best example is one that students may see, that shows the cause itself, and that is short. */
export function bestOf(found: readonly Found[]): Found {
  const drawbacks = ([finding, { case: testCase }]: Found): number[] => {
    const input = inputOf(testCase);
    const isMadeForIt = testCase.rule === finding.rule && !testCase.playthrough;
    return [
      Number(testCase.hidden ?? false),
      Number(finding.indirect ?? false),
      Number(testCase.varies ?? false),
      Number(!isMadeForIt || input.split('\n', SHORT + 2).length > SHORT + 1),
      100 * input.length + outputOf(testCase).length,
    ];
  };
  return found
    .map((each) => ({ each, drawbacks: drawbacks(each) }))
    .reduce((best, next) => {
      const at = next.drawbacks.findIndex((drawback, n) => drawback !== best.drawbacks[n]);
      return at >= 0 && next.drawbacks[at]! < best.drawbacks[at]! ? next : best;
    }).each;
}

/** What a finding is charged as, if it has no rule and its case has no one point to lose for it. */
function penaltyOf({ rule, penalty }: Finding, testCase: Case): Penalty | undefined {
  if (rule) return undefined;
  const { assignment, turnRules = [] } = testCase;
  const isByTurn = assignment?.diagnose !== undefined || turnRules.some(({ length }) => length);
  return isByTurn || penalty === 'prompt' ? (penalty ?? 'output') : undefined;
}

function failureOf(found: readonly Found[]): Failure {
  const [finding, verdict] = bestOf(found);
  const loosest = found.reduce(
    (most, [, { passesWith }]) =>
      Math.max(most, passesWith ? MATCHES.indexOf(passesWith) : Infinity),
    0,
  );
  const penalty = penaltyOf(finding, verdict.case);
  const caseRules = new Set(found.map(([, each]) => each.case.rule));
  const rule = finding.rule ?? penalty ?? (caseRules.size === 1 ? verdict.case.rule : undefined);
  return {
    rule,
    ruleText: ruleText(verdict.case, rule) ?? (penalty && PENALTIES[penalty]),
    cases: [...new Set(found.map(([, each]) => each.case.name))],
    example: verdict.case,
    finding,
    stderr: verdict.stderr ?? '',
    passesWith: MATCHES[loosest],
  };
}

/** A rule has a sentence only in its own assignment: another's may use the name for something else. */
function ruleText({ assignment }: Case, rule = ''): string | undefined {
  return assignment && Object.hasOwn(assignment.rules, rule) ? assignment.rules[rule] : undefined;
}

/** What is known of a rule, or of a case that has no rule and so is worth a point of its own. */
interface Point {
  readonly name: string;
  readonly text: string;
  tested: boolean;
  readonly failures: Set<Failure>;
}

function scoreRules(
  suite: readonly Verdict[],
  all: readonly Verdict[],
  failures: ReadonlyMap<string, Failure>,
): Pick<Grade, 'rules' | 'penalties'> {
  const [rules, others] = [new Map<string, Point>(), new Map<string, Point>()];
  const points: Point[] = [];
  const pointsFor = (testCase: Case): Point[] => {
    const table = rulesOf(testCase).length > 0 ? rules : others;
    return pointsOf(testCase).map((name) => {
      if (!table.has(name)) {
        const title = name === RANDOM_CASES ? 'Pass every random case.' : testCase.title;
        const text =
          ruleText(testCase, name) ?? (testCase.turnRules && table === rules ? '' : title) ?? '';
        points.push({ name, text, tested: false, failures: new Set() });
        table.set(name, points.at(-1)!);
      }
      return table.get(name)!;
    });
  };
  for (const { case: testCase, status, findings } of suite) {
    const [own] = pointsFor(testCase);
    const passes =
      status === 'passed' ||
      (status === 'failed' && findings.every((each) => penaltyOf(each, testCase) === 'prompt'));
    own!.tested ||= passes;
  }

  const penalties = new Set<Penalty>();
  for (const { case: testCase, findings, tested } of all) {
    for (const point of tested.flatMap((rule) => rules.get(rule) ?? [])) point.tested = true;
    for (const finding of findings) {
      const penalty = penaltyOf(finding, testCase);
      const blamed =
        rulesOf(testCase).length > 0 || penalty
          ? rules.get(finding.rule ?? penalty ?? '')
          : undefined;
      // If the suite does not score the rule that is broken, the case loses its own point.
      if (penalty && !blamed) penalties.add(penalty);
      else (blamed ?? pointsFor(testCase)[0]!).failures.add(failures.get(finding.cause)!);
    }
  }

  // The rules of an assignment come first, in its order. Other points keep that of their cases.
  const listed = [...new Set(suite.map((each) => each.case.assignment))]
    .flatMap((assignment) => Object.keys(assignment?.rules ?? {}))
    .flatMap((name) => rules.get(name) ?? []);
  const results = [...new Set([...listed, ...points])].map(
    ({ name, text, tested, failures: lost }): RuleResult => {
      const status = lost.size > 0 ? 'broken' : tested ? 'kept' : 'untested';
      return { name, text, status, failures: [...lost] };
    },
  );
  return { rules: results, penalties: [...penalties] };
}
