// Grades are kept on disk, a file for each submission, and every report on a class is made from
// them. So a large class takes no more memory than a small one, and a run can go on where it stopped.
import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inputOf } from '@tilegames/transcript';
import * as v from 'valibot';
import { OWNER, type Owner } from '../downloads/system.ts';
import { remove } from '../host/files.ts';
import { cannotWrite, makeFolder } from '../host/output-file.ts';
import { readStored, writeStored } from '../host/stored.ts';
import { makeCase, type Case } from '../model/assignment.ts';
import type { CaseResult, Failure, Grade, RuleResult, SubmittedFile } from '../model/results.ts';
import type { Conditions } from './conditions.ts';

const EXTENSION = '.json';
/** The most that is kept of any one thing that a program printed. */
const MAX_TEXT = 16_000;

export interface KeptGrade {
  readonly owner: Owner;
  readonly conditions: Conditions;
  /** The digest of the files that were graded. */
  readonly content: string;
  readonly files: readonly SubmittedFile[];
  /** What was done to those files first. */
  readonly preparation: Pick<Grade, 'notes' | 'doubts'>;
  /** Without the course's points, so that those can change without a new run. */
  readonly grade: Grade;
}

/** Cases and rules give a failure by its number, and a failure gives a case of the suite by name. */
interface StoredGrade extends Omit<Grade, 'cases' | 'rules' | 'failures'> {
  readonly cases: readonly (Omit<CaseResult, 'failure'> & { failure?: number | undefined })[];
  readonly rules: readonly (Omit<RuleResult, 'failures'> & { failures: number[] })[];
  readonly failures: readonly (Omit<Failure, 'example'> & { example: Case | string })[];
}

const LIST = v.array(v.unknown());
const GRADE = v.object({ cases: LIST, rules: LIST, failures: LIST });
const TEXTS = v.optional(v.array(v.string()), []);
const KEPT = v.object({
  version: v.literal(1),
  owner: OWNER,
  conditions: v.object({ title: v.string(), cases: v.string(), settings: v.string() }),
  content: v.string(),
  files: v.custom<SubmittedFile[]>((files) => v.is(LIST, files)),
  preparation: v.object({ notes: TEXTS, doubts: TEXTS }),
  grade: v.custom<StoredGrade>((grade) => v.is(GRADE, grade)),
});

export class GradeStore {
  readonly folder: string;
  readonly #cases: ReadonlyMap<string, Case>;

  constructor(folder: string, cases: readonly Case[]) {
    this.folder = folder;
    this.#cases = new Map(cases.map((each) => [each.name, each]));
  }

  keys(): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => basename(name, EXTENSION));
  }

  /** A damaged file is as good as none, since the submission can be graded again. */
  get(key: string): KeptGrade | undefined {
    const kept = readStored(this.#fileOf(key), KEPT);
    return kept && { ...kept, grade: this.#restore(kept.grade) };
  }

  put(key: string, { grade, files, ...rest }: KeptGrade): void {
    const cut = (name: string, value: unknown): unknown =>
      typeof value === 'string' && value.length > MAX_TEXT && name !== 'input'
        ? `${value.slice(0, MAX_TEXT - 1)}…`
        : value;
    const small: unknown = JSON.parse(JSON.stringify(this.#flatten(grade), cut));
    writeStored(this.#fileOf(key), JSON.stringify({ version: 1, ...rest, grade: small, files }));
  }

  copyFrom(other: GradeStore, keys: Iterable<string>): void {
    // A report may lie in a shared folder, and these grades say more than it does.
    makeFolder(this.folder, 0o700);
    try {
      for (const key of keys) copyFileSync(other.#fileOf(key), this.#fileOf(key));
    } catch (error) {
      throw cannotWrite(`into ${this.folder}`, error);
    }
  }

  removeAllBut(keys: ReadonlySet<string>): void {
    for (const key of this.keys()) if (!keys.has(key)) remove(this.#fileOf(key));
  }

  #flatten({ cases, rules, failures, ...rest }: Grade): StoredGrade {
    const numbers = new Map(failures.map((failure, number) => [failure, number]));
    return {
      ...rest,
      cases: cases.map((each) => ({ ...each, failure: each.failure && numbers.get(each.failure) })),
      rules: rules.map((each) => ({
        ...each,
        failures: each.failures.map((failure) => numbers.get(failure)!),
      })),
      failures: failures.map(({ example, ...failure }) => ({
        ...failure,
        example: this.#cases.get(example.name) === example ? example.name : asReported(example),
      })),
    };
  }

  #restore(stored: StoredGrade): Grade {
    const failures = stored.failures.map(({ example, ...failure }) => ({
      ...failure,
      example:
        typeof example === 'string'
          ? (this.#cases.get(example) ?? makeCase(example, { hidden: true }))
          : example,
    }));
    return {
      ...stored,
      failures,
      cases: stored.cases.map((each) => ({ ...each, failure: failures[each.failure ?? -1] })),
      rules: stored.rules.map((each) => ({
        ...each,
        failures: each.failures.flatMap((number) => failures[number] ?? []),
      })),
    };
  }

  #fileOf(key: string): string {
    return join(this.folder, key + EXTENSION);
  }
}

/** What reports tell of a case. Its assignment has functions, which cannot be stored. */
function asReported(testCase: Case): Case {
  const { name, title, rule, args, env, hidden, flags } = testCase;
  const dialogue = [{ output: '', input: inputOf(testCase) }];
  return makeCase(name, { title, rule, args, env, hidden, flags, dialogue });
}
