import { dirname, join } from 'node:path';
import { isWithin, realPath } from '../host/files.ts';
import { forCopy } from '../host/lookup.ts';
import { OWN_FOLDER } from '../host/stored.ts';
import type { Options } from '../model/options.ts';
import { Executor } from './executor.ts';

/** The executor of a command line, from which every path that the line names is kept. */
export function openExecutor(options: Options, secrets: readonly string[]): Executor {
  const { class: download, command, build = '', suites } = options;
  const { rubric, roster, out, gradebook, feedback, results } = options;
  // What has the name of a built-in suite is no suite, and may well be the program.
  const folders = suites.filter((suite) => secrets.some((path) => isWithin(realPath(suite), path)));
  const written = [out, gradebook, feedback, results].flat().filter((path) => path !== undefined);
  const named = [download, rubric, roster].filter((path) => path !== undefined);
  const kept = written.map((path) => join(dirname(path), OWN_FOLDER));
  return new Executor(options, {
    isClass: download !== undefined,
    commands: [download === undefined ? forCopy(command) : command, build.split(/\s+/)],
    secrets,
    privatePaths: [...folders, ...named, ...written, ...kept],
  });
}
