import { join } from 'node:path';
import envPaths from 'env-paths';

/** Where scores and saves (`data`), or what can be computed again (`cache`), are kept. */
export function homeFolder(kind: 'data' | 'cache'): string {
  const home = process.env.TILEGAMES_HOME;
  if (!home) return envPaths('tilegames', { suffix: '' })[kind];
  return kind === 'data' ? home : join(home, 'cache');
}
