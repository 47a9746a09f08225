// From a verdict for each case to causes, and a score by rule.
import { inputOf, outputOf, RULES, type RuleName } from '@tilegames/conformance';
import type { Case } from '../case.ts';
import type { Finding } from '../judging/finding.ts';
import { MATCHES } from '../judging/match.ts';
import type { Verdict } from '../judging/verdict.ts';
import type { Failure, Grade, Obstacle, RuleResult } from './result.ts';

/** The plain words of one of our rules. A suite of the user's may name any others. */
export function ruleText(rule: string | undefined): string | undefined {
  return rule && Object.hasOwn(RULES, rule) ? RULES[rule as RuleName].text : undefined;
}

interface Sighting {
  readonly verdict: Verdict;
  readonly finding: Finding;
}

/** `extra` are runs beyond the suite's own, which bear on the rules but are not counted as cases. */
export function summarise(
  verdicts: readonly Verdict[],
  extra: readonly Verdict[] = [],
  obstacle?: Obstacle,
): Grade {
  const all = [...verdicts, ...extra];
  const failureOf = new Map<Finding, Failure>();
  const failures = [...groupByCause(all)].map(([cause, sightings]) => {
    const failure = describe(cause, sightings);
    for (const { finding } of sightings) failureOf.set(finding, failure);
    return failure;
  });
  const cases = verdicts.map(({ case: { name, rule }, status, findings: [first] }) => {
    const failure = first && failureOf.get(first);
    return { name, status, rule: (first?.rule && failure?.rule) ?? rule, failure };
  });
  return { cases, rules: scoreRules(all, failureOf), failures, obstacle };
}

function groupByCause(verdicts: readonly Verdict[]): Map<string, Sighting[]> {
  const sightings = verdicts.flatMap((verdict) =>
    verdict.findings.map((finding) => ({ verdict, finding })),
  );
  const causes = new Set(sightings.map(({ finding }) => finding.cause));
  const yielded = ({ cause, yieldsTo }: Finding): string | undefined =>
    yieldsTo?.find((other) => other !== cause && causes.has(other));
  // Only a cause that has been seen in its own right can take over another's findings.
  const standing = new Set(
    sightings.flatMap(({ finding }) => (yielded(finding) ? [] : [finding.cause])),
  );

  const groups = new Map<string, Sighting[]>();
  const strayRoots = new Map<string | undefined, string>();
  for (const sighting of sightings) {
    const { cause, yieldsTo, stray } = sighting.finding;
    const root = strayRoots.get(stray) ?? yieldsTo?.find((other) => standing.has(other)) ?? cause;
    if (stray) strayRoots.set(stray, root);
    if (!groups.has(root)) groups.set(root, []);
    groups.get(root)!.push(sighting);
  }
  return groups;
}

function describe(cause: string, sightings: readonly Sighting[]): Failure {
  // The best example is short, and a case that is about the rule.
  const cost = ({ verdict, finding }: Sighting): number =>
    (finding.cause === cause ? 0 : 1e12) +
    (verdict.case.rule === finding.rule && !verdict.case.game ? 0 : 1e9) +
    sizeOf(verdict.case);
  const { verdict, finding } = sightings.reduce((best, each) =>
    cost(each) < cost(best) ? each : best,
  );
  const loosest = sightings.reduce(
    (most, { verdict: { passesWith } }) =>
      Math.max(most, passesWith ? MATCHES.indexOf(passesWith) : Infinity),
    0,
  );
  const tags = new Set(sightings.map((each) => each.verdict.case.rule));
  return {
    rule: finding.rule ?? (tags.size === 1 ? verdict.case.rule : undefined),
    cases: [...new Set(sightings.map((each) => each.verdict.case.name))],
    example: verdict.case,
    finding,
    stderr: verdict.stderr ?? '',
    passesWith: MATCHES[loosest],
  };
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
    const text = ruleText(testCase.rule) ?? testCase.title ?? '';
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
