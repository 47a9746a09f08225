// Folders on disk, listed and read as if they were archives.
import { createReadStream, lstatSync, readlinkSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { host } from '../host/index.ts';
import { namesIn, walk, type Found } from '../host/files.ts';
import { MAX_ENTRIES, TOO_LARGE, type Entry } from './entry.ts';

export interface Listed extends Found {
  readonly name: string;
}

export function list(folder: string): Listed[] {
  return namesIn(folder)
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = lstatSync(host.path(path), { throwIfNoEntry: false });
      return stats ? { name, path, stats } : [];
    });
}

/** A file, or a folder with all that is in it but `.git`, as entries under the path `as`. */
export function entriesAt(top: Found, as: string): Entry[] {
  const entries = entryOf(top, as);
  for (const found of top.stats.isDirectory() ? walk(top.path) : []) {
    const names = relative(top.path, found.path).split(sep);
    if (!names.includes('.git')) entries.push(...entryOf(found, posix.join(as, ...names)));
    if (entries.length > MAX_ENTRIES) throw new Error(TOO_LARGE);
  }
  return entries;
}

/** Devices and pipes have none. */
function entryOf({ path, stats }: Found, as: string): Entry[] {
  const common = { path: as, size: stats.size, mode: stats.mode, modified: stats.mtime };
  const source = host.path(path);
  if (stats.isDirectory()) return [{ ...common, kind: 'folder', size: 0, read: () => [] }];
  if (stats.isFile()) return [{ ...common, kind: 'file', read: () => createReadStream(source) }];
  if (!stats.isSymbolicLink()) return [];
  return [{ ...common, kind: 'link', read: () => [readlinkSync(source, 'buffer')] }];
}
