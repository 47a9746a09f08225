// `tilegames grade`, once its flags are read.
import { setFlagsFromString } from 'node:v8';
import { coloursFor } from '@tilegames/console/display';
import { plural, printable } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import type { Assignment } from './model/assignment.ts';
import { gradeClass, gradeHere } from './class.ts';
import type { Course } from './model/course.ts';
import type { Options } from './model/options.ts';
import { planReports, writeReport } from './reports/destinations.ts';
import { reproducer } from './reports/reproduce.ts';
import { concealed, studentView } from './reports/student-view.ts';
import { formatTotals } from './reports/text.ts';
import { firstOf, tally, type Report } from './model/results.ts';
import { applyRubric } from './rubric/apply.ts';
import type { Rubric } from './rubric/read.ts';
import { Leftovers } from './running/leftovers.ts';
import { Launcher } from './running/launcher.ts';
import { CannotStart } from './model/run.ts';
import { withRunner } from './running/case-runner.ts';
import { openGrader } from './submission.ts';
import { findSuite, select, type Loaded } from './suites/load.ts';
import { updateCases } from './authoring/update.ts';

/** Grades, writes the reports, and gives the exit code. */
export async function grade(loaded: Loaded, rubric: Rubric, options: Options): Promise<number> {
  // Judging makes only short-lived garbage, for which a larger young generation is wasted memory.
  setFlagsFromString('--semi-space-growth-factor=1');
  const course = applyRubric(rubric, loaded, options);
  const destinations = planReports(options);
  const { report, handBack = [] } = await (options.class === undefined
    ? reportOnOne(course, options)
    : reportOnClass(options.class, course, options));

  for (const destination of destinations) {
    const seen =
      destination.format === 'gradescope' ? studentView(course, options)(firstOf(report)) : report;
    await writeReport(seen, destination);
  }
  const files = destinations.flatMap(({ file }) => file ?? []);
  const written = [...files, ...handBack.map((write) => write(report))];
  const isShown = destinations.some(({ file, format }) => !file && format === 'text');
  if (written.length > 0) {
    const totals = isShown ? '' : `${formatTotals(report, coloursFor(process.stderr))} `;
    process.stderr.write(`${totals}Wrote ${printable(written.join(', '))}.\n`);
  }

  const { obstacle } = firstOf(report);
  if (!report.isClass && options.build === undefined && obstacle?.kind === 'start') {
    throw new Stop(2, isShown ? '' : obstacle.summary);
  }
  for (const submission of report.submissions) if (tally(submission).failed > 0) return 1;
  return 0;
}

interface Outcome {
  readonly report: Report;
  /** These write the gradebook and the feedback, and say what they wrote. */
  readonly handBack?: readonly ((report: Report) => string)[];
}

/** The report on a single program may well be read by its author, so hidden cases stay hidden. */
async function reportOnOne(course: Course, options: Options): Promise<Outcome> {
  const submission = concealed(
    await gradeHere(openGrader(course, options), course, options),
    course.cases,
  );
  const { title, warnings } = course;
  const withGrader = reproducer(options);
  const reproduce: Report['reproduce'] = (graded, failure) =>
    failure.example.hidden ? undefined : withGrader(graded, failure);
  return { report: { title, isClass: false, submissions: [submission], warnings, reproduce } };
}

async function reportOnClass(path: string, course: Course, options: Options): Promise<Outcome> {
  // A student who checks one program does not wait for any of this to load.
  const [{ openClass }, { planGradebook }, { planFeedback }] = await Promise.all([
    import('./downloads/roster.ts'),
    import('./reports/gradebook.ts'),
    import('./reports/feedback.ts'),
  ]);
  const { gradebook, feedback } = options;
  const roster = await openClass(path, options);
  // Where these cannot be written, that is better learnt before a class is graded.
  const handBack = [
    ...(gradebook === undefined ? [] : [planGradebook(gradebook, roster, course, options)]),
    ...(feedback === undefined ? [] : [planFeedback(feedback, roster, course, options)]),
  ];
  const report = {
    title: course.title,
    isClass: true,
    outOf: options.only && roster.everyone.length,
    submissions: await gradeClass(roster.handIns, openGrader(course, options), course, options),
    warnings: [...course.warnings, ...roster.warnings],
    reproduce: reproducer(options),
  };
  return { report, handBack };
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
