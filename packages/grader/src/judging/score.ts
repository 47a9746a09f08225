// From a verdict for each case to one failure for each cause, and a score by rule.
import { inputOf, outputOf } from '@tilegames/transcript';
import type { Case } from '../model/assignment.ts';
import type { Failure, Grade, Obstacle, RuleResult } from '../model/results.ts';
import type { Finding } from '../model/finding.ts';
import { MATCHES } from '../model/options.ts';
import type { Verdict } from './verdict.ts';

const UNCLEAR = 'The cause is unclear: this does not show which rule is broken.';

/** A finding, with the verdict that it is part of. */
type Found = readonly [Finding, Verdict];

/** `followUps` are runs beyond the suite's own. They count for the rules, but not as cases. */
export function score(
  verdicts: readonly Verdict[],
  followUps: readonly Verdict[] = [],
  obstacle?: Obstacle,
): Grade {
  const all = [...verdicts, ...followUps];
  const byCause = new Map<string, Found[]>();
  for (const verdict of all) {
    for (const finding of verdict.findings) {
      if (!byCause.has(finding.cause)) byCause.set(finding.cause, []);
      byCause.get(finding.cause)!.push([finding, verdict]);
    }
  }
  const failures = new Map([...byCause].map(([cause, found]) => [cause, failureOf(found)]));
  const cases = verdicts.map(({ case: { name, rule }, status, seconds, findings: [first] }) => {
    const failure = first && failures.get(first.cause);
    return { name, status, rule: first?.rule ?? rule, failure, seconds };
  });
  return { cases, rules: scoreRules(all, failures), failures: [...failures.values()], obstacle };
}

/** A diagnosis names a rule whenever it can. Without one, a case's own rule is all there is to go by. */
function isUnclear(finding: Finding, { assignment }: Case): boolean {
  return finding.rule === undefined && assignment?.diagnose !== undefined;
}

function failureOf(found: readonly Found[]): Failure {
  const [finding, verdict] = found.reduce((best, each) => (isBetter(each, best) ? each : best));
  const loosest = found.reduce(
    (most, [, { passesWith }]) =>
      Math.max(most, passesWith ? MATCHES.indexOf(passesWith) : Infinity),
    0,
  );
  const unclear = isUnclear(finding, verdict.case);
  const caseRules = new Set(found.map(([, each]) => each.case.rule));
  const rule = finding.rule ?? (!unclear && caseRules.size === 1 ? verdict.case.rule : undefined);
  return {
    rule,
    ruleText: ruleText(verdict.case, rule),
    cases: [...new Set(found.map(([, each]) => each.case.name))],
    example: verdict.case,
    finding: unclear ? { ...finding, notes: [...(finding.notes ?? []), UNCLEAR] } : finding,
    stderr: verdict.stderr ?? '',
    passesWith: MATCHES[loosest],
  };
}

/** The best example is one that students may see, that shows the cause itself, and that is short. */
function isBetter(a: Found, b: Found): boolean {
  const drawbacks = ([finding, { case: testCase }]: Found): number[] => [
    Number(testCase.hidden ?? false),
    Number(finding.indirect ?? false),
    Number(testCase.varies ?? false),
    Number(testCase.rule !== finding.rule || testCase.playthrough !== undefined),
    100 * inputOf(testCase).length + outputOf(testCase).length,
  ];
  const other = drawbacks(b);
  const differences = drawbacks(a).map((each, index) => each - other[index]!);
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}

/** A rule has a sentence only in its own assignment: another's may use the name for something else. */
function ruleText({ assignment }: Case, rule = ''): string | undefined {
  return assignment && Object.hasOwn(assignment.rules, rule) ? assignment.rules[rule] : undefined;
}

/** What is known of a rule, or of a case that names no rule and so is worth a point of its own. */
interface Point {
  readonly name: string;
  readonly text: string;
  tested: boolean;
  readonly failures: Set<Failure>;
}

function scoreRules(
  verdicts: readonly Verdict[],
  failures: ReadonlyMap<string, Failure>,
): RuleResult[] {
  const points = new Map<string, Point>();
  const pointOf = (testCase: Case): Point => {
    const { rule, name, title } = testCase;
    const key = rule ? `rule ${rule}` : `case ${name}`;
    const text = ruleText(testCase, rule) ?? title ?? '';
    if (!points.has(key)) {
      points.set(key, { name: rule ?? name, text, tested: false, failures: new Set() });
    }
    return points.get(key)!;
  };
  for (const verdict of verdicts) pointOf(verdict.case).tested ||= verdict.status === 'passed';

  const unclear = new Map<Point, Failure>();
  for (const { case: testCase, findings, tested } of verdicts) {
    for (const rule of tested) {
      const point = points.get(`rule ${rule}`);
      if (point) point.tested = true;
    }
    for (const finding of findings) {
      const failure = failures.get(finding.cause)!;
      if (testCase.rule && isUnclear(finding, testCase)) {
        unclear.set(pointOf(testCase), failure);
        continue;
      }
      // If the suite does not score the rule that is broken, the case loses its own point.
      const blamed = testCase.rule && finding.rule ? points.get(`rule ${finding.rule}`) : undefined;
      (blamed ?? pointOf(testCase)).failures.add(failure);
    }
  }

  // What is unclear is blamed on no rule, but costs one point: a rule whose case it spoilt is untested.
  const spoilt = [...unclear.keys()].filter((point) => point.failures.size === 0);
  const inDoubt = spoilt.find((point) => !point.tested) ?? spoilt[0];
  return [...points.values()].map((point): RuleResult => {
    const { name, text, tested } = point;
    if (point === inDoubt)
      return { name, text, status: 'untested', failures: [unclear.get(point)!] };
    if (point.failures.size > 0)
      return { name, text, status: 'broken', failures: [...point.failures] };
    return { name, text, status: tested ? 'kept' : 'untested', failures: [] };
  });
}
