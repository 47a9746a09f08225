// What has to go when the grader ends, however it ends: process groups and temporary folders.
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemReason } from '../../stdio/blocking.ts';
import { Stop } from '../../stop.ts';

export class Leftovers {
  readonly #groups = new Set<number>();
  readonly #root: string;

  constructor() {
    try {
      this.#root = mkdtempSync(join(tmpdir(), 'tilegames-grade-'));
    } catch (error) {
      throw new Stop(2, `cannot make a folder in ${tmpdir()}: ${systemReason(error)}`);
    }
    process.on('exit', () => {
      for (const group of this.#groups) this.endGroup(group);
      remove(this.#root);
    });
    // Each program leads a group of its own, which the terminal's Ctrl-C does not reach.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }

  makeFolder(): string {
    return mkdtempSync(join(this.#root, 'run-'));
  }

  addGroup(leader: number): void {
    this.#groups.add(leader);
  }

  endGroup(leader: number): void {
    if (!this.#groups.delete(leader)) return;
    try {
      process.kill(process.platform === 'win32' ? leader : -leader, 'SIGKILL');
    } catch {
      // The group is empty already, as it is after most runs.
    }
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
