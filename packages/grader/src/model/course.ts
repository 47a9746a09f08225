// What the stages of grading hand to one another.
import type { Assignment, Case } from './assignment.ts';
import type { Grade, Obstacle } from './results.ts';
import type { Executed } from './run.ts';

/** What loading gives: the cases to run, and how this course grades them. */
export interface Course {
  /** The assignment's title, or else the suites as they were named. */
  readonly title: string;
  /** The same without folders, for students and the gradebook. */
  readonly publicTitle: string;
  readonly cases: readonly Case[];
  /** What was wrong with the suites. Each has been printed, and the report repeats it. */
  readonly warnings: readonly string[];
  /** Puts the course's points on a grade. */
  readonly weigh: (grade: Grade) => Grade;
  /** Judges the source, and runs the checks. */
  readonly inspect?: ((copies: Copies | undefined) => Promise<Inspection>) | undefined;
  readonly marking?: Marking;
  /** The assignment file's own rules. Every case that is of no built-in assignment has it. */
  readonly assignment?: Assignment | undefined;
  readonly oracle?: Oracle | undefined;
  /**
   * Marks the hidden cases, and keeps those that `--case` names. Where a generator is yet to add
   * its cases, `cases` has not been through this.
   */
  readonly choose: (cases: readonly Case[]) => readonly Case[];
  /** The real paths that no student's program may see, or get in its copy. */
  readonly secrets: readonly string[];
  /** A hash of what bears on a run's grade, besides the cases and the options. */
  readonly fingerprint: string;
}

/** The instructor's own programs, as the assignment file gives them. */
export interface Oracle {
  /** The file's folder, as a real path. `solution` is relative to it, and the commands run in it. */
  readonly folder: string;
  readonly solution?: string | undefined;
  readonly generate?: { readonly run: string; readonly count: number } | undefined;
  readonly checker?: string | undefined;
}

/** What the instructor's programs have made of a course's own cases, as plain data. */
export interface Answers {
  readonly cases: readonly Case[];
  readonly habits?: SolutionHabits | undefined;
}

/** What a solution has been seen to do. */
export interface SolutionHabits {
  /** The rules that it has applied. */
  rules: string[];
  /** Of the random cases: its exit codes, how many it ended itself, and how many were too short. */
  exitCodes: number[];
  endedItself: number;
  askedForMore: number;
}

/** How points become the final mark. */
export interface Marking {
  /** The marks that a person gives, and the most for each. */
  readonly manual: Readonly<Record<string, number>>;
  /** The share that late work loses, from 0 to 1. */
  readonly late?: number | undefined;
  readonly total?: number | undefined;
}

/** A copy of a submission, with the supplied files laid over it. It is removed after its use. */
export interface Copy {
  /** Where the grader finds it. A command may see it at another path. */
  readonly folder: string;
  /** Runs a line of shell in it, confined and limited as the build is. */
  readonly run: (line: string, env?: Readonly<Record<string, string>>) => Promise<Executed>;
}

/** Lends copies of one submission. There are none of one that could not be unpacked. */
export interface Copies {
  /** The files that the course supplied, by their paths in a copy. */
  readonly supplied: ReadonlySet<string>;
  /** A copy as the build finds it. */
  readonly unbuilt: <Result>(use: (copy: Copy) => Promise<Result>) => Promise<Result>;
  /** A copy as the build left it, whether that worked or not. */
  readonly built: <Result>(use: (copy: Copy) => Promise<Result>) => Promise<Result>;
}

/** What is added to the grade that the cases gave. */
export type Inspection = Pick<Grade, 'rules' | 'failures' | 'doubts'>;

/** Builds, runs, judges and scores submissions. */
export interface Grader {
  /** Never changes the folder. `onCase` is called as each case ends. */
  readonly gradeFolder: (folder: string, onCase?: () => void) => Promise<Grade>;
  /** The grade of a submission that never became a folder. */
  readonly ungraded: (obstacle: Obstacle) => Promise<Grade>;
  /** Works through submissions, as many at a time as keep every job busy. */
  readonly forEach: <Item>(
    items: readonly Item[],
    work: (item: Item) => Promise<void>,
  ) => Promise<void>;
  /** An empty folder that no program sees. It lasts until the grader ends, at most. */
  readonly makeFolder: () => string;
}
