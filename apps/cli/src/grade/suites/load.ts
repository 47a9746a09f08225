// From the suites and flags of a command line to the cases that they mean.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { RULES } from '@tilegames/conformance';
import { quote, suggest } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import type { GeneratorName } from '@tilegames/engine/mines';
import gradableCases from 'virtual:gradable-cases';
import { underRand } from '../assignments/mines/reseed.ts';
import { ASSIGNMENTS, recognise } from '../assignments/recognise.ts';
import { generateCases } from '../assignments/reference.ts';
import type { Case } from '../case.ts';
import { findCases } from './find.ts';
import type { Stored } from './layout.ts';

export interface Selection {
  readonly generate?: number | undefined;
  readonly seed: number;
  readonly rand?: GeneratorName | undefined;
  /** The names of the cases to keep. With none, all are kept. */
  readonly case?: readonly string[] | undefined;
}

export function isBuiltIn(suite: string): boolean {
  return ASSIGNMENTS.some((assignment) => assignment.suite === suite);
}

export function loadCases(suites: readonly string[], selection: Selection): Case[] {
  const { generate: count, seed, rand = 'glibc' } = selection;
  const loaded = suites.map((suite) => (isBuiltIn(suite) ? builtIn(suite) : fromFiles(suite)));
  const cases = distinct(
    loaded.flatMap((each, n) => each.map((one) => [suites[n]!, recognise(one)])),
  );

  const assignments = ASSIGNMENTS.filter((known) =>
    cases.some(({ assignment }) => assignment === known),
  );
  if (assignments.length !== 1 && count) {
    throw new Stop(2, '--generate needs a suite of either mine_sweeper or fifteen');
  }
  if (assignments.length === 0 && rand !== 'glibc') {
    throw new Stop(2, '--rand needs cases of mine_sweeper, as it makes their expected output anew');
  }
  const generated = count ? generateCases(assignments[0]!, { count, seed, rand }) : [];
  // An exported suite may hold these very games already.
  const taken = new Set(cases.map(({ name }) => name));
  const all = [...cases, ...generated.filter(({ name }) => !taken.has(name))];
  return select(all, selection.case).map((each) => (each.game ? each : underRand(each, rand)));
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

export function findSuite(path: string): Stored[] {
  const near = existsSync(path)
    ? undefined
    : suggest(
        path,
        ASSIGNMENTS.map(({ suite }) => suite),
      );
  if (near) throw new Stop(2, `there is no suite ${quote(path)}. Did you mean ${near}?`);
  return findCases(path);
}

/** In the order of the rules, which is that of a game. */
function builtIn(suite: string): Case[] {
  const { program } = ASSIGNMENTS.find((assignment) => assignment.suite === suite)!;
  const order = Object.keys(RULES);
  return gradableCases
    .filter((each) => each.program === program)
    .map((each) => ({ ...each, name: basename(each.name) }))
    .sort((a, b) => order.indexOf(a.rule!) - order.indexOf(b.rule!));
}

function fromFiles(path: string): Case[] {
  const stored = findSuite(path);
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
