// The prepare stage: the instructor's solution, generator and checker complete the course's cases.
import { resolve } from 'node:path';
import { listSome, quote, suggest } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { outputOf } from '@tilegames/transcript';
import { OwnCommands } from './authoring/own-commands.ts';
import { Solution } from './authoring/solution.ts';
import { gradeProgram } from './judging/program.ts';
import { makeCase, type Assignment, type Case } from './model/assignment.ts';
import type { Course, Oracle } from './model/course.ts';
import {
  RANGES,
  type MatchOptions,
  type ProgramOptions,
  type RunOptions,
  type SuiteOptions,
} from './model/options.ts';
import { unreachedRules } from './model/points.ts';
import { formatText } from './reports/text.ts';
import type { RunCase } from './running/case-runner.ts';
import type { Executor } from './running/executor.ts';
import { withTrusted } from './running/program.ts';
import { SuiteRunner } from './running/suite-runner.ts';

/** A checker is tried on this many expected outputs, all of which it has to accept. */
const CHECKER_TRIALS = 5;

type PrepareOptions = ProgramOptions &
  MatchOptions &
  Pick<SuiteOptions, 'seed' | 'case'> &
  Pick<RunOptions, 'timeout'>;

/** Lends the course with all of its cases. The solution stays at hand, to answer shorter ones. */
export async function withPrepared<Result>(
  course: Course,
  executor: Executor,
  options: PrepareOptions,
  use: (course: Course) => Promise<Result>,
): Promise<Result> {
  const finish = (prepared: Course, warnings: readonly string[] = []): Promise<Result> => {
    // A part of the suite is not meant to reach every rule.
    const all = [...warnings, ...(options.case ? [] : aboutUnreached(prepared.cases))];
    all.forEach(warn);
    return use({ ...prepared, warnings: [...prepared.warnings, ...all] });
  };
  const { oracle } = course;
  if (!oracle) return finish(course);
  const commands = new OwnCommands(oracle.folder, executor, options.timeout);
  if (oracle.solution === undefined)
    return finish(await complete(course, oracle, commands, options));

  const source = { ...options, folder: resolve(oracle.folder, oracle.solution) };
  return withTrusted('the solution', source, course.cases, executor, async (runCase) => {
    const solution = new Solution(runCase, options.timeout);
    const prepared = await complete(course, oracle, commands, options, solution);
    const stored = new Set(course.cases.filter((each) => !each.unanswered).map(({ name }) => name));
    await checkSolution(
      runCase,
      prepared.cases.filter(({ name }) => stored.has(name)),
      options,
    );
    return finish(prepared, aboutShortInput(solution.endings));
  });
}

async function complete(
  course: Course,
  { generate, checker }: Oracle,
  commands: OwnCommands,
  options: PrepareOptions,
  solution?: Solution,
): Promise<Course> {
  const seeds = new Map(generate && randomSeeds(generate.count, options.seed));
  const flags = options.seed === 1 ? [] : ['--seed', String(options.seed)];
  const blanks = [...seeds.keys()].map((name) => makeCase(name, { title: 'A random case', flags }));
  const chosen = generate ? course.choose([...course.cases, ...blanks]) : course.cases;
  const isOwn = ({ assignment }: Case): boolean => !assignment || assignment === course.assignment;

  const [firstSeed] = seeds.values();
  if (generate) await checkGenerator(commands, generate.run, firstSeed!);
  const answered = await inOrder(
    chosen.map(async (each) => {
      const seed = seeds.get(each.name);
      if (!solution || !isOwn(each)) return each;
      if (!generate || seed === undefined) return solution.complete(each);
      const { args, input } = await commands.generate(generate.run, seed);
      return solution.randomCase(each, args, input);
    }),
  );

  const assignment: Assignment = {
    suite: '',
    cases: [],
    rules: rulesOf(course.assignment, solution?.rules ?? new Set()),
    ...(checker !== undefined && { check: (attempt) => commands.check(checker, attempt) }),
    ...(solution && {
      randomGames: {
        async caseOf(name, playthrough) {
          const made = await solution.caseOf(name, playthrough);
          return made && { ...made, assignment };
        },
      },
    }),
  };
  // Only now is it known which cases reach a hidden rule.
  const cases = course.choose(
    answered.map((each) => (isOwn(each) ? { ...each, assignment } : each)),
  );
  if (checker !== undefined)
    await checkChecker(
      commands,
      checker,
      cases.filter((each) => each.assignment === assignment),
    );
  return { ...course, cases, assignment };
}

/** As `Promise.all`, but the error that it throws is the first in the list, and not the quickest. */
async function inOrder<Result>(work: readonly Promise<Result>[]): Promise<Result[]> {
  for (const each of work) each.catch(() => undefined);
  const results: Result[] = [];
  for (const each of work) results.push(await each);
  return results;
}

/** The generator's seed for each random case, by the case's name. Seed 1 gives 1, 2, 3 and so on. */
function randomSeeds(count: number, seed: number): [name: string, seed: number][] {
  const first = ((seed + 2 ** 17 - 1) % 2 ** 17) * RANGES.generate[1] + 1;
  return Array.from({ length: count }, (_, n) => [`random-${seed}-${n + 1}`, first + n]);
}

/** Without a list of rules in the file, the rules are those that the solution names. */
function rulesOf(own: Assignment | undefined, applied: ReadonlySet<string>): Assignment['rules'] {
  if (!own) return Object.fromEntries([...applied].sort().map((name) => [name, '']));
  const unknown = [...applied].sort().find((name) => !Object.hasOwn(own.rules, name));
  if (unknown === undefined) return own.rules;
  const near = suggest(unknown, Object.keys(own.rules));
  const advice = near ? `. Did you mean ${near}?` : '';
  throw new Stop(
    2,
    `the solution applies the rule ${quote(unknown)}, which is not under rules${advice}`,
  );
}

async function checkGenerator(commands: OwnCommands, line: string, seed: number): Promise<void> {
  const once = async (): Promise<string> => JSON.stringify(await commands.generate(line, seed));
  if ((await once()) === (await once())) return;
  throw new Stop(
    2,
    `the generator (${line}) prints something else each time. ` +
      'It has to seed its random numbers with its last argument',
  );
}

async function checkChecker(
  commands: OwnCommands,
  line: string,
  cases: readonly Case[],
): Promise<void> {
  for (const each of cases.slice(0, CHECKER_TRIALS)) {
    const reason = await commands.check(line, { case: each, run: { stdout: outputOf(each) } });
    if (reason === undefined) continue;
    throw new Stop(
      2,
      `the checker (${line}) refuses the expected output of ${each.name}: ${reason}`,
    );
  }
}

async function checkSolution(
  runCase: RunCase,
  cases: readonly Case[],
  options: PrepareOptions,
): Promise<void> {
  if (cases.length === 0) return;
  const grade = await gradeProgram(cases, new SuiteRunner(runCase, options.timeout), options);
  const [failure] = grade.failures;
  if (!failure) return;
  const submissions = [{ name: 'the solution', ...grade }];
  const report = {
    title: '',
    isClass: false,
    submissions,
    warnings: [],
    reproduce: () => undefined,
  };
  process.stderr.write(`${formatText(report)}\n`);
  throw new Stop(2, `nobody was graded: the solution fails the case ${failure.example.name}.`);
}

/** If the solution always reads to the end of its input, that is how the assignment works. */
function aboutShortInput({ own, atEndOfInput }: Solution['endings']): string[] {
  if (own === 0 || atEndOfInput === 0) return [];
  return [
    `in ${atEndOfInput} random cases the input ends while the solution still asks for more, ` +
      'so programs are held to what it does then. If that is not meant, let the generator print more',
  ];
}

function aboutUnreached(cases: readonly Case[]): string[] {
  const rules = unreachedRules(cases.filter(({ assignment }) => !assignment?.diagnose));
  return rules.length > 0
    ? [`no case reaches these rules, so they are not scored: ${listSome(rules)}`]
    : [];
}
