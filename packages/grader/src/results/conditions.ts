// All that bears on a grade besides the submission. A kept grade is used only while none of it changes.
import { dirname, isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { walk } from '../host/files.ts';
import type { Case } from '../model/assignment.ts';
import type { Course } from '../model/course.ts';
import type { Options } from '../model/options.ts';
import { digestOf, digestOfFile, readFolder } from './digest.ts';

/** Every other option counts, so that a new one cannot be forgotten. The cases stand for the suites. */
const NO_BEARING: readonly string[] = [
  'suites',
  'rubric',
  'assignment',
  'files',
  'jobs',
  'class',
  'only',
  'roster',
  'format',
  'out',
  'feedback',
  'gradebook',
  'results',
] satisfies (keyof Options)[];

export interface Conditions {
  /** These two tell one assignment from another. */
  readonly title: string;
  readonly cases: string;
  /** The options, the files that they name, and the grader itself. */
  readonly settings: string;
}

export function conditionsOf(course: Course, options: Options): Conditions {
  const { command, build = '', files, allow = [], env = [] } = options;
  const words = [
    ...command,
    ...[...command, build].flatMap((line) => line.split(/[\s"'=;&|<>()]+/)),
  ];
  const settings = {
    options: Object.entries(options)
      .filter(([name]) => !NO_BEARING.includes(name))
      .sort(([a], [b]) => (a < b ? -1 : 1)),
    assignment: course.fingerprint,
    files: files && readFolder(files).digest,
    // Such as a driver that is named by its full path.
    named: words.filter((word) => isAbsolute(word)).map(digestOfFile),
    // These may be whole toolchains, which would take too long to read.
    allowed: allow.map((path) => [
      digestOfFile(path),
      Array.from(walk(path), ({ stats }) => (stats.isFile() ? [stats.size, stats.mtimeMs] : [])),
    ]),
    env: env.map((name) => process.env[name]),
    // The grader is built into one folder, so this also tells two builds of one version apart.
    grader: readFolder(dirname(fileURLToPath(import.meta.url))).digest,
  };
  return {
    title: course.title,
    cases: digestOf(course.cases.map(digestOfCase)),
    settings: digestOf(settings),
  };
}

function digestOfCase({ assignment, dataFiles = {}, ...plain }: Case): string {
  const data = Object.entries(dataFiles).map(([name, path]) => [name, digestOfFile(path)]);
  return digestOf([plain, data, assignment?.rules, assignment?.texts]);
}
