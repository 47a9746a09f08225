// Grading folders: the current one, or each of a class.
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { startProgress } from '@tilegames/console/display';
import { Stop, systemReason, warn } from '@tilegames/console/trouble';
import type { Case } from './assignment.ts';
import { fromBytes, toBytes } from './bytes.ts';
import type { Options } from './options.ts';
import type { Submission } from './results.ts';
import { Leftovers } from './running/leftovers.ts';
import { mapInPool } from './running/pool.ts';
import { gradeFolder } from './submission.ts';
import { byName, isClutter } from './suites/find.ts';

export async function gradeSubmissions(
  cases: readonly Case[],
  options: Options,
): Promise<Submission[]> {
  const folders =
    options.class === undefined
      ? [{ name: options.command.join(' '), path: Buffer.from(process.cwd()) }]
      : submissionsIn(options.class);
  const each = { ...options, jobs: Math.ceil(options.jobs / folders.length) };
  const leftovers = new Leftovers(options.jobs);
  const progress = startProgress('Grading', folders.length * cases.length);
  let done = 0;
  try {
    return await mapInPool(folders, leftovers.spawner.slots.submissions, async ({ name, path }) => {
      let left = cases.length;
      const advance = (count: number): void => {
        left -= count;
        progress.update((done += count));
      };
      const grade = await gradeFolder(path, cases, each, leftovers, () => advance(1));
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
      .map((name) => ({
        name: String(name),
        path: toBytes(join(resolve(folder), fromBytes(name))),
      }))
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
