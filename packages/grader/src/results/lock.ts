// Two runs may grade at once, but they write their results in turn, each on top of the other's.
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { errorCode, warn } from '@tilegames/console/trouble';
import { lock } from 'proper-lockfile';
import { cannotWrite, makeFolder } from '../host/output-file.ts';

/** A lock that has not been renewed for this long is that of a run that was killed. */
const STALE_MS = 20_000;
const PAUSE_MS = 100;
const PAUSES_IN_SILENCE = 20;

export async function withLock<Result>(
  folder: string,
  use: () => Promise<Result>,
): Promise<Result> {
  const release = await acquire(folder);
  try {
    return await use();
  } finally {
    // It fails only if the lock is gone already.
    await release().catch(() => undefined);
  }
}

/** A timer renews the lock, so long work has to call this now and then. */
export const renewLock = (): Promise<void> => setImmediate();

async function acquire(folder: string): Promise<() => Promise<void>> {
  makeFolder(folder);
  const options = {
    lockfilePath: join(folder, 'lock'),
    stale: STALE_MS,
    update: 1000,
    onCompromised: () => warn('another run wrote its results meanwhile; run this command again'),
  };
  for (let pauses = 0; ; pauses++) {
    try {
      return await lock(folder, options);
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw cannotWrite(`into ${folder}`, error);
    }
    if (pauses === PAUSES_IN_SILENCE) warn('waiting for another run to write its results');
    await setTimeout(PAUSE_MS);
  }
}
