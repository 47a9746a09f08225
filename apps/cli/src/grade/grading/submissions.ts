// Grading folders: the current one, or each of a class.
import { readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { startProgress } from '@tilegames/console/display';
import { Stop, systemReason, warn } from '@tilegames/console/trouble';
import type { Case } from '../case.ts';
import { build, copySubmission, inside } from '../running/build.ts';
import { Leftovers, remove } from '../running/leftovers.ts';
import { mapInPool } from '../running/pool.ts';
import { CannotStart } from '../running/run.ts';
import { withRunner } from '../running/runner.ts';
import { byName, isClutter } from '../suites/names.ts';
import type { Terms } from './examiner.ts';
import { gradeProgram, ungraded } from './program.ts';
import type { Grade, Submission } from './result.ts';

export interface Plan extends Terms {
  readonly cases: readonly Case[];
  readonly command: readonly string[];
  readonly build?: string | undefined;
  /** The folder of a class. Without it, the current folder is the one submission. */
  readonly class?: string | undefined;
}

export async function gradeSubmissions(plan: Plan): Promise<Submission[]> {
  const folders =
    plan.class === undefined
      ? [{ name: plan.command.join(' '), path: Buffer.from(process.cwd()) }]
      : submissionsIn(plan.class);
  const each = { ...plan, jobs: Math.ceil(plan.jobs / folders.length) };
  const leftovers = new Leftovers();
  const progress = startProgress('Grading', folders.length * plan.cases.length);
  let done = 0;
  try {
    return await mapInPool(folders, plan.jobs, async ({ name, path }) => {
      let left = plan.cases.length;
      const advance = (cases: number): void => {
        left -= cases;
        progress.update((done += cases));
      };
      const grade = await gradeFolder(path, each, leftovers, () => advance(1));
      advance(left);
      return { name, ...grade };
    });
  } finally {
    progress.stop();
  }
}

function submissionsIn(folder: string): { name: string; path: Buffer }[] {
  let found, folders;
  try {
    found = readdirSync(folder, 'buffer')
      .map((name) => ({ name: String(name), path: inside(Buffer.from(resolve(folder)), name) }))
      .filter(({ name }) => !isClutter(name))
      .sort((a, b) => byName(a.name, b.name));
    folders = found.filter(({ path }) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  } catch (error) {
    throw new Stop(2, `cannot read the class in ${folder}: ${systemReason(error)}`);
  }
  const loose = found.filter((each) => !folders.includes(each)).map(({ name }) => name);
  if (loose.length > 0) {
    warn(`not graded, as a submission has to be a folder in ${folder}: ${loose.join(', ')}`);
  }
  if (folders.length === 0) throw new Stop(2, `${folder} has no subfolders, and so no submissions`);
  return folders;
}

async function gradeFolder(
  path: Buffer,
  plan: Plan,
  leftovers: Leftovers,
  onCase: () => void,
): Promise<Grade> {
  const { cases, command } = plan;
  const copy = (plan.class ?? plan.build) === undefined ? undefined : leftovers.makeFolder();
  try {
    try {
      if (copy) copySubmission(path, copy);
    } catch (error) {
      const summary = `The folder cannot be copied: ${systemReason(error)}.`;
      return ungraded(cases, { kind: 'copy', summary });
    }
    const home = copy ?? String(path);
    const failed = plan.build === undefined ? undefined : await build(plan.build, home, leftovers);
    if (failed) return ungraded(cases, { kind: 'build', ...failed });
    const built = plan.build !== undefined;
    return await withRunner({ command, home, built, cases }, leftovers, (runner) =>
      gradeProgram(cases, runner, plan, onCase),
    );
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    const summary = `${command[0]!} cannot be started: ${error.message}.`;
    return ungraded(cases, { kind: 'start', summary });
  } finally {
    if (copy) remove(copy);
  }
}
