// `tilegames grade`, once its flags are read.
import { setFlagsFromString } from 'node:v8';
import { plural, printable } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { load, readCall, type BuiltIn, type Given } from './load.ts';
import { Leftovers } from './running/leftovers.ts';
import { Launcher } from './running/launcher.ts';
import { CannotStart } from './model/run.ts';
import { withRunner } from './running/runner.ts';
import { gradeSingle } from './single.ts';
import { openGrader } from './submission.ts';
import { findSuite, select } from './suites/load.ts';
import { updateCases } from './authoring/update.ts';

/** Grades, writes the reports, and gives the exit code. */
export async function grade(given: Given, builtIn: BuiltIn): Promise<number> {
  // Judging makes only short-lived garbage, for which a larger young generation is wasted memory.
  setFlagsFromString('--semi-space-growth-factor=1');
  const { course, options } = await load(given, builtIn);
  const grader = openGrader(course, options);
  if (options.class === undefined) return gradeSingle(course, grader, options);
  // A student who checks one program does not wait for any of this to load.
  const { gradeClass } = await import('./class.ts');
  return gradeClass(options.class, course, grader, options);
}

/** Writes the suites' expected output from the program. */
export async function update(given: Given, known: BuiltIn): Promise<void> {
  const { options, assignments } = await readCall(given, known);
  const { suites, command } = options;
  const builtIn = assignments.find(({ suite }) => suites.includes(suite))?.suite;
  if (builtIn) {
    throw new Stop(
      2,
      `${builtIn} is built in; update a copy made with: tilegames cases ${builtIn} DIR`,
    );
  }
  const found = suites
    .flatMap((suite) => findSuite(suite, assignments))
    .map((each) => ({ ...each, name: each.case.name }));
  const stored = select(found, options.case);
  const program = { command, home: process.cwd(), cases: stored.map((each) => each.case) };
  const launcher = new Launcher(options, program.cases, new Leftovers());
  const updated = await withRunner(program, launcher, (runner) =>
    updateCases(stored, runner, assignments, options),
  ).catch((error: unknown) => {
    if (!(error instanceof CannotStart)) throw error;
    throw new Stop(2, `${command[0]!} cannot be started: ${error.message}`);
  });
  launcher.notes.forEach(warn);
  const lines = updated.map(({ name }) => `Updated ${printable(name)}\n`);
  process.stdout.write(
    `${lines.join('')}${updated.length} of ${plural(stored.length, 'case')} changed.\n`,
  );
}
