// `tilegames grade`, once its flags are read.
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { outputOf } from '@tilegames/conformance';
import { coloursFor } from '@tilegames/console/display';
import { writeWhole } from '@tilegames/console/files';
import { plural, printable } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import type { Assignment, Case } from './assignment.ts';
import { gradeSubmissions } from './class.ts';
import { DEFAULT_TIMEOUT, type Options } from './options.ts';
import { checkDestination, formatOf, formatReport } from './reports/formats.ts';
import { formatTotals } from './reports/text.ts';
import { tally, type Report } from './results.ts';
import { Leftovers } from './running/leftovers.ts';
import { Quarters } from './running/quarters.ts';
import { CannotStart } from './running/run.ts';
import { isOnPath, withRunner } from './running/runner.ts';
import { findSuite, select, type Loaded } from './suites/load.ts';
import { formatCommand } from './suites/shell-words.ts';
import { updateCases } from './suites/update.ts';

/** Grades, writes the report, and gives the exit code. */
export async function grade({ cases, warnings }: Loaded, options: Options): Promise<number> {
  // Judging makes only short-lived garbage, for which a larger young generation is wasted memory.
  setFlagsFromString('--semi-space-growth-factor=1');
  const { suites, out } = options;
  const format = options.format ?? formatOf(out ?? '') ?? 'text';
  const isClass = options.class !== undefined;
  if (format === 'gradescope' && isClass) {
    throw new Stop(
      2,
      'Gradescope takes one submission at a time, so its format cannot go with --class',
    );
  }
  if (out !== undefined) checkDestination(out, options.format !== undefined);

  const submissions = await gradeSubmissions(cases, options);
  const reproduce = reproducer(cases, options);
  const report = { title: suites.join(', '), isClass, submissions, warnings, reproduce };
  if (out === undefined) {
    process.stdout.write(await formatReport(report, format, coloursFor()));
  } else {
    writeWhole(out, await formatReport(report, format));
    process.stderr.write(
      `${formatTotals(report, coloursFor(process.stderr))} Wrote ${printable(out)}.\n`,
    );
  }
  const { obstacle } = submissions[0]!;
  if (!isClass && options.build === undefined && obstacle?.kind === 'start') {
    const told = format === 'text' && out === undefined;
    throw new Stop(2, told ? '' : obstacle.summary);
  }
  return submissions.some((each) => tally(each).failed > 0) ? 1 : 0;
}

/** Writes the suites' expected output from the program. */
export async function update(assignments: readonly Assignment[], options: Options): Promise<void> {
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
  const quarters = new Quarters(options, program.cases, new Leftovers());
  const updated = await withRunner(program, quarters, (runner) =>
    updateCases(stored, runner, assignments, options),
  ).catch((error: unknown) => {
    if (!(error instanceof CannotStart)) throw error;
    throw new Stop(2, `${command[0]!} cannot be started: ${error.message}`);
  });
  quarters.notes.forEach(warn);
  if (updated.some((each) => outputOf(each).includes('\r'))) {
    warn('the program prints carriage returns; grade it with --match trim');
  }
  const lines = updated.map(({ name }) => `Updated ${printable(name)}\n`);
  process.stdout.write(
    `${lines.join('')}${updated.length} of ${plural(stored.length, 'case')} changed.\n`,
  );
}

function reproducer(cases: readonly Case[], options: Options): Report['reproduce'] {
  const { match, timeout, build, command, class: folder } = options;
  const self = isOnPath('tilegames') ? 'tilegames' : process.argv[1]!;
  const isBuiltIn = (suite: string): boolean =>
    cases.some(({ assignment }) => assignment?.suite === suite);
  const suites = options.suites.map((suite) =>
    folder === undefined || isBuiltIn(suite) ? suite : resolve(suite),
  );
  const flags = [
    ...(match === 'exact' ? [] : ['--match', match]),
    ...(timeout === DEFAULT_TIMEOUT ? [] : ['--timeout', String(timeout)]),
    ...(build === undefined ? [] : ['--build', build]),
  ];
  return ({ name }, { example }) => {
    const chosen = ['--case', example.name, ...(example.flags ?? [])];
    const line = formatCommand([self, 'grade', ...suites, ...chosen, ...flags, '--', ...command]);
    return folder === undefined
      ? line
      : `(cd -- ${formatCommand([join(folder, name)])} && ${line})`;
  };
}
