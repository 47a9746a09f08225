// `tilegames grade`, once its flags are read.
import { setFlagsFromString } from 'node:v8';
import { join, resolve } from 'node:path';
import { outputOf } from '@tilegames/conformance';
import { coloursFor } from '@tilegames/console/display';
import { writeWhole } from '@tilegames/console/files';
import { plural, printable } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { tally } from './grading/result.ts';
import { gradeSubmissions } from './grading/submissions.ts';
import { formatCsv } from './reports/csv.ts';
import { formatGradescope } from './reports/gradescope.ts';
import { formatHtml } from './reports/html.ts';
import { formatJson } from './reports/json.ts';
import { formatJunit } from './reports/junit.ts';
import type { Report } from './reports/report.ts';
import { formatText, formatTotals } from './reports/text.ts';
import { DEFAULT_TIMEOUT, type Format, type Request } from './request.ts';
import { Leftovers } from './running/leftovers.ts';
import { CannotStart } from './running/run.ts';
import { isOnPath, withRunner } from './running/runner.ts';
import { formatCommand } from './shell-words.ts';
import { findSuite, isBuiltIn, loadCases, select } from './suites/load.ts';
import { updateCases } from './suites/update.ts';

const FORMATTERS: Readonly<Record<Format, (report: Report) => string>> = {
  text: formatText,
  json: formatJson,
  junit: formatJunit,
  gradescope: formatGradescope,
  csv: formatCsv,
  html: formatHtml,
};

/** Grades, reports, and gives the exit code. */
export async function grade(request: Request): Promise<number> {
  // Judging makes only short-lived garbage, for which a larger young generation is wasted memory.
  setFlagsFromString('--semi-space-growth-factor=1');
  const { suites, format, out } = request;
  const cases = loadCases(suites, request);
  const submissions = await gradeSubmissions({ ...request, cases });
  const isClass = request.class !== undefined;
  const report = { title: suites.join(', '), isClass, submissions, reproduce: reproducer(request) };

  if (out === undefined) {
    process.stdout.write(
      format === 'text' ? formatText(report, coloursFor()) : FORMATTERS[format](report),
    );
  } else {
    writeWhole(out, FORMATTERS[format](report));
    process.stderr.write(
      `${formatTotals(report, coloursFor(process.stderr))} Wrote ${printable(out)}.\n`,
    );
  }
  const { obstacle } = submissions[0]!;
  if (!isClass && request.build === undefined && obstacle?.kind === 'start') {
    const told = format === 'text' && out === undefined;
    throw new Stop(2, told ? '' : obstacle.summary);
  }
  return submissions.some((each) => tally(each).failed > 0) ? 1 : 0;
}

/** Writes the suites' expected output from the program. */
export async function update(request: Request): Promise<void> {
  const { suites, command } = request;
  const builtIn = suites.find(isBuiltIn);
  if (builtIn) {
    throw new Stop(
      2,
      `${builtIn} is built in; update a copy made with: tilegames cases ${builtIn} DIR`,
    );
  }
  const found = suites.flatMap(findSuite).map((each) => ({ ...each, name: each.case.name }));
  const stored = select(found, request.case);
  const program = { command, home: process.cwd(), cases: stored.map((each) => each.case) };
  const updated = await withRunner(program, new Leftovers(), (runner) =>
    updateCases(stored, runner, request),
  ).catch((error: unknown) => {
    if (!(error instanceof CannotStart)) throw error;
    throw new Stop(2, `${command[0]!} cannot be started: ${error.message}`);
  });
  if (updated.some((each) => outputOf(each).includes('\r'))) {
    warn('the program prints carriage returns; grade it with --match trim');
  }
  const lines = updated.map(({ name }) => `Updated ${printable(name)}\n`);
  process.stdout.write(
    `${lines.join('')}${updated.length} of ${plural(stored.length, 'case')} changed.\n`,
  );
}

function reproducer(request: Request): Report['reproduce'] {
  const { match, timeout, rand, generate, seed, build, command, class: folder } = request;
  const self = isOnPath('tilegames') ? 'tilegames' : process.argv[1]!;
  const suites = request.suites.map((suite) =>
    folder === undefined || isBuiltIn(suite) ? suite : resolve(suite),
  );
  return ({ name, failures }, { example }) => {
    // No flag asks for the column first. The grader has to see that again, in the case that showed it.
    const witness =
      example.habit?.columnFirst && failures.find(({ finding }) => finding.cause === 'placement');
    const cases = [example, ...(witness ? [witness.example] : [])].flatMap((each) => [
      '--case',
      each.name,
    ]);
    const caseRand = (witness ? rand : (example.habit?.rand ?? rand)) ?? 'glibc';
    const flags = {
      '--generate': example.game && generate,
      '--seed': example.game && seed,
      '--match': match !== 'exact' && match,
      '--rand': caseRand !== 'glibc' && caseRand,
      '--timeout': timeout !== DEFAULT_TIMEOUT && timeout,
      '--build': build,
    };
    const words = Object.entries(flags).flatMap(([flag, value]) =>
      value === undefined || value === false ? [] : [flag, String(value)],
    );
    const line = formatCommand([self, 'grade', ...suites, ...cases, ...words, '--', ...command]);
    return folder === undefined
      ? line
      : `(cd -- ${formatCommand([join(folder, name)])} && ${line})`;
  };
}
