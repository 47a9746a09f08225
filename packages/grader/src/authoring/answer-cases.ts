// Making a course's cases complete from the instructor's generator and solution, and trying each of
// the instructor's programs before anyone is graded by it.
import { Stop } from '@tilegames/console/trouble';
import { outputOf } from '@tilegames/transcript';
import { gradeProgram } from '../judging/grade-program.ts';
import { makeCase, type Case } from '../model/assignment.ts';
import type { Course, Oracle } from '../model/course.ts';
import { RANGES, type MatchOptions, type RunOptions } from '../model/options.ts';
import { formatText } from '../reports/text.ts';
import type { RunCase } from '../running/case-runner.ts';
import { SuiteRunner } from '../running/suite-runner.ts';
import type { OwnCommands } from './own-commands.ts';
import type { Solution } from './solution.ts';

/** A checker is tried on this many expected outputs, all of which it has to accept. */
const CHECKER_TRIALS = 5;

/** Gives the random cases and the course's own, answered. Those of a built-in assignment are left out. */
export async function answerCases(
  course: Course,
  { generate }: Oracle,
  commands: OwnCommands,
  solution: Solution,
  seed: number,
): Promise<Case[]> {
  const seeds = new Map(generate && randomSeeds(generate.count, seed));
  const flags = seed === 1 ? [] : ['--seed', String(seed)];
  const blanks = [...seeds.keys()].map((name) => makeCase(name, { title: 'A random case', flags }));
  const chosen = course.choose([...course.cases, ...blanks]).filter((each) => isOwn(each, course));

  const [firstSeed] = seeds.values();
  if (generate) await checkGenerator(commands, generate.run, firstSeed!);
  return inOrder(
    chosen.map(async (each) => {
      const own = seeds.get(each.name);
      if (!generate || own === undefined) return solution.complete(each);
      const { args, input } = await commands.generate(generate.run, own);
      return solution.randomCase(each, args, input);
    }),
  );
}

export function isOwn({ assignment }: Case, course: Course): boolean {
  return !assignment || assignment === course.assignment;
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

async function checkGenerator(commands: OwnCommands, line: string, seed: number): Promise<void> {
  const once = async (): Promise<string> => JSON.stringify(await commands.generate(line, seed));
  if ((await once()) === (await once())) return;
  throw new Stop(
    2,
    `the generator (${line}) prints something else each time. ` +
      'It has to seed its random numbers with its last argument',
  );
}

export async function checkChecker(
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

export async function checkSolution(
  runCase: RunCase,
  cases: readonly Case[],
  options: MatchOptions & Pick<RunOptions, 'timeout'>,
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
