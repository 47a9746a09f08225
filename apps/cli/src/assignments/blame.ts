// Deciding which rule a finding is blamed on, when that depends on what other runs showed.
import type { RuleName } from '@tilegames/conformance';
import type { Attempt, Finding } from '@tilegames/grader';

export interface Blame extends Pick<Finding, 'rule' | 'cause'> {
  /** What the finding shows of the program, besides its cause, for others to yield to. */
  readonly shows?: readonly string[] | undefined;
  /** If another finding has one of these as its cause, or shows one, this is only an effect of it. */
  readonly yieldsTo?: readonly string[] | undefined;
}

export type Blamed = Finding & Blame;

/** The program does the wrong thing. Such a cause is named just as its rule is. */
export function behaviour(rule: RuleName, ...yieldsTo: string[]): Blame {
  return { rule, cause: rule, yieldsTo };
}

/** The program does the right thing, but prints it wrongly. */
export function wording(rule: RuleName): Blame {
  return { rule, cause: `${rule}:wording` };
}

/** Something is wrong, and the run does not show which rule that breaks. */
export function unclear(cause: string): Blame {
  return { rule: undefined, cause };
}

/** Gives a function that hands a finding over to the one among `all` that explains it, if any does. */
export function settleAmong(all: readonly Blamed[]): (finding: Blamed) => Blamed {
  const bySign = new Map<string, Blamed[]>();
  for (const finding of all) {
    for (const sign of [finding.cause, ...(finding.shows ?? [])]) {
      if (!bySign.has(sign)) bySign.set(sign, []);
      bySign.get(sign)!.push(finding);
    }
  }
  const stands = ({ yieldsTo = [] }: Blamed): boolean => !yieldsTo.some((sign) => bySign.has(sign));
  const roots = new Map([...bySign].map(([sign, findings]) => [sign, findings.find(stands)]));
  return (finding) => {
    const root = finding.yieldsTo?.map((sign) => roots.get(sign)).find(Boolean);
    return root ? { ...finding, rule: root.rule, cause: root.cause, indirect: true } : finding;
  };
}

/**
 * A `void main`, or a crash while cleaning up, spoils every way of ending. This gives a function
 * that tells whether a run ends in the same accident as one among `others`.
 */
export function endsAlike(others: readonly Attempt[]): (attempt: Attempt) => boolean {
  // What a void main leaves behind varies, but is seldom a code that someone would choose.
  const accidentOf = ({ run: { signal, exitCode } }: Attempt): string | undefined =>
    signal ?? (exitCode !== null && exitCode > 2 && exitCode < 255 ? 'code' : undefined);
  const accidents = new Set(others.flatMap((each) => accidentOf(each) ?? []));
  return (attempt) => accidents.has(accidentOf(attempt) ?? '');
}

/** Remembers what `work` gives for each run, as a diagnosis comes back to a run several times. */
export function onceEach<Result>(work: (attempt: Attempt) => Result): (attempt: Attempt) => Result {
  const known = new Map<Attempt, Result>();
  return (attempt) => {
    if (!known.has(attempt)) known.set(attempt, work(attempt));
    return known.get(attempt)!;
  };
}
