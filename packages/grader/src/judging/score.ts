// From a verdict for each case to causes, and a score by rule.
import { inputOf, outputOf } from '@tilegames/conformance';
import type { Case } from '../assignment.ts';
import type { Failure, Grade, Obstacle, RuleResult } from '../results.ts';
import type { Finding } from './finding.ts';
import { MATCHES } from './match.ts';
import type { Verdict } from './verdict.ts';

/** A finding, with the verdict that it is part of. */
type Found = readonly [Finding, Verdict];

/** `followUps` are runs beyond the suite's own. They count for the rules, but not as cases. */
export function score(
  verdicts: readonly Verdict[],
  followUps: readonly Verdict[] = [],
  obstacle?: Obstacle,
): Grade {
  const all = [...verdicts, ...followUps];
  const failureOf = new Map<Finding, Failure>();
  const failures = [...groupByCause(all)].map(([cause, found]) => {
    const failure = describe(cause, found);
    for (const [finding] of found) failureOf.set(finding, failure);
    return failure;
  });
  const cases = verdicts.map(({ case: { name, rule }, status, seconds, findings: [first] }) => {
    const failure = first && failureOf.get(first);
    return { name, status, rule: (first?.rule && failure?.rule) ?? rule, failure, seconds };
  });
  return { cases, rules: scoreRules(all, failureOf), failures, obstacle };
}

function groupByCause(verdicts: readonly Verdict[]): Map<string, Found[]> {
  const found = verdicts.flatMap((verdict) =>
    verdict.findings.map((finding) => [finding, verdict] as const),
  );
  const causes = new Set(found.map(([finding]) => finding.cause));
  const yielded = ({ cause, yieldsTo }: Finding): string | undefined =>
    yieldsTo?.find((other) => other !== cause && causes.has(other));
  // Only a cause that has been seen in its own right can take over another's findings.
  const standing = new Set(found.flatMap(([finding]) => (yielded(finding) ? [] : [finding.cause])));

  const groups = new Map<string, Found[]>();
  const strayRoots = new Map<string | undefined, string>();
  for (const each of found) {
    const { cause, yieldsTo, stray } = each[0];
    const root = strayRoots.get(stray) ?? yieldsTo?.find((other) => standing.has(other)) ?? cause;
    if (stray) strayRoots.set(stray, root);
    if (!groups.has(root)) groups.set(root, []);
    groups.get(root)!.push(each);
  }
  return groups;
}

function describe(cause: string, found: readonly Found[]): Failure {
  // The best example is short, and a case that is about the rule.
  const cost = ([finding, verdict]: Found): number =>
    (verdict.case.hidden ? 1e13 : 0) +
    (finding.cause === cause ? 0 : 1e12) +
    (verdict.case.rule === finding.rule && !verdict.case.playthrough ? 0 : 1e9) +
    sizeOf(verdict.case);
  const [finding, verdict] = found.reduce((best, each) => (cost(each) < cost(best) ? each : best));
  const loosest = found.reduce(
    (most, [, { passesWith }]) =>
      Math.max(most, passesWith ? MATCHES.indexOf(passesWith) : Infinity),
    0,
  );
  const tags = new Set(found.map(([, each]) => each.case.rule));
  const rule = finding.rule ?? (tags.size === 1 ? verdict.case.rule : undefined);
  return {
    rule,
    ruleText: ruleText(verdict.case, rule),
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

function sizeOf(testCase: Case): number {
  return 100 * inputOf(testCase).length + outputOf(testCase).length;
}

function scoreRules(
  verdicts: readonly Verdict[],
  failureOf: ReadonlyMap<Finding, Failure>,
): RuleResult[] {
  const rules = new Map<string, { text: string; tested: boolean; failures: Set<Failure> }>();
  const keyOf = ({ rule, name }: Case): string => (rule ? `rule ${rule}` : `case ${name}`);
  for (const { case: testCase, tested } of verdicts) {
    const text = ruleText(testCase, testCase.rule) ?? testCase.title ?? '';
    const entry = rules.get(keyOf(testCase)) ?? { text, tested, failures: new Set() };
    rules.set(keyOf(testCase), { ...entry, tested: entry.tested || tested });
  }
  for (const { case: testCase, findings } of verdicts) {
    for (const finding of findings) {
      const failure = failureOf.get(finding)!;
      // A failure always costs a point: that of its case, if the suite does not score its rule.
      const blamed = testCase.rule && finding.rule ? rules.get(`rule ${failure.rule!}`) : undefined;
      (blamed ?? rules.get(keyOf(testCase))!).failures.add(failure);
    }
  }
  return [...rules].map(([key, { text, tested, failures }]) => ({
    name: key.slice(key.indexOf(' ') + 1),
    text,
    status: failures.size > 0 ? 'broken' : tested ? 'kept' : 'untested',
    failures: [...failures],
  }));
}
