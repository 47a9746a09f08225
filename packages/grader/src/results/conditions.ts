// All that bears on a grade besides the submission. A kept grade is used only while none of it changes.
import { dirname, isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { walk } from '../host/files.ts';
import type { Case } from '../model/assignment.ts';
import type { Course } from '../model/course.ts';
import type { Options } from '../model/options.ts';
import { environmentOf } from '../running/sandbox/environment.ts';
import { digestOf, digestOfFile, readFolder } from './digest.ts';

const MAX_OUTLINED_FILES = 50_000;

/** Every other option counts, so that a new one cannot be forgotten. The course stands for the files. */
const NO_BEARING: readonly string[] = [
  'given',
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
  const { command, build = '', allow = [], env = [] } = options;
  const words = [
    ...command,
    ...[...command, build].flatMap((line) => line.split(/[\s"'=;&|<>()]+/)),
  ];
  const settings = {
    options: sorted(options).filter(([name]) => !NO_BEARING.includes(name)),
    assignment: course.fingerprint,
    // Such as a driver that is named by its full path.
    named: words.filter((word) => isAbsolute(word)).map(digestOfFile),
    allowed: allow.map(outlineOf),
    // These two differ from one terminal to the next.
    env: sorted({ ...environmentOf('few', env), PATH: undefined, TERM: undefined }),
    // The grader is built into one folder, so this also tells two builds of one version apart.
    grader: readFolder(dirname(fileURLToPath(import.meta.url))).digest,
  };
  return {
    title: course.title,
    cases: digestOf(course.cases.map(digestOfCase)),
    settings: digestOf(settings),
  };
}

function sorted(values: object): [string, unknown][] {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}

/** A folder may be a whole toolchain, which would take too long to read, so sizes and times do. */
function outlineOf(path: string): string {
  const facts: unknown[] = [digestOfFile(path)];
  for (const { stats } of walk(path)) {
    if (facts.push(stats.isFile() && [stats.size, stats.mtimeMs]) > MAX_OUTLINED_FILES) break;
  }
  return digestOf(facts);
}

/** The course's fingerprint has the content of the data files, wherever they are. */
function digestOfCase(testCase: Case): string {
  const { assignment, dataFiles = {} } = testCase;
  return digestOf(
    sorted({ ...testCase, assignment: assignment?.suite, dataFiles: Object.keys(dataFiles) }),
  );
}
