// From the suites and flags of a command line to the cases that they mean.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { quote, suggest } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import type { Assignment, Case } from '../assignment.ts';
import type { Options } from '../options.ts';
import { findCases } from './find.ts';
import type { Stored } from './layout.ts';

type Selection = Pick<Options, 'suites' | 'case' | 'generate' | 'seed'>;

export interface Loaded {
  readonly cases: readonly Case[];
  /** What was wrong with the suites. Each has been printed, and the report repeats it. */
  readonly warnings: readonly string[];
}

/** A suite is the name of one of the `assignments`, or else a path. */
export function loadCases(assignments: readonly Assignment[], selection: Selection): Loaded {
  const cases = distinct(
    selection.suites.flatMap((suite) => {
      const assignment = assignments.find((each) => each.suite === suite);
      const found = assignment ? builtIn(assignment) : fromFiles(suite, assignments);
      return found.map((each) => [suite, recognise(each, assignments)] as const);
    }),
  );
  // An exported suite may hold these very games already.
  const taken = new Set(cases.map(({ name }) => name));
  const random = randomCases(cases, assignments, selection).filter(({ name }) => !taken.has(name));
  return { cases: select([...cases, ...random], selection.case), warnings: [] };
}

/** The case as its assignment wants it run, or as it is if no assignment knows it. */
export function recognise(testCase: Case, assignments: readonly Assignment[]): Case {
  for (const assignment of assignments) {
    const known = assignment.recognise?.(testCase);
    if (known) return { ...known, assignment };
  }
  return testCase;
}

function randomCases(
  cases: readonly Case[],
  assignments: readonly Assignment[],
  { generate: count, seed }: Selection,
): Case[] {
  if (!count) return [];
  const able = assignments.filter(({ randomGames }) => randomGames);
  const present = able.filter((each) => cases.some(({ assignment }) => assignment === each));
  if (present.length !== 1) {
    const names = able.map(({ suite }) => suite).join(' or ');
    throw new Stop(2, `--generate needs a suite of either ${names}`);
  }
  const { draw, caseOf } = present[0]!.randomGames!;
  const playthroughs = draw(seed);
  const flags = ['--generate', String(count), '--seed', String(seed)];
  return Array.from({ length: count }, (_, index) => {
    const playthrough = playthroughs.next().value;
    const made = caseOf(`random-${seed}-${index + 1}`, playthrough);
    return { ...made, playthrough, flags: [...flags, ...(made.flags ?? [])] };
  });
}

/** The cases of these names. A name may leave out its folders. */
export function select<Named extends { name: string }>(
  all: readonly Named[],
  names: readonly string[] = [],
): readonly Named[] {
  const chosen = names.flatMap((name) => {
    const exact = all.filter((each) => each.name === name);
    const found = exact.length > 0 ? exact : all.filter((each) => each.name.endsWith(`/${name}`));
    if (found.length > 0) return found;
    const near = suggest(
      name,
      all.map((each) => each.name),
    );
    throw new Stop(2, `there is no case ${quote(name)}${near ? `. Did you mean ${near}?` : ''}`);
  });
  return names.length > 0 ? all.filter((each) => chosen.includes(each)) : all;
}

export function findSuite(path: string, assignments: readonly Assignment[]): Stored[] {
  const names = assignments.map(({ suite }) => suite);
  const near = existsSync(path) ? undefined : suggest(path, names);
  if (near) throw new Stop(2, `there is no suite ${quote(path)}. Did you mean ${near}?`);
  return findCases(path);
}

/** An assignment's own cases, in the order of its rules. */
function builtIn(assignment: Assignment): Case[] {
  const order = Object.keys(assignment.rules);
  return assignment.cases
    .map((each) => ({ ...each, name: basename(each.name), assignment }))
    .sort((a, b) => order.indexOf(a.rule ?? '') - order.indexOf(b.rule ?? ''));
}

function fromFiles(path: string, assignments: readonly Assignment[]): Case[] {
  const stored = findSuite(path, assignments);
  const missing = stored.find((each) => each.missing)?.missing;
  if (missing) {
    throw new Stop(
      2,
      `${missing.beside}:1: there is no ${missing.file} for it; --update writes one`,
    );
  }
  const cases = stored.map((each) => each.case);
  const gradable = cases.filter((each) => each.gradable);
  // Asking for nothing but such cases is asking for them by name.
  if (gradable.length === 0 || gradable.length === cases.length) return cases;
  warn(
    `leaving out the ${cases.length - gradable.length} cases in ${path} that say "gradable: no"`,
  );
  return gradable;
}

/** Cases that share a name get their suite's in front, and a number if that is not enough. */
function distinct(cases: readonly (readonly [suite: string, Case])[]): Case[] {
  const uses = new Map<string, number>();
  const use = (name: string): number => uses.set(name, (uses.get(name) ?? 0) + 1).get(name)!;
  for (const [, { name }] of cases) use(name);
  return cases.map(([suite, each]) => {
    if (uses.get(each.name) === 1) return each;
    const name = `${basename(suite)}/${each.name}`;
    const count = use(name);
    return { ...each, name: count > 1 ? `${name}-${count}` : name };
  });
}
