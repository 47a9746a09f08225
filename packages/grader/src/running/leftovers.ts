// What has to go when the grader ends, however it ends: its spawner and its temporary folders.
import { chmodSync, mkdtempSync, statfsSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { remove } from '../files.ts';
import { MEGABYTE } from './run.ts';
import { Spawner } from './spawner.ts';
import { temporaryFolder } from './system.ts';

export { remove };

export class Leftovers {
  /** Ends its programs by itself, once the grader has gone. */
  readonly spawner: Spawner;
  readonly root: string;

  /** No more than `jobs` programs work at a time, however many are asked for. */
  constructor(jobs = Infinity) {
    try {
      this.root = mkdtempSync(join(temporaryFolder(), 'tilegames-grade-'));
    } catch (error) {
      throw cannotWrite(tmpdir(), error);
    }
    this.spawner = new Spawner(jobs);
    process.on('exit', () => remove(this.root));
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }

  makeFolder(): string {
    try {
      return mkdtempSync(join(this.root, 'run-'));
    } catch (error) {
      throw cannotWrite(dirname(this.root), error);
    }
  }

  /** Lets other users reach a folder of theirs, if they know its name. */
  letOthersThrough(): void {
    chmodSync(this.root, 0o711);
  }

  /** On a full disk a right program fails too, so no verdict can be trusted. */
  checkRoom(): void {
    try {
      const { blocks, bavail, bsize, files, ffree } = statfsSync(this.root);
      const isFull = (blocks > 0 && bavail * bsize < MEGABYTE) || (files > 0 && ffree === 0);
      if (isFull) throw new Error('no space left on device');
    } catch (error) {
      throw cannotWrite(dirname(this.root), error);
    }
  }
}

/** Trouble with the temporary folder is the grader's own, and never a student's result. */
export function cannotWrite(folder: string, error: unknown): Stop {
  const advice = 'TMPDIR can name another temporary folder';
  return new Stop(2, `cannot write in ${folder}: ${systemReason(error)}. ${advice}`);
}
