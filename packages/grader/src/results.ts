// What grading gives, and all that a report needs.
import type { Case } from './assignment.ts';
import type { Finding } from './judging/finding.ts';
import type { Spacing } from './judging/match.ts';
import type { Status } from './judging/verdict.ts';

/** One cause of failure, with the shortest case that shows it. */
export interface Failure {
  readonly rule: string | undefined;
  /** The assignment's sentence for that rule. */
  readonly ruleText: string | undefined;
  /** The names of all the cases that show it. */
  readonly cases: readonly string[];
  readonly example: Case;
  readonly finding: Finding;
  readonly stderr: string;
  /** The strictest `--match` under which all of those cases would pass. */
  readonly passesWith: Spacing | undefined;
}

export interface CaseResult {
  readonly name: string;
  readonly status: Status;
  /** The rule that it broke first, or else the rule that it is about. */
  readonly rule: string | undefined;
  readonly failure: Failure | undefined;
  readonly seconds: number;
}

/** A rule is worth one point, and so is each case that names no rule. */
export interface RuleResult {
  readonly name: string;
  readonly text: string;
  /** `untested` is a rule that the program never got far enough to show. It earns nothing. */
  readonly status: 'kept' | 'broken' | 'untested';
  readonly failures: readonly Failure[];
}

/** Why some or all of the cases were not run. */
export interface Obstacle {
  readonly kind: 'copy' | 'build' | 'start' | 'hang';
  readonly summary: string;
  /** The compiler's words. */
  readonly output?: string;
}

export interface Grade {
  readonly cases: readonly CaseResult[];
  readonly rules: readonly RuleResult[];
  readonly failures: readonly Failure[];
  readonly obstacle: Obstacle | undefined;
  /** What was done to the submission before it ran, a sentence each. */
  readonly notes?: readonly string[];
  /** The compiler's warnings, from a build that worked. */
  readonly buildWarnings?: string;
}

export interface Submission extends Grade {
  /** Its folder's name in a class, or else its command. */
  readonly name: string;
}

export interface Report {
  /** The suites, as they were named. */
  readonly title: string;
  /** Without a class, there is just one submission. */
  readonly isClass: boolean;
  readonly submissions: readonly Submission[];
  /** What was wrong with the suites or the class, although grading could go on. */
  readonly warnings: readonly string[];
  /** The command line that shows a failure again. */
  readonly reproduce: (submission: Submission, failure: Failure) => string;
}

export function tally({
  cases,
  rules,
}: Grade): Record<'passed' | 'failed' | 'score' | 'maxScore', number> {
  const passed = cases.filter(({ status }) => status === 'passed').length;
  const score = rules.filter(({ status }) => status === 'kept').length;
  return { passed, failed: cases.length - passed, score, maxScore: rules.length };
}
