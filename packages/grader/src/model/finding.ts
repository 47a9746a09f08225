// What comparing a run with its case gives.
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

/** One thing that a run got wrong. */
export interface Finding {
  /** The rule that is broken. There is none if the run does not show which. */
  readonly rule?: string | undefined;
  /** Findings with the same cause are reported once, as one failure. */
  readonly cause: string;
  /** Whether it is only an effect of that cause, and so a poor example of it. */
  readonly indirect?: boolean | undefined;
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
export interface Comparison {
  /** In the order in which they happened. */
  readonly findings: readonly Finding[];
  /** Whether the run went so far wrong that the rest of it, and its ending, were not judged. */
  readonly derailed: boolean;
  /** The rules that the run put to the test. A case that passes always tests its own. */
  readonly tested?: readonly string[];
  /** The rule that is broken if the output is complete, but the run crashes or has a wrong code. */
  readonly endRule?: string | undefined;
}
