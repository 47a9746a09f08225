// Grading the one program in the current folder, and writing its reports.
import { startProgress } from '@tilegames/console/display';
import { Stop } from '@tilegames/console/trouble';
import type { Course, Grader } from './model/course.ts';
import type { Options } from './model/options.ts';
import { isFaultless, withRemarks, type Grade, type Report } from './model/results.ts';
import { announce, planReports, showsText, writeReport } from './reports/destinations.ts';
import { reproducer } from './reports/reproduce.ts';
import { concealed, studentView } from './reports/student-view.ts';
import { Needs } from './unpacking/needs.ts';
import { prepareHere } from './unpacking/unpack.ts';

/** Gives the exit code. */
export async function gradeOneProgram(
  course: Course,
  grader: Grader,
  options: Options,
): Promise<number> {
  const destinations = planReports(options);
  const grade = await gradeHere(course, grader, options);

  // The report may well be read by the program's author, so hidden cases stay hidden.
  const submission = concealed({ name: options.command.join(' '), ...grade }, course.cases);
  const withGrader = reproducer(options.given ?? options);
  const report: Report = {
    title: course.title,
    isClass: false,
    submissions: [submission],
    warnings: course.warnings,
    reproduce: (graded, failure) =>
      failure.example.hidden ? undefined : withGrader(graded, failure),
  };
  for (const destination of destinations) {
    const isForStudent = destination.format === 'gradescope';
    const seen = isForStudent ? studentView(course, options)(submission) : report;
    await writeReport(seen, destination);
  }
  announce(report, destinations);

  const kind = grade.obstacle?.kind;
  if (grade.obstacle && (kind === 'copy' || (kind === 'start' && options.build === undefined))) {
    throw new Stop(2, showsText(destinations) ? '' : grade.obstacle.summary);
  }
  return isFaultless(grade) ? 0 : 1;
}

async function gradeHere(course: Course, grader: Grader, options: Options): Promise<Grade> {
  const progress = startProgress('Grading', course.cases.length);
  try {
    const needs = Needs.of(options, course.cases);
    const prepared = await prepareHere(grader.makeFolder(), needs, {
      builds: options.build !== undefined,
      own: [options.suites, options.rubric ?? [], options.out ?? []].flat(),
    });
    const { path, obstacle } = prepared;
    let done = 0;
    const grade = await (obstacle
      ? grader.ungraded(obstacle)
      : grader.gradeFolder(path, () => progress.update(++done)));
    return course.weigh(withRemarks(grade, prepared));
  } finally {
    progress.stop();
  }
}
