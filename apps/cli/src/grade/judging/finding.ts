import type { RuleName } from '@tilegames/conformance';

/** One thing that a run got wrong. */
export interface Finding {
  /** The rule that the difference itself shows to be broken, if that can be told. */
  readonly rule?: RuleName | undefined;
  /** Findings with the same cause are reported once. */
  readonly cause: string;
  /** More basic causes. If the program has one of them too, this finding is put down to it. */
  readonly yieldsTo?: readonly string[] | undefined;
  /** The gist of text that should not be there. Wherever the same turns up, it has one cause. */
  readonly stray?: string | undefined;
  readonly summary: string;
  /** 0 is before anything is typed. */
  readonly turn?: number | undefined;
  /** The lines typed up to that point. */
  readonly typed?: readonly string[] | undefined;
  /** The file that differs, if it is not standard output. */
  readonly file?: string | undefined;
  readonly expected: string;
  readonly actual: string;
  /** Whether the output is right as far as it goes, and just stops. */
  readonly stops?: boolean | undefined;
  readonly notes?: readonly string[] | undefined;
}

/** What a program printed and wrote, compared with a case. How it ended is judged apart. */
export interface Judgement {
  /** In the order in which they happened. */
  readonly findings: readonly Finding[];
  /** Whether the last finding threw the run off its course, so that nothing later was judged. */
  readonly derailed: boolean;
  /** Whether the run got far enough to put the case's own rule to the test. */
  readonly tested: boolean;
  /** The rule that says how this run has to end. */
  readonly endRule?: RuleName;
  /** The mines that the program said it placed, each as `ROW, COL`. */
  readonly placed?: readonly string[];
}

/** The program does the wrong thing. Such a cause is named just as its rule is. */
export function behaviour(rule: RuleName): Pick<Finding, 'rule' | 'cause'> {
  return { rule, cause: rule };
}

/** The program does the right thing, but prints it wrongly. */
export function wording(rule: RuleName): Pick<Finding, 'rule' | 'cause'> {
  return { rule, cause: `${rule}:wording` };
}
