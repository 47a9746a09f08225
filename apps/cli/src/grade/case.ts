import type { Transcript } from '@tilegames/conformance';
import type { Assignment, Game } from './assignments/assignment.ts';
import type { Habit } from './assignments/mines/placement.ts';

/** A run that a program is held to, from any layout. */
export interface Case extends Transcript {
  /** Set if the case is a game of an assignment that we know, so that its rules can be blamed. */
  readonly assignment?: Assignment;
  /** How the expected mines were drawn, if not as the assignment says. */
  readonly habit?: Habit;
  /** What a generated case was made from, so that it can be shrunk. */
  readonly game?: Game | undefined;
}

/** A case with the defaults of a transcript, but for the given fields. */
export function makeCase(name: string, fields: Partial<Case>): Case {
  return {
    name,
    gradable: true,
    tags: [],
    args: [],
    env: {},
    exitCode: 0,
    stderr: [],
    dialogue: [],
    files: {},
    ...fields,
  };
}
