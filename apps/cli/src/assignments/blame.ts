// The kinds of blame that our two assignments hand to the grader.
import type { RuleName } from '@tilegames/conformance';
import type { Attempt, Blame } from '@tilegames/grader';

/** The program does the wrong thing. Such a cause is named just as its rule is. */
export function behaviour(rule: RuleName, ...yieldsTo: string[]): Blame {
  return { rule, cause: rule, yieldsTo };
}

/** The program does the right thing, but prints it wrongly. */
export function wording(rule: RuleName, ...yieldsTo: string[]): Blame {
  return { rule, cause: `${rule}:wording`, yieldsTo };
}

/** Something is wrong, and the run does not show which rule that breaks. */
export function unclear(...yieldsTo: string[]): Blame {
  return { rule: undefined, suspects: undefined, cause: 'unclear', yieldsTo };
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
  const known = new WeakMap<Attempt, Result>();
  return (attempt) => {
    if (!known.has(attempt)) known.set(attempt, work(attempt));
    return known.get(attempt)!;
  };
}
