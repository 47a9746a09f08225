// What has to go when the grader ends, however it ends: its spawners and its temporary folders.
import { chmodSync, mkdtempSync, statfsSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { realPath, remove } from '../host/files.ts';
import { host } from '../host/index.ts';
import { MEGABYTE } from '../model/run.ts';
import { Spawners } from './spawner.ts';

export { remove };

export class Leftovers {
  readonly spawners: Spawners;
  readonly root: string;

  /** No more than `jobs` programs work at a time, however many are asked for. */
  constructor(jobs = Infinity, { isClass = false } = {}) {
    try {
      // Programs report the real path. On macOS this folder is reached through a link, and on
      // Windows often by a short name.
      this.root = mkdtempSync(join(realPath(tmpdir()), 'tilegames-grade-'));
    } catch (error) {
      throw cannotWrite(tmpdir(), error);
    }
    this.spawners = new Spawners(jobs, isClass);
    process.on('exit', () => {
      this.spawners.close();
      remove(this.root);
    });
    for (const signal of host.interruptions) {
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
  const advice = `${host.temporaryVariables[0]} can name another temporary folder`;
  return new Stop(2, `cannot write in ${folder}: ${systemReason(error)}. ${advice}`);
}
