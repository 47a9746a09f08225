// From the suites and flags of a command line to the cases that they mean.
import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { plural, quote, suggest } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { EXTENSION, outputOf } from '@tilegames/transcript';
import type { Assignment, Case } from '../model/assignment.ts';
import type { Options } from '../model/options.ts';
import { isProgram } from '../host/compiled.ts';
import { countEach } from '../model/groups.ts';
import { findCases, isCaseFile } from './find.ts';
import { unpaired, type Found } from './form.ts';

interface Selection extends Pick<Options, 'suites' | 'case' | 'generate' | 'seed'> {
  /** The names of the course's own rules. A folder of such a name holds cases about that rule. */
  readonly rules?: readonly string[];
  /** Whether there is a solution, to answer the cases that have only input. */
  readonly hasSolution?: boolean;
}

export interface Loaded {
  readonly cases: readonly Case[];
  /** What was wrong with the suites. Each has been printed, and the report repeats it. */
  readonly warnings: readonly string[];
  /** The files that the cases were read from. */
  readonly sources: readonly string[];
}

type Warn = (message: string) => void;

/** A suite is the name of one of the `assignments`, or else a path. */
export function loadCases(assignments: readonly Assignment[], selection: Selection): Loaded {
  const warnings = new Set<string>();
  const { cases, sources } = readSuites(assignments, selection, warnOnce(warnings));
  const all = [...withRandomCases(cases, assignments, selection)];
  return { cases: select(all, selection.case), warnings: [...warnings], sources };
}

/** All the cases of the suites. A random one is made only when it is taken. */
export function streamCases(
  assignments: readonly Assignment[],
  selection: Selection,
): Iterable<Case> {
  const { cases } = readSuites(assignments, selection, warnOnce());
  return withRandomCases(cases, assignments, selection);
}

function readSuites(
  assignments: readonly Assignment[],
  selection: Selection,
  report: Warn,
): Omit<Loaded, 'warnings'> {
  const sources: (readonly string[])[] = [];
  const cases = distinct(
    selection.suites.flatMap((suite) => {
      const assignment = assignments.find((each) => each.suite === suite);
      const stored = assignment ? [] : findSuite(suite, assignments, report);
      sources.push(stored.flatMap((each) => each.sources));
      const found = assignment ? builtIn(assignment) : fromFiles(suite, stored, selection, report);
      return found.map((each) => [suite, recognise(each, assignments)] as const);
    }),
  );
  for (const assignment of assignments) {
    const count = cases.filter((each) => !each.assignment && assignment.resembles?.(each)).length;
    if (count === 0) continue;
    report(
      `comparing ${plural(count, 'case')} as plain text, and not by the rules of ${assignment.suite}, ` +
        `whose wording differs. To grade by its rules, use the suite ${assignment.suite} with ` +
        '--rubric FILE, and give your own texts under "wording" in that file',
    );
  }
  return { cases, sources: sources.flat() };
}

/** An exported suite may hold some of the random games already. */
function* withRandomCases(
  cases: readonly Case[],
  assignments: readonly Assignment[],
  selection: Selection,
): Iterable<Case> {
  yield* cases;
  const taken = new Set(cases.map(({ name }) => name));
  for (const each of randomCases(cases, assignments, selection))
    if (!taken.has(each.name)) yield each;
}

function warnOnce(said = new Set<string>()): Warn {
  return (message) => {
    if (!said.has(message)) warn(message);
    said.add(message);
  };
}

/** The case as its assignment wants it run, or as it is if no assignment knows it. */
export function recognise(testCase: Case, assignments: readonly Assignment[]): Case {
  for (const assignment of assignments) {
    const known = assignment.recognise?.(testCase);
    if (known) return { ...known, assignment };
  }
  return testCase;
}

function* randomCases(
  cases: readonly Case[],
  assignments: readonly Assignment[],
  { generate: count, seed }: Selection,
): Iterable<Case> {
  if (!count) return;
  const able = assignments.filter(({ randomGames }) => randomGames?.draw);
  const present = able.filter((each) => cases.some(({ assignment }) => assignment === each));
  if (present.length !== 1) {
    const names = able.map(({ suite }) => suite).join(' or ');
    throw new Stop(2, `--generate needs a suite of either ${names}`);
  }
  const games = present[0]!.randomGames!.draw!(seed);
  const flags = ['--generate', String(count), '--seed', String(seed)];
  for (let number = 1; number <= count; number++) {
    const made = games.next().value;
    yield { ...made, name: `random-${seed}-${number}`, flags: [...flags, ...(made.flags ?? [])] };
  }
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

/** Whether a word is the name of a built-in suite, a folder, or a case's file. No case is read. */
export function looksLikeSuite(word: string, assignments: readonly Assignment[]): boolean {
  if (assignments.some(({ suite }) => suite === word)) return true;
  if (!existsSync(word)) return false;
  // A program is often called a.out, so a case's file has to be one that cannot be run.
  return statSync(word).isDirectory() || (isCaseFile(word) && !isProgram(word));
}

export function findSuite(
  path: string,
  assignments: readonly Assignment[],
  report: Warn = warnOnce(),
): Found[] {
  const names = assignments.map(({ suite }) => suite);
  const near = existsSync(path) ? undefined : suggest(path, names);
  if (near) throw new Stop(2, `there is no suite ${quote(path)}. Did you mean ${near}?`);
  const isKnown = (testCase: Case): boolean =>
    assignments.some((each) => each.recognise?.(testCase) ?? each.resembles?.(testCase));
  return findCases(path, { isKnown, warn: report });
}

/** An assignment's own cases, in the order of its rules. */
function builtIn(assignment: Assignment): Case[] {
  const order = Object.keys(assignment.rules);
  return assignment.cases
    .map((each) => ({ ...each, name: basename(each.name), assignment }))
    .sort((a, b) => order.indexOf(a.rule ?? '') - order.indexOf(b.rule ?? ''));
}

function fromFiles(
  path: string,
  stored: readonly Found[],
  { rules = [], hasSolution }: Selection,
  report: Warn,
): Case[] {
  const cases = stored.flatMap(({ case: found, missing, answers }) => {
    const folders = [basename(resolve(path)), ...found.name.split('/').slice(0, -1)];
    const rule = found.rule ?? folders.findLast((folder) => rules.includes(folder));
    const testCase = rule === undefined ? found : { ...found, rule };
    const isBlank = answers.some((file) => file.endsWith(EXTENSION)) && outputOf(found) === '';
    if (hasSolution && (missing ?? isBlank)) return [{ ...testCase, unanswered: true }];
    if (!missing) return [testCase];
    report(unpaired([missing.beside], `${missing.file}; --update writes one`));
    return [];
  });
  if (cases.length === 0) throw new Stop(2, `${path} has no case with an expected output`);
  const gradable = cases.filter((each) => each.gradable);
  // Asking for nothing but such cases is asking for them by name.
  if (gradable.length === 0 || gradable.length === cases.length) return cases;
  report(
    `leaving out the ${cases.length - gradable.length} cases in ${path} that say "gradable: no"`,
  );
  return gradable;
}

/** Cases that share a name get their suite's in front, and a number if that is not enough. */
function distinct(cases: readonly (readonly [suite: string, Case])[]): Case[] {
  const uses = countEach(cases.map(([, { name }]) => name));
  const taken = new Set(uses.keys());
  return cases.map(([suite, each]) => {
    if (uses.get(each.name) === 1) return each;
    const full = `${basename(resolve(suite))}/${each.name}`;
    let name = full;
    for (let number = 2; taken.has(name); number++) name = `${full}-${number}`;
    taken.add(name);
    return { ...each, name };
  });
}
