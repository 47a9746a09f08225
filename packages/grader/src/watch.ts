// `--watch`: grading the current folder again whenever something in it is saved.
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { listSome, plural, printable } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { realPath, walk } from './host/files.ts';
import type { Case } from './model/assignment.ts';
import type { Course, Grader } from './model/course.ts';
import type { Options } from './model/options.ts';
import type { Grade } from './model/results.ts';
import { gradeOneProgram } from './one-program.ts';

/** The folder is looked at, and not subscribed to: editors save by replacing a file, which ends that. */
const LOOK_MS = 250;
const NO_SOURCE = /^[.#]|~$|^(node_modules|__pycache__)$/;

/** Goes on until it is interrupted. `graderFor` grades by some of the course's cases. */
export async function watch(
  course: Course,
  graderFor: (course: Pick<Course, 'cases' | 'inspect'>) => Grader,
  options: Options,
): Promise<never> {
  const grader = graderFor(course);
  let failed: readonly Case[] = [];
  const remembering: Grader = {
    ...grader,
    async gradeFolder(folder, onCase) {
      // What the last save was meant to mend is known long before all the rest.
      const again = failed.length > 0 && failed.length < course.cases.length ? failed : undefined;
      if (again) sayHowItWent(await graderFor({ cases: again }).gradeFolder(folder));
      const grade = await grader.gradeFolder(folder, onCase);
      failed = course.cases.filter((_, n) => grade.cases[n]!.failure);
      return grade;
    },
  };

  for (;;) {
    const seen = stateOfFolder(options.out);
    if (process.stdout.isTTY) console.clear();
    await gradeOneProgram(course, remembering, options).catch((error: unknown) => {
      // The next save may well mend it.
      if (!(error instanceof Stop)) throw error;
      if (error.message) warn(error.message);
    });
    process.stderr.write('\nWaiting for you to save a file. Ctrl-C ends this.\n');
    do await setTimeout(LOOK_MS);
    while (stateOfFolder(options.out) === seen);
  }
}

function sayHowItWent({ cases, obstacle }: Grade): void {
  if (obstacle) return;
  const left = cases.filter(({ status }) => status !== 'passed').map(({ name }) => name);
  const still = left.length > 0 ? ` Still failing: ${printable(listSome(left))}.` : '';
  const mended = `${cases.length - left.length} now ${cases.length - left.length === 1 ? 'passes' : 'pass'}`;
  process.stdout.write(
    `Of the ${plural(cases.length, 'case')} that failed, ${mended}.${still}\n\n`,
  );
}

function stateOfFolder(reports: readonly string[] = []): string {
  const ours = reports.map(realPath);
  const skip = (path: string): boolean => NO_SOURCE.test(basename(path)) || ours.includes(path);
  return [...walk(realPath('.'), skip)]
    .filter(({ stats }) => !stats.isDirectory())
    .map(({ path, stats }) => `${path} ${stats.size} ${stats.mtimeMs}`)
    .join('\n');
}
