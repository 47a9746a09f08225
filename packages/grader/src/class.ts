// Grading submissions as they arrive: the one in the current folder, or each of a class.
import { startProgress } from '@tilegames/console/display';
import { plural } from '@tilegames/console/text';
import type { HandIn } from './downloads/system.ts';
import { fromBytes } from './host/bytes.ts';
import { remove } from './host/files.ts';
import type { Course, Grader } from './model/course.ts';
import type { Options } from './model/options.ts';
import { openClass } from './downloads/roster.ts';
import { tally, type Grade, type Submission } from './model/results.ts';
import { announce, planReports, writeReport } from './reports/destinations.ts';
import { planFeedback } from './reports/feedback.ts';
import { planGradebook } from './reports/gradebook.ts';
import { reproducer } from './reports/reproduce.ts';
import { Shelf } from './shelf.ts';
import { Needs } from './unpacking/needs.ts';
import { prepareHandIn, type Prepared } from './unpacking/prepare.ts';

/** Makes a submission ready to build, with an empty folder at its disposal. */
type Prepare = (spare: string, needs: Needs) => Promise<Prepared>;

/** Grades a class, writes the reports and what is handed back, and gives the exit code. */
export async function gradeClass(
  path: string,
  course: Course,
  grader: Grader,
  options: Options,
): Promise<number> {
  const destinations = planReports(options);
  const { gradebook, feedback } = options;
  const roster = await openClass(path, options);
  const handBack = [
    ...(gradebook === undefined ? [] : [planGradebook(gradebook, roster, course, options)]),
    ...(feedback === undefined ? [] : [planFeedback(feedback, roster, course, options)]),
  ];
  const report = {
    title: course.title,
    isClass: true,
    outOf: options.only && roster.everyone.length,
    submissions: await gradeAll(roster.handIns, grader, course, options),
    warnings: [...course.warnings, ...roster.warnings],
    reproduce: reproducer(options),
  };
  for (const destination of destinations) await writeReport(report, destination);
  const written = handBack.map((write) => write(report));
  announce(report, destinations, written);
  for (const submission of report.submissions) if (tally(submission).failed > 0) return 1;
  return 0;
}

/** Only the submissions that are being graded are unpacked, and only their grades are in memory. */
async function gradeAll(
  handIns: readonly HandIn[],
  grader: Grader,
  course: Course,
  options: Options,
): Promise<Iterable<Submission>> {
  const shelf = new Shelf(grader.makeFolder(), course.cases);
  const label = `Grading ${plural(handIns.length, 'submission')}`;
  await withProgress(label, handIns.length, grader, course, options, (gradeOne) =>
    grader.forEach([...handIns.entries()], async ([place, handIn]) => {
      const { name, students, late } = handIn;
      const grade = await gradeOne((spare, needs) => prepareHandIn(handIn, spare, needs));
      shelf.put(place, { name, students, late, ...grade });
    }),
  );
  return shelf;
}

/** Lends a function that is to grade `count` submissions, behind a progress bar. */
async function withProgress<Result>(
  label: string,
  count: number,
  grader: Grader,
  { cases, weigh }: Course,
  options: Options,
  use: (gradeOne: (prepare: Prepare) => Promise<Grade>) => Promise<Result>,
): Promise<Result> {
  const needs = Needs.of(options, cases);
  const progress = startProgress(label, count * cases.length);
  let done = 0;

  const gradeOne = async (prepare: Prepare): Promise<Grade> => {
    let left = cases.length;
    const advance = (steps: number): void => {
      left -= steps;
      progress.update((done += steps));
    };
    const spare = grader.makeFolder();
    try {
      const { path, obstacle, notes } = await prepare(spare, needs);
      const grade = await (obstacle
        ? grader.ungraded(obstacle)
        : grader.gradeFolder(fromBytes(path), () => advance(1)));
      advance(left);
      return weigh({ ...grade, notes: [...notes, ...(grade.notes ?? [])] });
    } finally {
      remove(spare);
    }
  };
  try {
    return await use(gradeOne);
  } finally {
    progress.stop();
  }
}
