// Grading submissions as they arrive: the one in the current folder, or each of a class.
import { startProgress } from '@tilegames/console/display';
import { plural } from '@tilegames/console/text';
import type { HandIn } from './downloads/system.ts';
import { fromBytes } from './host/bytes.ts';
import { remove } from './host/files.ts';
import type { Course, Grader } from './model/course.ts';
import type { Options } from './model/options.ts';
import type { Grade, Submission } from './model/results.ts';
import { Shelf } from './shelf.ts';
import { Needs } from './unpacking/needs.ts';
import { prepareHandIn, prepareHere, type Prepared } from './unpacking/prepare.ts';

/** Makes a submission ready to build, with an empty folder at its disposal. */
type Prepare = (spare: string, needs: Needs) => Promise<Prepared>;

export async function gradeHere(
  grader: Grader,
  course: Course,
  options: Options,
): Promise<Submission> {
  const grade = await withProgress('Grading', 1, grader, course, options, (gradeOne) =>
    gradeOne((spare, needs) => prepareHere(spare, needs, options)),
  );
  return { name: options.command.join(' '), ...grade };
}

/** Only the submissions that are being graded are unpacked, and only their grades are in memory. */
export async function gradeClass(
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
