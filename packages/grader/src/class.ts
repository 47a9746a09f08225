// Grading submissions as they arrive: the one in the current folder, or each of a class.
import { startProgress } from '@tilegames/console/display';
import { plural } from '@tilegames/console/text';
import type { HandIn } from './downloads/system.ts';
import { ungraded } from './judging/program.ts';
import type { Options } from './options.ts';
import type { Grade, Submission } from './results.ts';
import type { Course } from './rubric/apply.ts';
import { remove } from './files.ts';
import { Leftovers } from './running/leftovers.ts';
import { mapInPool } from './running/pool.ts';
import { Shelf } from './shelf.ts';
import { gradeFolder } from './submission.ts';
import { Needs } from './unpacking/needs.ts';
import { prepareHandIn, prepareHere, type Prepared } from './unpacking/prepare.ts';

/** Makes a submission ready to build, with an empty folder at its disposal. */
type Prepare = (spare: string, needs: Needs) => Promise<Prepared>;

export async function gradeHere(course: Course, options: Options): Promise<Submission> {
  const grade = await withGrader(
    'Grading',
    1,
    course,
    options,
    new Leftovers(options.jobs),
    (gradeOne) => gradeOne((spare, needs) => prepareHere(spare, needs, options)),
  );
  return { name: options.command.join(' '), ...grade };
}

/** Only the submissions that are being graded are unpacked, and only their grades are in memory. */
export async function gradeClass(
  handIns: readonly HandIn[],
  course: Course,
  options: Options,
): Promise<Iterable<Submission>> {
  const leftovers = new Leftovers(options.jobs, { isClass: true });
  const shelf = new Shelf(leftovers.makeFolder(), course.cases);
  const label = `Grading ${plural(handIns.length, 'submission')}`;
  await withGrader(label, handIns.length, course, options, leftovers, (gradeOne) =>
    mapInPool(
      [...handIns.entries()],
      leftovers.spawners.slots.submissions,
      async ([place, handIn]) => {
        const { name, students, late } = handIn;
        const grade = await gradeOne((spare, needs) => prepareHandIn(handIn, spare, needs));
        shelf.put(place, { name, students, late, ...grade });
      },
    ),
  );
  return shelf;
}

/** Lends a function that is to grade `count` submissions, behind a progress bar. */
async function withGrader<Result>(
  label: string,
  count: number,
  { cases, weigh }: Course,
  options: Options,
  leftovers: Leftovers,
  use: (gradeOne: (prepare: Prepare) => Promise<Grade>) => Promise<Result>,
): Promise<Result> {
  const needs = Needs.of(options, cases);
  const each = { ...options, jobs: Math.ceil(options.jobs / count) };
  const progress = startProgress(label, count * cases.length);
  let done = 0;

  const gradeOne = async (prepare: Prepare): Promise<Grade> => {
    let left = cases.length;
    const advance = (steps: number): void => {
      left -= steps;
      progress.update((done += steps));
    };
    const spare = leftovers.makeFolder();
    try {
      const { path, obstacle, notes } = await prepare(spare, needs);
      const grade = obstacle
        ? ungraded(cases, obstacle)
        : await gradeFolder(path, cases, each, leftovers, () => advance(1));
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
