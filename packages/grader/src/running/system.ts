// All that the grader does differently from one operating system to another.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { Stop } from '@tilegames/console/trouble';

const IS_WINDOWS = process.platform === 'win32';
const IS_LINUX = process.platform === 'linux';

/** Whether /proc shows what processes are doing. */
export const HAS_PROC = IS_LINUX;
export const HAS_BUBBLEWRAP = IS_LINUX;
/** Whether a program can lead a group of processes, which one signal ends. */
export const HAS_GROUPS = !IS_WINDOWS;
/** The system whose compiled programs run here. */
export const SYSTEM = IS_WINDOWS ? 'Windows' : process.platform === 'darwin' ? 'macOS' : 'Linux';

export interface User {
  readonly uid: number;
  readonly gid: number;
}

/** On macOS the temporary folder is reached through a link, and programs report the real path. */
export function temporaryFolder(): string {
  return realpathSync(tmpdir());
}

/** The variables that make programs keep their temporary files in a folder. */
export function temporaryIn(folder: string): NodeJS.ProcessEnv {
  return IS_WINDOWS ? { TEMP: folder, TMP: folder } : { TMPDIR: folder };
}

export function shellCommand(line: string): string[] {
  return IS_WINDOWS ? ['cmd', '/c', line] : ['/bin/sh', '-c', line];
}

/** The command, such that neither it nor what it starts can dump core or write a larger file. */
export function withFileLimit(command: readonly string[], bytes: number): readonly string[] {
  if (IS_WINDOWS) return command;
  return [...shellCommand(`ulimit -c 0; ulimit -f ${bytes / 512}; exec "$@"`), 'sh', ...command];
}

export function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone already, as it has after most runs.
  }
}

export function killGroup(leader: number): void {
  kill(HAS_GROUPS ? -leader : leader);
}

export function pathFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter(Boolean);
}

/** The file that a bare name runs. */
export function findOnPath(program: string): string | undefined {
  return pathFolders()
    .map((folder) => resolve(folder, program))
    .find(isExecutable);
}

export function isExecutable(path: string | Buffer): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The account that `--user` names. */
export function findUser(name: string): User {
  if (process.getuid?.() !== 0) throw new Stop(2, '--user works only when the grader runs as root');
  const ask = (flag: string): number =>
    parseInt(spawnSync('id', [flag, '--', name], { encoding: 'utf8' }).stdout);
  const user = { uid: ask('-u'), gid: ask('-g') };
  if (Number.isNaN(user.uid)) throw new Stop(2, `--user names ${name}, who has no account here`);
  return user;
}
