// The assignments that `tilegames grade` has built in.
import type { GeneratorName } from '@tilegames/engine/mines';
import type { Assignment } from '@tilegames/grader';
import { fifteen } from './fifteen/index.ts';
import { mineSweeper } from './mine-sweeper/index.ts';
import { rewordBy, type Wording } from './wording.ts';

const LOCAL_RANDS: Partial<Record<NodeJS.Platform, GeneratorName>> = {
  darwin: 'macos',
  win32: 'windows',
};

/** `rand` says whose random numbers the programs were built with. Without it, glibc's and this system's are both right. */
export function assignments(
  rand?: GeneratorName,
  wording: Wording = {},
  platform = process.platform,
): Assignment[] {
  const reword = rewordBy(wording);
  return [mineSweeper(rand ?? 'glibc', reword, rand ?? LOCAL_RANDS[platform]), fifteen(reword)];
}
