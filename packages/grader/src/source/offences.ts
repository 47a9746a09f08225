// What a source rule or a check finds, and how that is scored and reported as a rule.
import { makeCase } from '../model/assignment.ts';
import type { Failure, RuleResult } from '../model/results.ts';

const SHOWN_OFFENCES = 10;

export interface Offences {
  /** A sentence each, which starts with the file and the line if there is one. */
  readonly offences: readonly string[];
  /** Whether finding no offence says nothing, since not all could be looked at. */
  readonly isUnsure?: boolean;
  /** What a command printed. */
  readonly output?: string;
}

export const UNTESTED: Offences = { offences: [], isUnsure: true };

export function asRule(name: string, text: string, found: Offences): RuleResult {
  const [summary, ...others] = new Set(found.offences);
  if (summary === undefined) {
    return { name, text, status: found.isUnsure ? 'untested' : 'kept', failures: [] };
  }
  const unshown = others.length - SHOWN_OFFENCES;
  const notes = [
    ...others.slice(0, SHOWN_OFFENCES),
    ...(unshown > 0 ? [`… and ${unshown} more.`] : []),
    ...(found.output ? [found.output] : []),
  ];
  const failure: Failure = {
    rule: name,
    ruleText: text,
    cases: [],
    example: makeCase(name, {}),
    finding: { rule: name, cause: `rule:${name}`, summary, notes, expected: '', actual: '' },
    stderr: '',
    passesWith: undefined,
  };
  return { name, text, status: 'broken', failures: [failure] };
}
