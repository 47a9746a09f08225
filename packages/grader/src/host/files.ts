// Folders that programs and students have filled. A name out of a Windows zip is often no UTF-8, so
// a path here may hold stray bytes, and goes through `host.path` on its way to the system.
import {
  accessSync,
  chmodSync,
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  type Stats,
} from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fromBytes } from './bytes.ts';
import { host } from './index.ts';

/** What even an empty file or folder is taken to cost. */
const BLOCK = 4096;

export interface Found {
  readonly path: string;
  readonly stats: Stats;
}

/** For a look at something that may be gone, or closed to us. */
export function orNothing<Found>(look: () => Found): Found | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export function namesIn(folder: string): string[] {
  return readdirSync(host.path(folder), 'buffer').map(fromBytes);
}

/**
 * All that can be seen below a folder, each folder before its contents. Links are not followed.
 * What `skip` picks is left out, with all that is in it.
 */
export function* walk(root: string, skip?: (path: string) => boolean): Generator<Found> {
  const folders = [root];
  for (const folder of folders) {
    try {
      for (const name of namesIn(folder)) {
        const path = join(folder, name);
        if (skip?.(path)) continue;
        const stats = lstatSync(host.path(path), { throwIfNoEntry: false });
        if (stats?.isDirectory()) folders.push(path);
        if (stats) yield { path, stats };
      }
    } catch {
      // A program may lock or remove its folders at any moment.
    }
  }
}

export function bytesOf(found: Iterable<Found>): number {
  let bytes = 0;
  for (const { stats } of found) bytes += Math.max(stats.size, BLOCK);
  return bytes;
}

/** Whether a path is the folder, or below it. Both are absolute. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The absolute path, without links if it leads anywhere. */
export function realPath(path: string): string {
  return (
    orNothing(() => fromBytes(realpathSync.native(host.path(path), 'buffer'))) ?? resolve(path)
  );
}

/** What a path leads to, if that can be seen. */
function statOf(path: string): Stats | undefined {
  return orNothing(() => statSync(host.path(path), { throwIfNoEntry: false }));
}

export const isFile = (path: string): boolean => statOf(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

/** Whether we may read, write or execute it, as `mode` says. */
export function allows(path: string, mode: number): boolean {
  try {
    accessSync(host.path(path), mode);
    return true;
  } catch {
    return false;
  }
}

/** The first bytes of a plain file that can be read. */
export function startOf(path: string, length = 256): Buffer | undefined {
  let fd: number | undefined;
  try {
    const stats = statSync(host.path(path));
    if (!stats.isFile()) return undefined;
    const bytes = Buffer.alloc(Math.min(length, stats.size));
    fd = openSync(host.path(path), 'r');
    return bytes.subarray(0, readSync(fd, bytes));
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** Removes a file or a folder, even one that a program has locked, and says whether it could. */
export function remove(path: string): boolean {
  const tryAfter = (prepare?: (path: string) => void): boolean => {
    try {
      prepare?.(path);
      rmSync(host.path(path), { recursive: true, force: true, maxRetries: 2 });
      return true;
    } catch {
      return false;
    }
  };
  return tryAfter() || tryAfter(unlock);
}

function unlock(folder: string): void {
  if (!lstatSync(host.path(folder)).isDirectory()) return;
  chmodSync(host.path(folder), 0o700);
  for (const name of namesIn(folder)) unlock(join(folder, name));
}
