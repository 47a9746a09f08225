import { normalise, type Case, type Finding, type Match } from '@tilegames/grader';
import type { Blame } from './blame.ts';
import type { Kind, Reply } from './replies.ts';
import type { Expected, Step } from './steps.ts';

/** A step of a case, and the program's reply at that point. */
export interface Moment {
  readonly testCase: Case;
  readonly game: Expected;
  readonly step: Step;
  /** What the program printed. */
  readonly reply: Reply;
  readonly match: Match;
}

/** A finding that shows the whole reply. */
export function whole({ step, reply }: Moment, blame: Blame, summary: string): Finding {
  return { ...blame, summary, expected: step.reply.text, actual: reply.text };
}

/** A finding that shows one part of the reply. */
export function part({ step, reply }: Moment, kind: Kind, blame: Blame, summary: string): Finding {
  const [expected = '', actual = ''] = [step.reply.parts.get(kind), reply.parts.get(kind)];
  return { ...blame, summary, expected, actual };
}

/** Just the tiles are shown to differ, whatever else is amiss at the ends of their rows. */
export function tiles(moment: Moment, blame: Blame, summary: string): Finding {
  const { expected, actual } = part(moment, 'board', blame, summary);
  return {
    ...blame,
    summary,
    expected: normalise(expected, { spacing: 'trim' }),
    actual: normalise(actual, { spacing: 'trim' }),
  };
}
