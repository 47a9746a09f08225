import type { Failure, Submission } from '../grading/result.ts';

export interface Report {
  /** The suites, as they were named. */
  readonly title: string;
  /** Without a class, there is just one submission. */
  readonly isClass: boolean;
  readonly submissions: readonly Submission[];
  /** The command line that shows a failure again. */
  readonly reproduce: (submission: Submission, failure: Failure) => string;
}
