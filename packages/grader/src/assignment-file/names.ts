// What the names under `points` and `hidden` mean: what earns how many points, and what is hidden.
import { basename } from 'node:path';
import { quote, suggest } from '@tilegames/console/text';
import type { Case } from '../model/assignment.ts';
import type { Course } from '../model/course.ts';
import { pointsOf, RANDOM_CASES, rulesOf } from '../model/points.ts';
import type { CaseResult, RuleResult } from '../model/results.ts';
import type { AssignmentFile } from './read.ts';

/** How the names of a generator's cases start. */
const RANDOM = 'random-';

/** The names of all that earns points of its own, and of the cases that do so only if singled out. */
function namesOf(
  { rules = {}, source = [], checks = {}, generate }: AssignmentFile,
  cases: readonly Case[],
): Record<'scored' | 'ruled', string[]> {
  const scored = new Set([
    ...cases.flatMap(pointsOf),
    ...Object.keys(rules),
    ...source,
    ...Object.keys(checks),
    ...(generate?.run ? [RANDOM_CASES] : []),
  ]);
  return { scored: [...scored], ruled: cases.filter(({ rule }) => rule).map(({ name }) => name) };
}

export function weigher(file: AssignmentFile, cases: readonly Case[]): Course['weigh'] {
  const { scored, ruled } = namesOf(file, cases);
  const given = Object.entries(file.points ?? {});
  const unlisted = file.solution && !file.rules ? " List the solution's rules under rules." : '';
  for (const [pattern] of given) {
    const problem = objectTo(pattern, [...scored, ...ruled]);
    if (problem) throw file.refuse(['points', pattern], `it ${problem}${unlisted}`);
  }

  // A name reaches the cases of a rule only if it fits no rule, or `flood*` would count flood twice.
  const [points, extras] = [new Map<string, number>(), new Map<string, number>()];
  for (const [pattern, value] of given.sort(vaguestFirst)) {
    const [names, table] = matchesAny(pattern, scored) ? [scored, points] : [ruled, extras];
    for (const name of names) if (fits(pattern, name)) table.set(name, value);
  }
  return (grade) => ({
    ...grade,
    rules: [
      ...grade.rules.map((rule) => ({ ...rule, points: points.get(rule.name) })),
      ...grade.cases
        .filter(({ name }) => extras.has(name))
        .map((each) => ({ ...asRule(each), points: extras.get(each.name) })),
    ],
  });
}

/** Gives a function that marks a case as hidden, if the file names it or a rule that it reaches. */
export function hider(file: AssignmentFile, cases: readonly Case[]): (testCase: Case) => Case {
  const { scored, ruled } = namesOf(file, cases);
  const { hidden = [], generate } = file;
  for (const [index, pattern] of hidden.entries()) {
    // The generator's cases are made later.
    if (generate?.run && pattern.startsWith(RANDOM)) continue;
    const problem = objectTo(pattern, [...scored, ...ruled]);
    if (problem) throw file.refuse(['hidden', index], `${quote(pattern)} ${problem}`);
  }
  return (testCase) => {
    const names = [
      testCase.name,
      ...rulesOf(testCase),
      ...(testCase.playthrough ? [RANDOM_CASES] : []),
    ];
    const isHidden = hidden.some((pattern) => matchesAny(pattern, names));
    return isHidden ? { ...testCase, hidden: true } : testCase;
  };
}

export function matchesAny(pattern: string, names: readonly string[]): boolean {
  return names.some((name) => fits(pattern, name));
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

function objectTo(pattern: string, names: readonly string[]): string | undefined {
  if (matchesAny(pattern, names)) return undefined;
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
  return `matches no rule or case. ${advice}`;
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
