// The one folder in which a grader keeps all that is temporary.
import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readlinkSync, statfsSync } from 'node:fs';
import { constants, hostname, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { errorCode, Stop, systemReason } from '@tilegames/console/trouble';
import { realPath, remove, orNothing } from '../../host/files.ts';
import { host } from '../../host/index.ts';
import { MEGABYTE } from '../../model/run.ts';

/** Every path has the same length each time, since that moves what a program finds in its memory. */
const PID_DIGITS = 10;

export class TemporaryFolder {
  readonly path: string;

  /** It is removed when the grader ends or, if that is killed, when the next one starts. */
  constructor() {
    // Programs report the real path. On macOS this folder is reached through a link, and on
    // Windows often by a short name.
    const parent = realPath(tmpdir());
    const prefix = `tilegames-grade-${processSpace()}-`;
    try {
      removeAbandoned(parent, prefix);
      const pid = String(process.pid).padStart(PID_DIGITS, '0');
      this.path = mkdtempSync(join(parent, `${prefix}${pid}-`));
      mkdirSync(join(this.path, 'runs'), { mode: 0o711 });
    } catch (error) {
      throw temporaryTrouble(tmpdir(), error);
    }
    process.on('exit', () => remove(this.path));
    for (const signal of host.interruptions) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }

  /** An empty folder. Those of runs are a level further down, away from the grader's own. */
  makeFolder(use: 'own' | 'runs' = 'own'): string {
    try {
      return mkdtempSync(join(this.path, use === 'runs' ? 'runs/run-' : 'own-'));
    } catch (error) {
      throw temporaryTrouble(dirname(this.path), error);
    }
  }

  /** Lets other users reach a folder of theirs, if they know its name. */
  letOthersThrough(): void {
    for (const path of [this.path, join(this.path, 'runs')]) chmodSync(path, 0o711);
  }

  /** The megabytes that are free. On a full disk a right program fails too, so that is an error. */
  checkRoom(atLeast = 1): number {
    try {
      const { blocks, bavail, bsize, files, ffree } = statfsSync(this.path);
      const free = blocks > 0 ? (bavail * bsize) / MEGABYTE : Infinity;
      if (free < atLeast || (files > 0 && ffree === 0)) throw new Error('no space left on device');
      return free;
    } catch (error) {
      throw temporaryTrouble(dirname(this.path), error);
    }
  }
}

/** Machines and containers may share the folder, and an id names a process only within one of them. */
function processSpace(): string {
  const space = orNothing(() => readlinkSync('/proc/self/ns/pid')) ?? '';
  return createHash('sha256')
    .update(hostname() + space)
    .digest('hex')
    .slice(0, 6);
}

function removeAbandoned(parent: string, prefix: string): void {
  for (const name of readdirSync(parent).filter((each) => each.startsWith(prefix))) {
    try {
      process.kill(parseInt(name.slice(prefix.length)), 0);
    } catch (error) {
      if (errorCode(error) === 'ESRCH') remove(join(parent, name));
    }
  }
}

/** Trouble with the temporary folder is the grader's own, and never a student's result. */
export function temporaryTrouble(folder: string, error: unknown): Stop {
  const advice = `${host.temporaryVariables[0]} can name another temporary folder`;
  return new Stop(2, `cannot write in ${folder}: ${systemReason(error)}. ${advice}`);
}
