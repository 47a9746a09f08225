// The load stage: from a command line and its assignment file to the options and the course.
import { availableParallelism } from 'node:os';
import { basename, resolve } from 'node:path';
import { quote, suggest } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { hider, weigher } from './assignment-file/names.ts';
import { optionsIn } from './assignment-file/options.ts';
import { checkScriptsSupplied, fingerprintOf, secretsOf } from './assignment-file/own-files.ts';
import {
  locate,
  NO_FILE,
  readAssignmentFile,
  type AssignmentFile,
} from './assignment-file/read.ts';
import { checkWording } from './assignment-file/wording.ts';
import { isFolder, realPath } from './host/files.ts';
import type { Assignment, Case } from './model/assignment.ts';
import type { Course, Oracle } from './model/course.ts';
import { DEFAULT_TIMEOUT, type Options } from './model/options.ts';
import { inspector } from './source/inspect.ts';
import { checkNamedFiles, type Places } from './suites/data-files.ts';
import { comparingOf } from './suites/kattis.ts';
import { listTree } from './suites/listing.ts';
import { loadCases, select, type Loaded } from './suites/load.ts';

const DEFAULT_RANDOM_CASES = 100;

/** What a command line says, without any defaults. */
export type Given = Partial<Options>;

/** The assignments that come with the program. */
export interface BuiltIn {
  /** What `rand` may be. */
  readonly rands: readonly string[];
  readonly assignments: (rand?: string, wording?: Readonly<Record<string, string>>) => Assignment[];
}

interface Call {
  readonly options: Options;
  /** Those of the options that are no defaults. */
  readonly chosen: Given;
  readonly file: AssignmentFile;
  /** The built-in ones, with the course's `rand` and wording. */
  readonly assignments: readonly Assignment[];
}

/** Runs no program. Whatever is wrong with the file or the suites is found here. */
export async function load(
  given: Given,
  builtIn: BuiltIn,
): Promise<{ options: Options; course: Course; file: AssignmentFile }> {
  const call = await readCall(given, builtIn);
  const { file, chosen } = call;
  const loaded = loadSuites(call);
  const comparing = await comparingOf(loaded.sources, chosen, file.checker !== undefined);
  const options = { ...call.options, ...comparing };
  const oracle = oracleOf(file, options);
  const assignment = ownAssignment(file, loaded.cases);
  const cases = loaded.cases.map((each) =>
    assignment && !each.assignment ? { ...each, assignment } : each,
  );
  checkComplete(call, cases);

  const doubts = [
    ...unusedWording(file, loaded.cases),
    ...checkNamedFiles(cases, placesOf(file, options)),
  ];
  doubts.forEach(warn);

  const hide = hider(file, cases);
  const choose = (all: readonly Case[]): Case[] => select(all, options.case).map(hide);
  const names = options.assignment === undefined ? options.suites : [locate(file, '.')];
  const publicTitle = file.title ?? names.map((name) => basename(resolve(name))).join(', ');
  const course: Course = {
    title: file.title ?? options.assignment ?? options.suites.join(', '),
    publicTitle,
    cases: oracle?.generate ? cases : choose(cases),
    warnings: [...loaded.warnings, ...doubts],
    weigh: weigher(file, cases),
    inspect: inspector(file, options),
    marking: { manual: file.manual ?? {}, late: file.late, total: file.total },
    assignment,
    oracle,
    choose,
    secrets: secretsOf(file, loaded, options.files),
    fingerprint: fingerprintOf(file, cases, options.files),
  };
  return { options, course, file };
}

/** The command line overrules the file. Only `allow` and `env` add to it. */
export async function readCall(given: Given, builtIn: BuiltIn): Promise<Call> {
  const file = given.rubric === undefined ? NO_FILE : await readAssignmentFile(given.rubric);
  if (file.rand !== undefined && !builtIn.rands.includes(file.rand)) {
    throw file.refuse(['rand'], `it must be one of ${builtIn.rands.join(', ')}`);
  }
  const assignments = builtIn.assignments(given.rand ?? file.rand, file.wording);
  const written = optionsIn(
    file,
    assignments.map(({ suite }) => suite),
  );
  const chosen: Given = {
    ...written,
    ...given,
    ...(written.allow && given.allow && { allow: [...written.allow, ...given.allow] }),
    ...(written.env && given.env && { env: [...written.env, ...given.env] }),
    given,
  };
  const options: Options = {
    ...{ suites: [], command: [], seed: 1, match: 'exact', timeout: DEFAULT_TIMEOUT },
    jobs: availableParallelism(),
    ...chosen,
  };
  checkWording(file, options.suites, assignments);
  return { options, chosen, file, assignments };
}

function oracleOf(file: AssignmentFile, options: Pick<Options, 'generate'>): Oracle | undefined {
  const { solution, checker } = file;
  if (solution === undefined && checker === undefined) return undefined;
  const [run, count] = [file.generate?.run, options.generate ?? DEFAULT_RANDOM_CASES];
  return {
    folder: realPath(locate(file, '.')),
    solution: solution?.startsWith('~') ? locate(file, solution) : solution,
    generate: run !== undefined && count > 0 ? { run, count } : undefined,
    checker,
  };
}

/** All the cases, since the file may name some that `--case` leaves out. */
function loadSuites({ options, file, assignments }: Call): Loaded {
  const { seed } = options;
  // With a generator, the folder for the instructor's own cases may still be empty.
  const isEmpty = (suite: string): boolean => isFolder(suite) && listTree(suite).files.length === 0;
  const suites = options.suites.filter((suite) => !(file.generate?.run && isEmpty(suite)));
  const hasSolution = file.solution !== undefined;
  // A course with rules or a solution of its own is graded by those, whatever game it is about.
  const isOwn = hasSolution || file.rules !== undefined;
  return loadCases(
    assignments.filter(({ suite }) => !isOwn || suites.includes(suite)),
    {
      suites,
      seed,
      generate: file.generate?.run === undefined ? options.generate : undefined,
      rules: Object.keys(file.rules ?? {}),
      hasSolution,
    },
  );
}

function ownAssignment(file: AssignmentFile, cases: readonly Case[]): Assignment | undefined {
  const { rules, refuse } = file;
  if (rules === undefined) return undefined;
  for (const { name, rule, assignment } of cases) {
    if (assignment || rule === undefined || Object.hasOwn(rules, rule)) continue;
    const near = suggest(rule, Object.keys(rules));
    const advice = near ? `. Did you mean ${near}?` : '';
    throw refuse(['rules'], `the case ${name} is about ${quote(rule)}, which is not here${advice}`);
  }
  return { suite: '', rules, cases: [] };
}

function checkComplete({ options, file }: Call, cases: readonly Case[]): void {
  const hasCases = cases.length > 0 || file.generate?.run !== undefined;
  if (hasCases && options.command.length === 0) {
    throw file.refuse([], 'there is no key run, to say how the program is started: run: ./a.out');
  }
  if (!hasCases && !(file.source ?? file.checks ?? file.manual)) {
    throw file.refuse([], 'there is nothing to grade by: give suite, generate, source or checks');
  }
  if (options.class !== undefined) checkScriptsSupplied(file, options.files);
  const isOtherRand = options.rand !== undefined && options.rand !== 'glibc';
  if (isOtherRand && !cases.some(({ assignment }) => assignment?.recognise)) {
    throw new Stop(
      2,
      '--rand needs cases of a built-in suite, as it makes their expected output anew',
    );
  }
}

function unusedWording({ path, wording = {} }: AssignmentFile, cases: readonly Case[]): string[] {
  if (Object.keys(wording).length === 0 || cases.some(({ assignment }) => assignment)) return [];
  return [`the wording in ${path!} has no effect: no case is of a built-in assignment so worded`];
}

/** A single program has the files of the current folder, and a class's programs do not. */
function placesOf(file: AssignmentFile, options: Options): Places {
  const isClass = options.class !== undefined;
  const solution = file.solution === undefined ? [] : [locate(file, file.solution)];
  return {
    present: [isClass ? [] : '.', options.files ?? []].flat(),
    absent: ['.', locate(file, '.'), ...solution],
    allowed: (options.sandbox ?? (isClass && !options.user)) ? (options.allow ?? []) : undefined,
  };
}
