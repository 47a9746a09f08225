// The students' copy of an assignment. It has no solution, so each case that they may see is written
// out with its answer and its rules, and earns them what it earns in the instructor's run.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { quote } from '@tilegames/console/text';
import { stringify } from 'yaml';
import { matchesAny } from '../assignment-file/names.ts';
import { filesNamed } from '../assignment-file/own-files.ts';
import { locate, type AssignmentFile } from '../assignment-file/read.ts';
import { isWithin, realPath } from '../host/files.ts';
import type { Case } from '../model/assignment.ts';
import type { Course } from '../model/course.ts';
import type { Options } from '../model/options.ts';
import { pointsOf } from '../model/points.ts';
import { writeCases } from '../suites/write.ts';

const [CASES, SUPPLIED] = ['tests', 'provided'];

/** Fills an empty folder. `course` has been prepared, so that every case has its answer. */
export function fillStudentCopy(
  folder: string,
  file: AssignmentFile,
  course: Course,
  options: Options,
): void {
  const builtIn = options.suites.filter((name) =>
    course.cases.some(({ assignment }) => assignment?.suite === name),
  );
  // The built-in cases are public, and come with the grader.
  const isBuiltIn = ({ assignment }: Case): boolean => builtIn.includes(assignment?.suite ?? '');
  const shown = course.choose(course.cases).filter((each) => isBuiltIn(each) || !each.hidden);
  const own = shown.filter((each) => !isBuiltIn(each));
  if (own.length > 0) {
    mkdirSync(join(folder, CASES));
    writeCases(own, join(folder, CASES), 'transcript');
  }
  if (options.files !== undefined) {
    const filter = (path: string): boolean => !course.secrets.includes(realPath(path));
    cpSync(options.files, join(folder, SUPPLIED), { recursive: true, dereference: true, filter });
  }
  copyChecker(folder, file);

  const suite = [...builtIn, ...(own.length > 0 ? [CASES] : [])];
  const keys = keysFor(file, options, shown);
  const text = stringify(
    {
      version: 2,
      title: course.publicTitle,
      suite: suite.length > 0 ? suite : undefined,
      generate: builtIn.length > 0 && !file.generate?.run ? options.generate : undefined,
      ...keys,
    },
    { lineWidth: 0 },
  );
  if (suite.length === 0 && !(file.source ?? file.checks ?? file.manual)) {
    throw file.refuse(['hidden'], "every case is hidden, so a students' copy would have none");
  }
  writeFileSync(join(folder, 'assignment.yaml'), text);
}

/** The keys that students share with the instructor, without the names of what they do not get. */
function keysFor(file: AssignmentFile, options: Options, shown: readonly Case[]): object {
  const { build, run, prompts, timeout, memory, rand, seed, env, checker, wording } = file;
  const { source = [], checks = {}, manual, late, total } = file;
  const reached = new Set(shown.flatMap(pointsOf));
  const names = [...reached, ...shown.map(({ name }) => name), ...source, ...Object.keys(checks)];
  const those = <Value>(
    mapping: Readonly<Record<string, Value>> = {},
    isKept: (name: string) => boolean,
  ): object | undefined => {
    const kept = Object.entries(mapping).filter(([name]) => isKept(name));
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  };
  const hidden = file.hidden?.filter((pattern) => matchesAny(pattern, names));
  return {
    ...{ build, run, files: options.files && SUPPLIED },
    // A problem.yaml may have set these.
    ...{ match: options.match, tolerance: options.tolerance, 'ignore-case': options.ignoreCase },
    ...{ prompts, timeout, memory, rand, seed, env, checker, wording },
    allow: file.allow?.filter(isAbsolute),
    rules: those(file.rules, (name) => reached.has(name)),
    source: file.source,
    checks: file.checks,
    points: those(file.points, (pattern) => matchesAny(pattern, names)),
    hidden: hidden?.length ? hidden : undefined,
    ...{ manual, late: late === undefined ? undefined : `${+(100 * late).toFixed(6)}%`, total },
  };
}

/** Without its checker, the copy would fail answers that the instructor's run passes. */
function copyChecker(folder: string, file: AssignmentFile): void {
  const solution = file.solution && realPath(locate(file, file.solution));
  for (const { word, real } of filesNamed(file.checker, file)) {
    if (isAbsolute(word)) continue;
    const path = resolve(folder, word);
    if (!isWithin(resolve(folder), path) || (solution && isWithin(solution, real))) {
      const problem = `students need ${quote(word)}, so keep it beside this file, and out of the solution`;
      throw file.refuse(['checker'], problem);
    }
    cpSync(real, path);
  }
}
