// Reads an assignment file, or a rubric, which is one with fewer keys. All that can be checked
// without its cases is checked here.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import * as v from 'valibot';
import { isFolder, isWithin, realPath } from '../host/files.ts';
import { readYaml, type Refuse } from '../host/yaml.ts';
import { KEYS, type Keys } from './keys.ts';

export interface AssignmentFile extends Keys {
  /** As it was given. There is none if the command line says everything. */
  readonly path?: string;
  /** The error for a value. It names the line and the keys. */
  readonly refuse: Refuse;
}

/** What stands for the file when there is none. */
export const NO_FILE: AssignmentFile = { refuse: (_, problem) => new Stop(2, problem) };

export async function readAssignmentFile(path: string): Promise<AssignmentFile> {
  const yaml = await readYaml(path);
  const refuse: Refuse = (keys, problem) =>
    yaml.refuse(keys, [...keys.filter((key) => typeof key === 'string'), problem].join(': '));

  const parsed = v.safeParse(KEYS, yaml.content ?? new Map(), { abortEarly: true });
  if (!parsed.success) {
    const [{ message, path: steps = [] }] = parsed.issues;
    throw refuse(
      steps.map(({ key }) => (typeof key === 'number' ? key : String(key))),
      message,
    );
  }
  // A file that has lost its content would otherwise show students every hidden case.
  if (Object.keys(parsed.output).length === 0) throw refuse([], 'the file is empty');

  const file = { ...parsed.output, path, refuse };
  checkFolders(file);
  checkNamesDiffer(file);
  if (file.generate?.run !== undefined && file.solution === undefined) {
    throw refuse(['generate'], 'random cases need a solution, to give their expected output');
  }
  return file;
}

/** A path in the file, as seen from the current folder. */
export function locate({ path: file = '' }: AssignmentFile, path: string): string {
  if (/^~[\\/]/.test(path)) return join(homedir(), path.slice(1));
  return isAbsolute(path) ? path : join(dirname(file), path);
}

function checkFolders(file: AssignmentFile): void {
  const [files, solution] = (['files', 'solution'] as const).map((key) => {
    if (file[key] === undefined) return undefined;
    const path = realPath(locate(file, file[key]));
    if (isFolder(path)) return path;
    throw file.refuse([key], `there is no folder ${quote(locate(file, file[key]))}`);
  });
  if (solution && readdirSync(solution).length === 0) {
    throw file.refuse(['solution'], 'the folder is empty; put your solution in it');
  }
  if (files && solution && isWithin(files, solution)) {
    throw file.refuse(['files'], 'it holds the solution, which every submission would then get');
  }
}

/** Rules, source rules and checks stand in one list in the reports, and in `points`. */
function checkNamesDiffer({ rules = {}, source = [], checks = {}, refuse }: AssignmentFile): void {
  const taken = new Set(Object.keys(rules));
  const others = [
    ...source.map((name, index) => ({ name, keys: ['source', index] })),
    ...Object.keys(checks).map((name) => ({ name, keys: ['checks', name] })),
  ];
  for (const { name, keys } of others) {
    if (taken.has(name)) throw refuse(keys, `another rule or check is called ${name} already`);
    taken.add(name);
  }
}
