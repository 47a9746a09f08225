// The prepare stage: the instructor's solution, generator and checker complete the course's cases.
import { resolve } from 'node:path';
import { listSome, quote, suggest } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { answerCases, checkChecker, checkSolution, isOwn } from './authoring/answer-cases.ts';
import { OwnCommands } from './authoring/own-commands.ts';
import { Solution } from './authoring/solution.ts';
import type { Assignment } from './model/assignment.ts';
import type { Answers, Course, Oracle } from './model/course.ts';
import type { MatchOptions, ProgramOptions, RunOptions, SuiteOptions } from './model/options.ts';
import { unreachedRules } from './model/points.ts';
import type { RunCase } from './running/case-runner.ts';
import type { Executor } from './running/executor.ts';
import { openTrusted, type Trusted } from './running/trusted.ts';

type PrepareOptions = ProgramOptions &
  MatchOptions &
  Pick<SuiteOptions, 'seed' | 'case'> &
  Pick<RunOptions, 'timeout'>;

export interface Prepared {
  readonly course: Course;
  /** What the instructor's programs gave, if they had to be run. */
  readonly answers?: Answers | undefined;
}

/** With the `kept` answers of an earlier run, none of the instructor's programs is run now. */
export async function prepare(
  loaded: Course,
  executor: Executor,
  options: PrepareOptions,
  kept?: Answers,
): Promise<Prepared> {
  const { oracle } = loaded;
  const { course, answers } = oracle
    ? await complete(loaded, oracle, executor, options, kept)
    : { course: loaded, answers: undefined };
  // A part of the suite is not meant to reach every rule.
  const warnings = [...aboutShortInput(answers), ...(options.case ? [] : aboutUnreached(course))];
  warnings.forEach(warn);
  return {
    course: { ...course, warnings: [...course.warnings, ...warnings] },
    answers: kept ? undefined : answers,
  };
}

async function complete(
  course: Course,
  oracle: Oracle,
  executor: Executor,
  options: PrepareOptions,
  kept: Answers | undefined,
): Promise<Prepared> {
  const { folder, checker } = oracle;
  const commands = new OwnCommands(folder, executor, options.timeout);
  // It is built when it is first needed, which may be only to shrink a failure.
  let opened: Promise<Trusted> | undefined;
  const runSolution: RunCase = async (testCase, request) => {
    const source = { ...options, folder: resolve(folder, oracle.solution!) };
    opened ??= openTrusted('the solution', source, course.cases, executor);
    return (await opened).runCase(testCase, request);
  };
  const solution =
    oracle.solution === undefined
      ? undefined
      : new Solution(runSolution, options.timeout, kept?.habits);
  const answered =
    kept?.cases ??
    (solution
      ? await answerCases(course, oracle, commands, solution, options.seed)
      : course.cases.filter((each) => isOwn(each, course)));

  const assignment: Assignment = {
    suite: '',
    cases: [],
    rules: rulesOf(course.assignment, solution?.habits.rules ?? []),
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
  const own = answered.map((each) => ({ ...each, assignment }));
  if (!kept) {
    if (checker !== undefined) await checkChecker(commands, checker, own);
    const stored = new Set(course.cases.filter((each) => !each.unanswered).map(({ name }) => name));
    if (solution)
      await checkSolution(
        runSolution,
        own.filter(({ name }) => stored.has(name)),
        options,
      );
  }

  // Only now is it known which cases reach a hidden rule.
  const cases = course.choose([...course.cases.filter((each) => !isOwn(each, course)), ...own]);
  return {
    course: { ...course, cases, assignment },
    answers: { cases: answered, habits: solution?.habits },
  };
}

/** Without a list of rules in the file, the rules are those that the solution names. */
function rulesOf(own: Assignment | undefined, applied: readonly string[]): Assignment['rules'] {
  if (!own) return Object.fromEntries(applied.toSorted().map((name) => [name, '']));
  const unknown = applied.toSorted().find((name) => !Object.hasOwn(own.rules, name));
  if (unknown === undefined) return own.rules;
  const near = suggest(unknown, Object.keys(own.rules));
  const advice = near ? `. Did you mean ${near}?` : '';
  throw new Stop(
    2,
    `the solution applies the rule ${quote(unknown)}, which is not under rules${advice}`,
  );
}

/** If the solution always reads to the end of its input, that is how the assignment works. */
function aboutShortInput(answers: Answers | undefined): string[] {
  const { endedItself = 0, askedForMore = 0 } = answers?.habits ?? {};
  if (endedItself === 0 || askedForMore === 0) return [];
  return [
    `in ${askedForMore} random cases the input ends while the solution still asks for more, ` +
      'so programs are held to what it does then. If that is not meant, let the generator print more',
  ];
}

function aboutUnreached({ cases }: Course): string[] {
  const rules = unreachedRules(cases.filter(({ assignment }) => !assignment?.diagnose));
  return rules.length > 0
    ? [`no case reaches these rules, so they are not scored: ${listSome(rules)}`]
    : [];
}
