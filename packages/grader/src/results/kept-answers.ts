// What the instructor's solution and generator gave, so that new marks can be applied without
// running them. It is only a cache, and is dropped if anything in the assignment's folder changes.
import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import * as v from 'valibot';
import { realPath, walk, orNothing } from '../host/files.ts';
import { OWN_FOLDER, readStored, writeStored } from '../host/stored.ts';
import type { Case } from '../model/assignment.ts';
import type { Answers, Course, Oracle, SolutionHabits } from '../model/course.ts';
import type { Options } from '../model/options.ts';
import { conditionsOf } from './conditions.ts';
import { digestOf } from './digest.ts';

const KEPT = v.object({
  version: v.literal(1),
  key: v.string(),
  cases: v.custom<Case[]>(Array.isArray),
  habits: v.optional(v.custom<SolutionHabits>(Boolean)),
});

export class KeptAnswers {
  readonly #file: string;
  readonly #key: string;

  constructor(
    results: string,
    course: Course,
    { folder, solution = '.' }: Oracle,
    options: Options,
  ) {
    const { class: download, roster, out, gradebook, feedback } = options;
    const named = [results, download, roster, out, gradebook, feedback].flat();
    const others = named.flatMap((path) => (path === undefined ? [] : realPath(path)));
    const skip = (path: string): boolean => others.includes(path) || basename(path).startsWith('.');
    const files = [...new Set([folder, realPath(resolve(folder, solution))])]
      .flatMap((root) => [...walk(root, skip)])
      .filter(({ stats }) => !stats.isDirectory())
      .map(({ path, stats }) => {
        // A link stands for what it leads to.
        const { size, ctimeMs } = orNothing(() => statSync(path)) ?? stats;
        return `${path} ${size} ${ctimeMs}`;
      });
    this.#file = join(results, OWN_FOLDER, 'answers.json');
    this.#key = digestOf([conditionsOf(course, options), course.oracle, files.sort()]);
  }

  read(): Answers | undefined {
    const kept = readStored(this.#file, KEPT);
    return kept?.key === this.#key ? kept : undefined;
  }

  write({ cases, habits }: Answers): void {
    const plain = cases.map((each) => ({ ...each, assignment: undefined }));
    writeStored(this.#file, JSON.stringify({ version: 1, key: this.#key, cases: plain, habits }));
  }
}
