// The assignments that `tilegames grade` has built in.
import type { GeneratorName } from '@tilegames/engine/mines';
import type { Assignment } from '@tilegames/grader';
import { fifteen } from './fifteen/index.ts';
import { mineSweeper } from './mine-sweeper/index.ts';
import { rewordBy, type Wording } from './wording.ts';

/** `rand` says whose random numbers the graded programs were built with. */
export function assignments(rand: GeneratorName = 'glibc', wording: Wording = {}): Assignment[] {
  const reword = rewordBy(wording);
  return [mineSweeper(rand, reword), fifteen(reword)];
}
