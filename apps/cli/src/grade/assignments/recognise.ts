import { inputOf, outputOf } from '@tilegames/conformance';
import type { Case } from '../case.ts';
import type { Assignment } from './assignment.ts';
import { FIFTEEN } from './fifteen/index.ts';
import { MINE_SWEEPER } from './mines/index.ts';
import { playReference } from './reference.ts';

export const ASSIGNMENTS: readonly Assignment[] = [MINE_SWEEPER, FIFTEEN];

/**
 * A case that expects just what our own program does is a game of that assignment, whatever its
 * layout. It gains the assignment, and the turns and the log that its layout may have lacked.
 */
export function recognise(testCase: Case): Case {
  const { args, env, exitCode, files, stderr } = testCase;
  if (Object.keys(env).length > 0 || stderr.length > 0) return testCase;
  const expected = outputOf(testCase);
  for (const assignment of ASSIGNMENTS) {
    const lines = inputOf(testCase).split('\n');
    let read = 0;
    const played = playReference(assignment, args, () => lines[read++], { limit: expected.length });
    if (played?.exitCode !== exitCode || outputOf(played) !== expected) continue;
    if (Object.entries(files).some(([name, text]) => played.files[name] !== text)) continue;

    // The program is given the very input of the case, left-overs and all.
    const input = inputOf(testCase);
    let typed = 0;
    const dialogue = played.dialogue.map((exchange, index, all) => ({
      output: exchange.output,
      input: input.slice(
        typed,
        index + 1 < all.length ? (typed += exchange.input.length) : undefined,
      ),
    }));
    return { ...testCase, program: assignment.program, dialogue, files: played.files, assignment };
  }
  return testCase;
}
