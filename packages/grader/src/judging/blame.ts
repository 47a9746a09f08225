// Settles which rule each finding is blamed on, in the light of all of a program's runs.
import type { Comparison, Finding } from '../model/finding.ts';
import { countEach, groupBy } from '../model/groups.ts';

/** How many standard deviations a rate of failure is taken to be overrated by. */
const CAUTION = 2;
/** The rate of failure from which a rule explains its wrong turns by itself. */
const SURE = 0.4;

/** The cause of a crash in a run that has gone wrong before. Unless the program crashes elsewhere too, the earlier mistake answers for it. */
export const LATER_CRASH = 'later crash';

type Passes = ReadonlyMap<string, number>;

/** Gives a function that settles the findings of a run: one of these, or one that is made later. */
export function blameAmong(
  runs: readonly Pick<Comparison, 'findings' | 'tested'>[],
): (findings: readonly Finding[]) => Finding[] {
  const passes = countEach(runs.flatMap(({ tested = [] }) => tested));
  const findings = runs.flatMap((run) => run.findings);

  const groups = groupBy(findings, (finding) => finding.suspects && groupOf(finding));
  const culprits = new Map([...groups].map(([key, group]) => [key, culpritsOf(group, passes)]));

  const choose = (finding: Finding): Finding => {
    const { suspects, misprint, penalty } = finding;
    if (!suspects) return finding;
    const known = culprits.get(groupOf(finding)) ?? [];
    const rule = misprint ? known[0] : known.find((each) => suspects.includes(each));
    if (!rule) return finding;
    const kind = misprint ? 'wording' : penalty;
    const indirect = finding.indirect ?? !suspects.includes(rule);
    return { ...finding, rule, indirect, cause: kind ? `${rule}:${kind}` : rule };
  };

  const chosen = findings.map(choose);
  const causes = new Set(chosen.map(({ cause }) => cause));
  const stands = ({ cause, yieldsTo = [] }: Finding): boolean =>
    !yieldsTo.some((other) => other !== cause && causes.has(other));
  const roots = new Map(chosen.filter(stands).map((each) => [each.cause, each]));
  const crash = [...roots.values()].find(({ cause }) => cause.endsWith(':crash'));
  const mergeIntoRootCause = (found: Finding): Finding => {
    const finding = choose(found);
    const root = finding.yieldsTo?.map((cause) => roots.get(cause)).find(Boolean);
    if (!root || stands(finding)) return finding;
    const { rule, penalty, cause } = root;
    return { ...finding, rule, penalty, cause, indirect: true };
  };
  return (found) =>
    found.map(mergeIntoRootCause).map((finding, n, all) => {
      if (finding.cause !== LATER_CRASH) return finding;
      const { rule } = crash ?? all[n - 1]!;
      return { ...finding, rule, cause: `${rule ?? ''}:crash` };
    });
}

/** Findings are weighed against those of their kind: one wrong text, one way of ending badly, or wrong play. */
function groupOf({ misprint, cause, penalty }: Finding): string {
  return misprint ? `misprint ${cause}` : (penalty ?? 'play');
}

function culpritsOf(group: readonly Finding[], passes: Passes): string[] {
  const { misprint, penalty } = group[0]!;
  if (misprint) {
    const ranked = rank(group, passes);
    const count = (rule: string): number => withSuspect(group, rule).length;
    return ranked.sort((a, b) => count(b) - count(a)).slice(0, 1);
  }
  const rules = fewestRules(group, passes);
  // A crash that takes several rules to explain is seldom the fault of any of them.
  return penalty && rules.length > 1 ? rules.filter((rule) => !passes.has(rule)) : rules;
}

/** The fewest rules that explain all the findings, with those first that tell them best from right turns. */
function fewestRules(findings: readonly Finding[], passes: Passes): string[] {
  let rules: string[] = [];
  for (let left = findings.filter(({ suspects }) => suspects!.length); left.length > 0;) {
    const best = rank(left, passes)[0]!;
    rules.push(best);
    left = left.filter(({ suspects }) => !suspects!.includes(best));
  }
  const isAlike = (some: readonly Finding[], others: readonly Finding[]): boolean =>
    some.some(({ cause }) => others.some((other) => other.cause === cause));
  const isWeak = (rule: string): boolean => rateOf(rule, findings, passes) < SURE;

  // Rules that each go wrong now and then, and in the same way, point at one that works with them all.
  const weak = rules.filter(isWeak);
  const [first = [], ...rest] = weak.map((rule) => withSuspect(findings, rule));
  const common = rank(first, passes).find((rule) =>
    [first, ...rest].flat().every(({ suspects }) => suspects!.includes(rule)),
  );
  if (common && rest.length > 0 && rest.every((others) => isAlike(first, others)))
    rules = [...rules.filter((rule) => !isWeak(rule)), common];

  // A rule is let off if another, which is broken anyway, goes wrong in the same way without it,
  // or always takes its place.
  for (const rule of [...rules]) {
    const own = withSuspect(findings, rule);
    const others = rules.filter((other) => other !== rule);
    const elsewhere = findings.filter(({ suspects }) => !suspects!.includes(rule));
    const isCovered = own.every(({ suspects }) => others.some((each) => suspects!.includes(each)));
    const isDisplaced = own.every(({ misapplied = '' }) => others.includes(misapplied));
    if (isDisplaced || (isCovered && (isAlike(own, elsewhere) || isWeak(rule)))) rules = others;
  }
  return rules;
}

/** The suspects, most likely first. Of two that always come together, the one applied later is the more specific. */
function rank(findings: readonly Finding[], passes: Passes): string[] {
  const suspects = new Set(findings.flatMap((finding) => finding.suspects!.toReversed()));
  return [...suspects]
    .map((rule) => ({ rule, rate: rateOf(rule, findings, passes) }))
    .sort((a, b) => b.rate - a.rate)
    .map(({ rule }) => rule);
}

/** How often a turn goes wrong with a rule at work, at least: the lower end of Wilson's interval. */
function rateOf(rule: string, findings: readonly Finding[], passes: Passes): number {
  const failed = withSuspect(findings, rule).length;
  const turns = failed + (passes.get(rule) ?? 0);
  const spread = CAUTION * Math.sqrt((failed * (turns - failed)) / turns + CAUTION ** 2 / 4);
  return (failed + CAUTION ** 2 / 2 - spread) / (turns + CAUTION ** 2);
}

function withSuspect(findings: readonly Finding[], rule: string): Finding[] {
  return findings.filter(({ suspects }) => suspects!.includes(rule));
}
