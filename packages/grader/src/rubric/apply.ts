// What a rubric's names mean in a suite: which cases are hidden, and what earns how many points.
import { basename, resolve } from 'node:path';
import { quote, suggest } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import type { Case } from '../model/assignment.ts';
import type { Course } from '../model/course.ts';
import type { Options } from '../model/options.ts';
import type { CaseResult, RuleResult } from '../model/results.ts';
import { select, type Loaded } from '../suites/load.ts';
import type { Rubric } from './read.ts';

export function applyRubric(rubric: Rubric, loaded: Loaded, options: Options): Course {
  const all = loaded.cases;
  const scored = [...new Set(all.map(({ rule, name }) => rule ?? name))];
  const ruled = all.filter(({ rule }) => rule).map(({ name }) => name);
  for (const key of ['points', 'hidden'] as const) {
    const patterns = key === 'hidden' ? rubric.hidden : Object.keys(rubric.points);
    for (const pattern of patterns)
      checkName(pattern, [...scored, ...ruled], `${rubric.file}: ${key}`);
  }

  // A name reaches the cases of a rule only if it fits no rule, or `flood*` would count flood twice.
  const [points, extras] = [new Map<string, number>(), new Map<string, number>()];
  for (const [pattern, value] of Object.entries(rubric.points).sort(vaguestFirst)) {
    const [names, table] = scored.some((name) => fits(pattern, name))
      ? [scored, points]
      : [ruled, extras];
    for (const name of names) if (fits(pattern, name)) table.set(name, value);
  }

  const isHidden = ({ name, rule = name }: Case): boolean =>
    rubric.hidden.some((pattern) => fits(pattern, name) || fits(pattern, rule));
  const { suites } = options;
  return {
    cases: select(all, options.case).map((each) =>
      isHidden(each) ? { ...each, hidden: true } : each,
    ),
    warnings: [...loaded.warnings, ...unusedWording(rubric, all)],
    title: rubric.title ?? suites.join(', '),
    publicTitle: rubric.title ?? suites.map((suite) => basename(resolve(suite))).join(', '),
    weigh: (grade) => ({
      ...grade,
      rules: [
        ...grade.rules.map((rule) => ({ ...rule, points: points.get(rule.name) })),
        ...grade.cases
          .filter(({ name }) => extras.has(name))
          .map((each) => ({ ...asRule(each), points: extras.get(each.name) })),
      ],
    }),
  };
}

/** A name may leave out its folders, and `*` stands for any text. */
function fits(pattern: string, name: string): boolean {
  const [first = '', ...pieces] = `/${pattern}`.split('*');
  const path = `/${name}`;
  const last = pieces.pop();
  if (last === undefined) return path.endsWith(first);
  let at = 0;
  for (const piece of [first, ...pieces]) {
    const found = path.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return path.slice(at).endsWith(last);
}

/** The more exact name comes later, and so has the last word. */
function vaguestFirst([a]: readonly [string, number], [b]: readonly [string, number]): number {
  const exactness = (pattern: string): number =>
    pattern.replaceAll('*', '').length + (pattern.includes('*') ? 0 : 1e6);
  return exactness(a) - exactness(b);
}

function checkName(pattern: string, names: readonly string[], where: string): void {
  if (names.some((name) => fits(pattern, name))) return;
  // For `secert-*`, the starts of the names are the things to compare.
  const start = pattern.replace(/\*+$/, '');
  const startsOf = (name: string): string[] =>
    [0, 1, -1].map((more) => name.slice(0, start.length + more));
  const endsAlike = (choice: string): number => Number(choice.at(-1) === start.at(-1));
  const choices = names
    .flatMap((name) => [name, basename(name)])
    .flatMap((name) => (start === pattern ? name : startsOf(name)))
    .sort((a, b) => endsAlike(b) - endsAlike(a));
  const near = suggest(start, choices);
  const advice = near
    ? `Did you mean ${near}${pattern.slice(start.length)}?`
    : `There are ${names.slice(0, 20).join(', ')}${names.length > 20 ? ' and more' : ''}.`;
  throw new Stop(2, `${where}: ${quote(pattern)} matches no rule or case. ${advice}`);
}

function asRule({ name, status, failure }: CaseResult): RuleResult {
  const lost = failure ? 'broken' : 'untested';
  return {
    name,
    text: 'Pass this case.',
    status: status === 'passed' ? 'kept' : lost,
    failures: failure ? [failure] : [],
  };
}

function unusedWording({ file, wording }: Rubric, cases: readonly Case[]): string[] {
  if (Object.keys(wording).length === 0 || cases.some(({ assignment }) => assignment)) return [];
  const warning = `the wording in ${file} has no effect: no case is of a built-in assignment so worded`;
  warn(warning);
  return [warning];
}
