// `tilegames grade`, stage by stage.
import { setFlagsFromString } from 'node:v8';
import { load, type BuiltIn, type Given } from './load.ts';
import type { Course, Grader } from './model/course.ts';
import type { Options } from './model/options.ts';
import { prepare } from './prepare.ts';
import type { KeptAnswers } from './results/kept-answers.ts';
import { openExecutor } from './running/open-executor.ts';
import { gradeOneProgram } from './one-program.ts';
import { openGrader } from './grade-folder.ts';

/** Grades, writes the reports, and gives the exit code. */
export async function grade(given: Given, builtIn: BuiltIn): Promise<number> {
  // Grading keeps little and makes much garbage. V8 would grow both generations of its heap to hold
  // that, so that a large class took more memory than a small one.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=25');

  // Load: the flags, the assignment file and the suites. Nothing is run.
  const only = given.show === undefined ? given : { ...given, case: [given.show] };
  const { course: loaded, options } = await load(only, builtIn);
  const executor = openExecutor(options, loaded.secrets);

  // Prepare: the solution answers the random cases, and those that have no answer yet.
  const kept = await keptAnswers(loaded, options);
  const { course, answers } = await prepare(loaded, executor, options, kept?.read());

  // Build, run, judge and score: a grader does that with one folder.
  const owner = options.class === undefined ? 'own' : 'student';
  const graderFor = (part: Pick<Course, 'cases' | 'inspect'>): Grader =>
    openGrader(part, executor, owner, options);

  // Report: each of these hands folders to the grader, and writes what comes back. A student who
  // checks one program does not wait for the others to load.
  if (options.class !== undefined) {
    const { gradeClass } = await import('./class.ts');
    const exitCode = await gradeClass(options.class, course, graderFor(course), options);
    if (answers) kept?.write(answers);
    return exitCode;
  }
  if (options.watch) return (await import('./watch.ts')).watch(course, graderFor, options);
  if (options.show) await (await import('./show.ts')).showRun(course.cases, executor, options);
  return gradeOneProgram(course, graderFor(course), options);
}

/** Only a results folder keeps them. */
async function keptAnswers(course: Course, options: Options): Promise<KeptAnswers | undefined> {
  if (!course.oracle || options.results === undefined) return undefined;
  const { KeptAnswers } = await import('./results/kept-answers.ts');
  return new KeptAnswers(options.results, course, course.oracle, options);
}
