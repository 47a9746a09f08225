// The files that an assignment starts from.
import { lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '@tilegames/console/files';
import { errorCode, Stop, systemReason } from '@tilegames/console/trouble';

/** The folder may hold other things already, but none is replaced. Gives the names of what it wrote. */
export function startAssignment(
  folder: string,
  files: ReadonlyMap<string, string>,
  subfolders: readonly string[],
): string[] {
  try {
    const paths = [...files.keys()].map((name) => join(folder, name));
    const taken = paths.find((path) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken) throw new Stop(2, `${taken} is there already; give another folder`);
    for (const name of ['.', ...subfolders]) mkdirSync(join(folder, name), { recursive: true });
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    throw new Stop(2, `cannot write into ${folder}: ${systemReason(error)}`);
  }
  for (const [name, text] of files) writeWhole(join(folder, name), text);
  return [...files.keys(), ...subfolders.map((name) => `${name}/`)];
}
