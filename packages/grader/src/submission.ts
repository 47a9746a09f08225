// Grading one folder: a copy of it, a build, and then its runs.
import { Stop, systemReason } from '@tilegames/console/trouble';
import type { Case } from './model/assignment.ts';
import type { Course, Grader } from './model/course.ts';
import { mapInPool } from './running/pool.ts';
import { gradeProgram, ungraded } from './judging/program.ts';
import type { Options } from './model/options.ts';
import type { Grade } from './model/results.ts';
import { build } from './running/build.ts';
import { removeCompiled } from './running/compiled.ts';
import { overLimit, type Contents } from './running/copy.ts';
import { remove } from './host/files.ts';
import { Leftovers } from './running/leftovers.ts';
import { Launcher } from './running/launcher.ts';
import { CannotStart } from './model/run.ts';
import { withRunner } from './running/runner.ts';

const MAX_FILES = 50_000;

export function openGrader({ cases }: Course, options: Options): Grader {
  const isClass = options.class !== undefined;
  const leftovers = new Leftovers(options.jobs, { isClass });
  return {
    gradeFolder: (folder, onCase) => gradeFolder(folder, cases, options, leftovers, onCase),
    ungraded: (obstacle) => Promise.resolve(ungraded(cases, obstacle)),
    async forEach(items, work) {
      await mapInPool(items, leftovers.spawners.slots.submissions, work);
    },
    makeFolder: () => leftovers.makeFolder(),
  };
}

async function gradeFolder(
  path: string,
  cases: readonly Case[],
  options: Options,
  leftovers: Leftovers,
  onCase?: () => void,
): Promise<Grade> {
  const { command } = options;
  const launcher = new Launcher(options, cases, leftovers);
  const gradeIn = async (home: string): Promise<Grade> => {
    try {
      const program = { command, home, cases, built: options.build !== undefined };
      return await withRunner(program, launcher, (runner) =>
        gradeProgram(cases, runner, options, onCase),
      );
    } catch (error) {
      if (!(error instanceof CannotStart)) throw error;
      const summary = `${command[0]!} cannot be started: ${error.message}.`;
      return ungraded(cases, { kind: 'start', summary });
    }
  };
  const grade = await prepare(path, cases, launcher, gradeIn);
  return { ...grade, notes: launcher.notes };
}

/** Hands `gradeIn` the folder, or a copy that is ready to run, unless something is in the way. */
async function prepare(
  folder: string,
  cases: readonly Case[],
  launcher: Launcher,
  gradeIn: (home: string) => Promise<Grade>,
): Promise<Grade> {
  const { options } = launcher;
  if ((options.class ?? options.build) === undefined) return gradeIn(folder);
  const contents = contentsOf(folder, launcher);
  if (typeof contents === 'string') {
    return ungraded(cases, { kind: 'copy', summary: `The folder cannot be copied: ${contents}.` });
  }

  launcher.share(contents);
  const workspace = launcher.open(contents);
  try {
    if (options.build === undefined) return await gradeIn(workspace.cwd);
    launcher.notes.push(...removeCompiled(workspace.cwd, options.command));
    const built = await build(options.build, workspace, launcher);
    if ('failure' in built) return ungraded(cases, { kind: 'build', ...built.failure });
    return { ...(await gradeIn(workspace.cwd)), buildWarnings: built.warnings };
  } finally {
    remove(workspace.folder);
  }
}

/** What there is to copy, or why it cannot be. Only the user's own folder may be shared in part. */
function contentsOf(folder: string, launcher: Launcher): Contents | string {
  try {
    const contents = launcher.survey(folder, MAX_FILES);
    if (launcher.options.class === undefined) return contents;
    const [reason] = contents.uncopied.values();
    return reason ?? (contents.entries.length > MAX_FILES ? overLimit(MAX_FILES) : contents);
  } catch (error) {
    if (error instanceof Stop) throw error;
    return systemReason(error);
  }
}
