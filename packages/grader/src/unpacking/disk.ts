// Folders on disk, listed and read as if they were archives.
import { createReadStream, lstatSync, readlinkSync, type Stats } from 'node:fs';
import { join, posix } from 'node:path';
import { host } from '../host/index.ts';
import { namesIn } from '../host/files.ts';
import { MAX_ENTRIES, TOO_LARGE, type Entry } from './entry.ts';

export interface Listed {
  readonly name: string;
  readonly path: string;
  /** Of a link itself, not of what it leads to. */
  readonly stats: Stats;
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
export function entriesAt({ path, stats }: Omit<Listed, 'name'>, as: string): Entry[] {
  const entries: Entry[] = [];
  const queue = [{ path, stats, as }];
  for (const each of queue) {
    const { size, mode, mtime: modified } = each.stats;
    const common = { path: each.as, size, mode, modified };
    const source = host.path(each.path);
    if (each.stats.isFile()) {
      entries.push({ ...common, kind: 'file', read: () => createReadStream(source) });
    } else if (each.stats.isSymbolicLink()) {
      entries.push({ ...common, kind: 'link', read: () => [readlinkSync(source, 'buffer')] });
    } else if (each.stats.isDirectory()) {
      entries.push({ ...common, kind: 'folder', size: 0, read: () => [] });
      for (const { name, ...inner } of list(each.path)) {
        if (name !== '.git') queue.push({ ...inner, as: posix.join(each.as, name) });
      }
    }
    if (queue.length > MAX_ENTRIES) throw new Error(TOO_LARGE);
  }
  return entries;
}
