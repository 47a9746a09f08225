// What the games take from the machine that they run on.
import { randomInt, randomUUID } from 'node:crypto';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';

/** Milliseconds, on a clock that is never set back. */
export function now(): number {
  return performance.now();
}

export function randomSeed(): number {
  return randomInt(2 ** 32);
}

/** An id that no other game has. It starts with the day, for whoever looks through the files. */
export function newGameId(): string {
  return `${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 13)}`;
}

export function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // In a container, the user may have no account.
    return 'player';
  }
}

/** The folder for scores and saves (`data`), or for what can be computed again (`cache`). */
export function homeFolder(kind: 'data' | 'cache'): string {
  const home = process.env.TILEGAMES_HOME;
  if (!home) return envPaths('tilegames', { suffix: '' })[kind];
  return kind === 'data' ? home : join(home, 'cache');
}
