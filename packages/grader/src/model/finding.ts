// What comparing a run with its case gives. On its way to a report, a mistake is a `Finding` in one
// run, then part of the `Verdict` on that case, and at last a `Failure`, which joins all the findings
// that have one cause.
import type { Spacing } from './options.ts';

/** What a comparison overlooks. */
export interface Match {
  readonly spacing: Spacing;
  /** How far a word that is a number may be from the expected one, absolutely or relatively. */
  readonly tolerance?: number | undefined;
  readonly ignoreCase?: boolean | undefined;
  /** Whether it overlooks what a program prints on the line where it then reads. */
  readonly anyPrompt?: boolean | undefined;
}

/** What costs one point under its own name, if no rule can be blamed for it. */
export const PENALTIES = {
  crash: 'A crash costs one point, if it is not known which rule it breaks.',
  hang: 'A run that does not end costs one point, if it is not known which rule it breaks.',
  prompt: 'Word each prompt as the assignment does. Other prompts cost one point in all.',
  ending: 'A wrong exit code costs one point.',
  output: 'Wrong output costs one point, if it is not known which rule it breaks.',
  dialogue: 'A rule earns its point only where the program can be seen to keep it.',
} as const;

/** How the reason starts if an instructor's checker ends in an error of its own. */
export const CHECKER_CRASHED = 'The checker could not read the output, and crashed:';

export type Penalty = keyof typeof PENALTIES;

/** What one run shows of who is to blame. `judging/blame.ts` settles it in the light of all runs. */
export interface Blame {
  /** The rule that is broken, if the run alone shows which. */
  readonly rule?: string | undefined;
  /** Otherwise, the rules that were at work. */
  readonly suspects?: readonly string[] | undefined;
  /** The one of those that the program applied, although it should not have. */
  readonly misapplied?: string | undefined;
  /** What it is charged as if it comes to no rule. */
  readonly penalty?: Penalty | undefined;
  /**
   * Findings with the same cause are reported once, as one failure. It is `RULE` for wrong play, or
   * `RULE:KIND` as in `win:crash`, where the rule may be empty. Any other text only groups findings.
   */
  readonly cause: string;
  /** If another finding has one of these causes, this one is only an effect of it. */
  readonly yieldsTo?: readonly string[] | undefined;
  /** Whether it is only an effect of its cause, and so a poor example of it. */
  readonly indirect?: boolean | undefined;
  /** Whether only the text is wrong, so that the same cause is the same mistake in any turn. */
  readonly misprint?: boolean | undefined;
}

/** One thing that a run got wrong. */
export interface Finding extends Blame {
  readonly summary: string;
  /** How many lines had been typed. */
  readonly turn?: number | undefined;
  /** The last of those lines. */
  readonly typed?: readonly string[] | undefined;
  /** The end of what a terminal showed until then, with the typed lines in their places. */
  readonly before?: string | undefined;
  /** The file that differs, if it is not standard output. */
  readonly file?: string | undefined;
  readonly expected: string;
  readonly actual: string;
  /** How those two were compared. With `anyPrompt`, each ends in a prompt that does not count. */
  readonly match?: Match | undefined;
  /** Whether the output is right as far as it goes, and just stops. */
  readonly stops?: boolean | undefined;
  readonly notes?: readonly string[] | undefined;
}

/** What a program printed and wrote, compared with a case. How it ended is judged apart. */
export interface Comparison {
  /** In the order in which they happened. */
  readonly findings: readonly Finding[];
  /** Whether the run went so far wrong that the rest of it was not judged. */
  readonly derailed: boolean;
  /** The rules that the run kept, each once for every turn that shows so. */
  readonly tested?: readonly string[];
  /** Who is to blame if the output is complete, but the run crashes or has a wrong exit code. */
  readonly ending?: Pick<Blame, 'rule' | 'suspects'> | undefined;
}
