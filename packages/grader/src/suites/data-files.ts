// The files that a case names in its arguments or its input, for the program to read.
import { basename, dirname, isAbsolute, join, normalize, relative, resolve, sep } from 'node:path';
import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { inputOf, outputOf } from '@tilegames/transcript';
import { isFile, isFolder, isWithin, realPath } from '../host/files.ts';
import type { Case } from '../model/assignment.ts';
import type { Found } from './form.ts';
import { listTree } from './listing.ts';

const SEARCHED_INPUT = 64 * 1024;
const LONGEST_NAME = 255;
/** Without an extension or a folder, a word such as `1` or `help` is hardly meant as a file. */
const LIKE_A_FILE = /\.[a-z]\w*$|\w\/\w/i;
const LIKE_DATA = /^[\w./-]+\.(txt|csv|tsv|dat|json|in)$/i;
const SYSTEM_FILE = /^\/(usr|dev|etc|proc|bin|lib)\//;

/** The words of a case that could be paths. Those of the files that it expects to be left are not. */
function namesIn(testCase: Case): string[] {
  const input = inputOf(testCase).slice(0, SEARCHED_INPUT);
  const typed = [...input.split(/\s+/), ...input.split('\n')].filter(
    (word) => word.length <= LONGEST_NAME && LIKE_A_FILE.test(word),
  );
  const args = testCase.args.map((word) => word.replace(/^-[\w-]+=/, ''));
  const names = [...args, ...typed].filter(Boolean).map(normalize);
  return [...new Set(names)].filter((name) => !Object.hasOwn(testCase.files, name));
}

const leadsOut = (name: string): boolean => isAbsolute(name) || name.split(sep)[0] === '..';

/**
 * Gives each case the files of its suite that it names. A name may start at the case's own folder, at
 * the suite's, or at the one above that. What holds an answer is never data.
 */
export function withDataFiles(found: readonly Found[], suite: string): Found[] {
  const answers = new Set(found.flatMap((each) => each.answers).map(realPath));
  return found.map((stored) => {
    const homes = [dirname(stored.stem), suite].map((home) => resolve(home));
    const starts = [...homes, dirname(homes[1]!)];
    const entries = namesIn(stored.case).flatMap((name) => {
      if (leadsOut(name)) return [];
      const path = starts
        .map((start) => resolve(start, name))
        .find(
          (each) =>
            homes.some((home) => isWithin(home, dirname(each))) && (isFile(each) || isFolder(each)),
        );
      if (path === undefined) return [];
      const files = isFolder(path) ? listTree(path).files : [path];
      if (files.some((file) => answers.has(realPath(file)))) return [];
      return files.map(
        (file) => [join(name, relative(path, file)).replaceAll(sep, '/'), file] as const,
      );
    });
    if (entries.length === 0) return stored;
    return { ...stored, case: { ...stored.case, dataFiles: Object.fromEntries(entries) } };
  });
}

export interface Places {
  /** The folders whose files every run has. */
  readonly present: readonly string[];
  /** The instructor's other folders, where a case may have been tried. */
  readonly absent: readonly string[];
  /** What a run may read outside its own folder, if that is limited. */
  readonly allowed: readonly string[] | undefined;
}

/**
 * Refuses a case that names a file which the instructor has and the runs will not. A file that nobody
 * has may be meant to be missing, or to be written, so for that there is only a warning to give.
 */
export function checkNamedFiles(cases: readonly Case[], places: Places): string[] {
  const warnings = new Map<string, string>();
  for (const testCase of cases) {
    const names = namesIn(testCase).filter((name) => LIKE_A_FILE.test(name));
    for (const name of names.filter((each) => !isThere(each, testCase, places))) {
      const start = `the case ${testCase.name} names ${quote(name)}`;
      const own = places.absent.map((folder) => resolve(folder, name)).find(isFile);
      if (own !== undefined) {
        const advice = isAbsolute(name)
          ? 'Let them read it with --allow'
          : "Put it beside the case, or in the folder of --files or of the assignment's files";
        throw new Stop(2, `${start}, and programs will not have ${own}. ${advice}`);
      }
      const expectsTrouble = testCase.exitCode !== 0 || outputOf(testCase).includes(basename(name));
      if (
        LIKE_DATA.test(name) &&
        testCase.args.includes(name) &&
        !expectsTrouble &&
        !warnings.has(name)
      ) {
        warnings.set(
          name,
          `${start}, and there is no such file. If programs are to read it, put it beside the case`,
        );
      }
    }
  }
  return [...warnings.values()];
}

function isThere(name: string, { dataFiles = {} }: Case, { present, allowed }: Places): boolean {
  if (isAbsolute(name)) {
    const isAllowed = allowed?.some((path) => isWithin(realPath(path), realPath(name))) ?? true;
    return isAllowed || SYSTEM_FILE.test(name);
  }
  if (Object.hasOwn(dataFiles, name.replaceAll(sep, '/'))) return true;
  return present.some((folder) => isFile(join(folder, name)));
}
