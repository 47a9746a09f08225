// Grading one folder: a copy of it, a build, and then its runs.
import { systemReason } from '@tilegames/console/trouble';
import type { Case } from './assignment.ts';
import { gradeProgram, ungraded } from './judging/program.ts';
import type { Options } from './options.ts';
import type { Grade } from './results.ts';
import { build, copySubmission } from './running/build.ts';
import { remove, type Leftovers } from './running/leftovers.ts';
import { CannotStart } from './running/run.ts';
import { withRunner } from './running/runner.ts';

export async function gradeFolder(
  path: Buffer,
  cases: readonly Case[],
  options: Options,
  leftovers: Leftovers,
  onCase: () => void,
): Promise<Grade> {
  const { command } = options;
  const copy = (options.class ?? options.build) === undefined ? undefined : leftovers.makeFolder();
  try {
    try {
      if (copy) copySubmission(path, copy);
    } catch (error) {
      const summary = `The folder cannot be copied: ${systemReason(error)}.`;
      return ungraded(cases, { kind: 'copy', summary });
    }
    const home = copy ?? String(path);
    const failed =
      options.build === undefined ? undefined : await build(options.build, home, leftovers);
    if (failed) return ungraded(cases, { kind: 'build', ...failed });
    const built = options.build !== undefined;
    return await withRunner({ command, home, built, cases }, leftovers, (runner) =>
      gradeProgram(cases, runner, options, onCase),
    );
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    const summary = `${command[0]!} cannot be started: ${error.message}.`;
    return ungraded(cases, { kind: 'start', summary });
  } finally {
    if (copy) remove(copy);
  }
}
