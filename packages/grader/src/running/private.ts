// What a confined program may not see, even if it lies in the very folder that is graded.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve, sep } from 'node:path';
import type { Case } from '../model/assignment.ts';
import type { Options } from '../model/options.ts';
import { isWithin, realPath } from '../host/files.ts';

export interface Private {
  /** Real paths, of which some may not exist yet. */
  readonly suites: readonly string[];
  /** The suites again, the class, the rubric, the reports and the user's home. */
  readonly all: readonly string[];
}

export function findPrivate(options: Options, cases: readonly Case[]): Private {
  // A file that has the name of a built-in suite is no suite. It may well be the program.
  const builtIn = new Set(cases.map(({ assignment }) => assignment?.suite));
  const suites = options.suites.filter((suite) => !builtIn.has(suite)).map(realPath);
  const others = [
    options.class,
    options.rubric,
    options.out,
    options.gradebook,
    options.feedback,
    homedir(),
  ]
    .flat()
    .filter((path) => path !== undefined);
  return { suites, all: [...suites, ...others.map(realPath)] };
}

/** Whether a suite's files may be anywhere among those of the program, which is in `folder`. */
export function isMixedIn(suite: string, folder: string, command: readonly string[]): boolean {
  if (isWithin(suite, folder)) return true;
  const isFile = statSync(suite, { throwIfNoEntry: false })?.isFile() ?? false;
  const holdsProgram = command.some((word) => resolve(folder, word).startsWith(suite + sep));
  return isWithin(folder, suite) && (isFile || holdsProgram);
}
