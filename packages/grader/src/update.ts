// `tilegames grade --update`: the suites' expected output is written from the program.
import { plural, printable } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { locate } from './assignment-file/read.ts';
import { updateCases } from './authoring/update-cases.ts';
import { realPath } from './host/files.ts';
import { readCall, type BuiltIn, type Given } from './load.ts';
import { openExecutor } from './running/open-executor.ts';
import { openTrusted } from './running/trusted.ts';
import { findSuite, select } from './suites/load.ts';

/** The program is the assignment file's solution, or else the one in the current folder. */
export async function update(given: Given, known: BuiltIn): Promise<void> {
  const { options, file, assignments } = await readCall(given, known);
  const { suites, command, timeout } = options;
  const builtIn = assignments.find(({ suite }) => suites.includes(suite))?.suite;
  if (builtIn) {
    const advice = `update a copy made with: tilegames cases ${builtIn} DIR`;
    throw new Stop(2, `${builtIn} is built in; ${advice}`);
  }
  const found = suites
    .flatMap((suite) => findSuite(suite, assignments))
    .map((each) => ({ ...each, name: each.case.name }));
  const stored = select(found, options.case);

  const executor = openExecutor(options, found.flatMap(({ sources }) => sources).map(realPath));
  const solution = given.command ? undefined : file.solution;
  const folder = solution === undefined ? process.cwd() : locate(file, solution);
  const cases = stored.map((each) => each.case);
  const name = solution === undefined ? command[0]! : 'the solution';
  const { program, runCase } = await openTrusted(name, { ...options, folder }, cases, executor);
  program.notes.forEach(warn);
  const updated = await updateCases(stored, runCase, assignments, timeout);
  const lines = updated.map((each) => `Updated ${printable(each.name)}\n`);
  process.stdout.write(
    `${lines.join('')}${updated.length} of ${plural(stored.length, 'case')} changed.\n`,
  );
}
