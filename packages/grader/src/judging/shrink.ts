// A failure that only a random game shows is hard to read, so the game is made as short as it can be.
import { inputOf } from '@tilegames/transcript';
import type { Case } from '../model/assignment.ts';
import type { Failure } from '../model/results.ts';
import type { Verdict } from './verdict.ts';

const MAX_RUNS = 200;
const MAX_TIMEOUTS = 4;

/** Leaves moves out of a random game for as long as it fails from the same cause. */
export async function shrink(
  { example, finding }: Failure,
  judgeAnew: (testCase: Case) => Promise<Verdict>,
): Promise<Verdict | undefined> {
  const { name, args, rule, flags, playthrough } = example;
  const games = example.assignment?.randomGames;
  if (!games || !playthrough) return undefined;
  let { moves } = playthrough;
  let shortest: Verdict | undefined;
  let [runs, timeouts] = [0, 0];

  const stillFails = async (fewer: typeof moves): Promise<boolean> => {
    if (++runs > MAX_RUNS || timeouts >= MAX_TIMEOUTS) return false;
    const shorter = games.caseOf(name, { args, moves: fewer });
    if (inputOf(shorter).length > inputOf(shortest?.case ?? example).length) return false;
    const verdict = await judgeAnew({ ...shorter, title: 'A random game, shrunk', rule, flags });
    if (verdict.status === 'timeout') timeouts++;
    const findings = verdict.findings.filter(({ cause }) => cause === finding.cause);
    if (findings.length > 0) [moves, shortest] = [fewer, { ...verdict, findings }];
    return findings.length > 0;
  };

  await stillFails(moves.slice(0, finding.turn));
  for (let size = Math.ceil(moves.length / 2); size > 0;) {
    const before = moves.length;
    for (let at = 0; at < moves.length;) {
      if (!(await stillFails(moves.toSpliced(at, size)))) at += size;
    }
    // Moves that undo each other can only go in pairs, and one that goes may free another.
    if (size === 1 && moves.length < before) size = 2;
    else size = size > 2 ? Math.ceil(size / 2) : size - 1;
  }
  return shortest;
}
