import { inputOf } from '@tilegames/conformance';
import { caseOfGame } from '../assignments/reference.ts';
import type { Verdict } from '../judging/verdict.ts';
import type { Examiner } from './examiner.ts';
import type { Failure } from './result.ts';

const MAX_RUNS = 200;
const MAX_TIMEOUTS = 4;

/** Leaves moves out of a random game for as long as it fails from the same cause. */
export async function shrink(failure: Failure, examiner: Examiner): Promise<Verdict | undefined> {
  const { name, assignment, game, habit, rule } = failure.example;
  if (!assignment || !game || !habit || habit.columnFirst) return undefined;
  let { moves } = game;
  let shortest: Verdict | undefined;
  let [runs, timeouts] = [0, 0];

  const attempt = async (fewer: typeof moves): Promise<boolean> => {
    if (++runs > MAX_RUNS || timeouts >= MAX_TIMEOUTS) return false;
    const played = caseOfGame(
      name,
      assignment,
      { args: failure.example.args, moves: fewer },
      habit.rand,
    );
    if (inputOf(played).length > inputOf(shortest?.case ?? failure.example).length) return false;
    const title = 'A random game, shrunk';
    const verdict = await examiner.examine({ ...played, title, rule });
    if (verdict.status === 'timeout') timeouts++;
    const findings = verdict.findings.filter(({ cause }) => cause === failure.finding.cause);
    if (findings.length > 0) [moves, shortest] = [fewer, { ...verdict, findings }];
    return findings.length > 0;
  };

  await attempt(moves.slice(0, failure.finding.turn));
  for (let size = Math.ceil(moves.length / 2); size > 0;) {
    const before = moves.length;
    for (let at = 0; at < moves.length;)
      if (!(await attempt(moves.toSpliced(at, size)))) at += size;
    // Moves that undo each other can only go in pairs, and one that goes may free another.
    size = size === 1 && moves.length < before ? 2 : size > 2 ? Math.ceil(size / 2) : size - 1;
  }
  return shortest;
}
