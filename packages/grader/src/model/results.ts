// What grading gives, and all that a report needs.
import type { Case } from './assignment.ts';
import { PENALTIES, type Finding, type Penalty } from './finding.ts';
import type { Spacing } from './options.ts';

export type CaseStatus = 'passed' | 'failed' | 'crashed' | 'timeout' | 'output-limit' | 'not-run';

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
  readonly status: CaseStatus;
  /** The rule that it broke first, or else the rule that it is about. */
  readonly rule: string | undefined;
  readonly failure: Failure | undefined;
  readonly seconds: number;
}

/** What earns points: a rule, a case that names no rule, or a case that the rubric singles out. */
export interface RuleResult {
  readonly name: string;
  readonly text: string;
  /** `untested` is a rule that the runs do not show to be either. It earns nothing. */
  readonly status: 'kept' | 'broken' | 'untested';
  readonly failures: readonly Failure[];
  /** What it is worth, if a rubric says so. Otherwise that is one point. */
  readonly points?: number;
}

/** Why some or all of the cases were not run. */
export interface Obstacle {
  readonly kind: 'empty' | 'unpack' | 'copy' | 'build' | 'start';
  readonly summary: string;
  /** The compiler's words. */
  readonly output?: string;
}

export interface Grade {
  readonly cases: readonly CaseResult[];
  readonly rules: readonly RuleResult[];
  readonly failures: readonly Failure[];
  /** Each takes one point off. A failure that is charged so has that name as its rule. */
  readonly penalties?: readonly Penalty[];
  readonly obstacle: Obstacle | undefined;
  /** What was done to the submission before it ran, a sentence each. */
  readonly notes?: readonly string[];
  /** Why a person should look at it, a sentence each. */
  readonly doubts?: readonly string[];
  /** The compiler's warnings, from a build that worked. */
  readonly buildWarnings?: string;
}

export interface Student {
  readonly name: string;
  /** What the course system knows them by. It is empty for a plain folder. */
  readonly id: string;
}

/** The final mark, which a person's marks and the course's rules make of the points. */
export interface Mark {
  /** The sum, line by line. */
  readonly steps: readonly (readonly [label: string, amount: string])[];
  /** There is none while a person's mark is missing. */
  readonly final: number | undefined;
  readonly outOf: number;
  readonly comment: string;
}

export interface SubmittedFile {
  readonly path: string;
  readonly size: number;
  /** Of its content. */
  readonly digest: string;
  /** Only source and other short texts have it. */
  readonly text?: string | undefined;
}

export interface Submission extends Grade {
  /** In a class, a name that no other submission has. Otherwise, its command. */
  readonly name: string;
  /** Who handed it in, in a class. A group has several. */
  readonly students?: readonly Student[];
  readonly late?: boolean | undefined;
  readonly mark?: Mark | undefined;
  readonly files?: readonly SubmittedFile[] | undefined;
}

export interface Report {
  /** The rubric's title, or else the suites as they were named. */
  readonly title: string;
  /** Without a class, there is just one submission. */
  readonly isClass: boolean;
  /** With `--only`, how many submissions the whole class has. */
  readonly outOf?: number | undefined;
  /** Can be gone through again and again. Those of a class come from disk, so keep none. */
  readonly submissions: Iterable<Submission>;
  /** What was wrong with the suites or the class, although grading could go on. */
  readonly warnings: readonly string[];
  /** What to know before all else: that nearly the whole class fails in one way. */
  readonly alert?: string | undefined;
  /** The command line that shows a failure again, if the reader may see one. */
  readonly reproduce: (submission: Submission, failure: Failure) => string | undefined;
}

type Tally = Record<'passed' | 'failed' | 'score' | 'maxScore', number>;

export function tally({ cases, rules, penalties = [] }: Grade): Tally {
  const passed = cases.filter(({ status }) => status === 'passed').length;
  // Rounded, so that 0.1 and 0.2 make 0.3.
  const sum = (points: number[]): number => +points.reduce((a, b) => a + b, 0).toFixed(6);
  const score = Math.max(0, sum([...rules.map(earned), -penalties.length]));
  return { passed, failed: cases.length - passed, score, maxScore: sum(rules.map(worth)) };
}

export function worth({ points = 1 }: RuleResult): number {
  return points;
}

export function earned(rule: RuleResult): number {
  return rule.status === 'kept' ? worth(rule) : 0;
}

/** Whether it passed every case, and broke no rule of those that no case is about. */
export function isFaultless(grade: Grade): boolean {
  return tally(grade).failed === 0 && grade.rules.every(({ status }) => status === 'kept');
}

/** Each penalty as if it were a broken rule, for a list of what lost points. */
export function penaltiesOf({ penalties = [], failures }: Grade): RuleResult[] {
  return penalties.map((name) => ({
    name,
    text: PENALTIES[name],
    status: 'broken',
    failures: failures.filter(({ rule }) => rule === name),
  }));
}

/** What goes into the gradebook, unless a person's mark is missing. */
export function markOf(submission: Submission): number | undefined {
  return submission.mark ? submission.mark.final : tally(submission).score;
}

/** Whether anyone's mark is more than just their points. */
export function hasMarks({ submissions }: Report): boolean {
  for (const { mark } of submissions) if (mark && mark.steps.length > 1) return true;
  return false;
}

/** For a format that has no place of its own for the alert. */
export function warningsOf({ alert, warnings }: Report): readonly string[] {
  return alert === undefined ? warnings : [alert, ...warnings];
}

export function namesOf({ rules }: Grade, wanted: RuleResult['status']): string[] {
  return rules.filter(({ status }) => status === wanted).map(({ name }) => name);
}

/** Every submission of a report has the same cases and rules, so this one can stand for all. */
export function firstOf({ submissions }: Report): Submission {
  const [first] = submissions;
  return first!;
}

/** The same grade, with more notes and doubts before its own. */
export function withRemarks<Graded extends Grade>(
  grade: Graded,
  { notes = [], doubts = [] }: Pick<Grade, 'notes' | 'doubts'>,
): Graded {
  return {
    ...grade,
    notes: [...notes, ...(grade.notes ?? [])],
    doubts: [...doubts, ...(grade.doubts ?? [])],
  };
}

/** The same grade with other failures, which its cases and rules then refer to. */
export function mapFailures<Graded extends Grade>(
  grade: Graded,
  change: (failure: Failure, index: number) => Failure,
): Graded {
  const changed = new Map(grade.failures.map((each, index) => [each, change(each, index)]));
  return {
    ...grade,
    failures: [...changed.values()],
    cases: grade.cases.map((each) => ({
      ...each,
      failure: each.failure && changed.get(each.failure),
    })),
    rules: grade.rules.map((each) => ({
      ...each,
      failures: each.failures.map((failure) => changed.get(failure)!),
    })),
  };
}
