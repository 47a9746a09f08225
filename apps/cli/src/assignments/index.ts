// The assignments that `tilegames grade` has built in.
import type { GeneratorName } from '@tilegames/engine/mines';
import type { Assignment } from '@tilegames/grader';
import { FIFTEEN } from './fifteen/index.ts';
import { mineSweeper } from './mine-sweeper/index.ts';

/** `rand` says whose random numbers the graded programs were built with. */
export function assignments(
  rand: GeneratorName = 'glibc',
  wording: Readonly<Record<string, string>> = {},
): Assignment[] {
  void wording;
  return [mineSweeper(rand), FIFTEEN];
}
