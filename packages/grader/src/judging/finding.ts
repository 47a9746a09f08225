// What comparing a run with its case gives.

/** One thing that a run got wrong. */
export interface Finding {
  /** The rule that the difference itself shows to be broken, if that can be told. */
  readonly rule?: string | undefined;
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
export interface Comparison {
  /** In the order in which they happened. */
  readonly findings: readonly Finding[];
  /** Whether the last finding threw the run off its course, so that nothing later was judged. */
  readonly derailed: boolean;
  /** Whether the run got far enough to put the case's own rule to the test. */
  readonly tested: boolean;
  /** The rule that says how this run has to end. */
  readonly endRule?: string;
  /** A more basic rule about endings. If that is broken in the same way, it alone is blamed. */
  readonly endRuleYieldsTo?: string | undefined;
}
