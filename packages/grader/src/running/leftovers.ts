// What has to go when the grader ends, however it ends: its spawner and its temporary folders.
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { Spawner } from './spawner.ts';

export class Leftovers {
  /** Ends its programs by itself, once the grader has gone. */
  readonly spawner = new Spawner();
  readonly #root: string;

  constructor() {
    try {
      this.#root = mkdtempSync(join(tmpdir(), 'tilegames-grade-'));
    } catch (error) {
      throw new Stop(2, `cannot make a folder in ${tmpdir()}: ${systemReason(error)}`);
    }
    process.on('exit', () => remove(this.#root));
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }

  makeFolder(): string {
    return mkdtempSync(join(this.#root, 'run-'));
  }
}

/** Removes a file or a folder, and says whether it could: a program may have locked what it made. */
export function remove(path: string): boolean {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 2 });
    return true;
  } catch {
    return false;
  }
}
