// Copying a folder, so that nothing which is done in the copy reaches the original.
import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  statSync,
  utimesSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { errorCode } from '@tilegames/console/trouble';
import { MEGABYTE } from '../model/run.ts';
import { fromBytes } from './bytes.ts';
import { isWithin, realPath, walk, allows } from './files.ts';
import { host } from './index.ts';
import { isExecutable } from './lookup.ts';

export interface CopyRules {
  readonly megabytes: number;
  readonly files: number;
  /** Is asked of real paths. */
  readonly leaveOut: (path: string) => boolean;
  /** Whether a link that leads out of the folder is replaced by a copy of what it leads to. */
  readonly followLinks: boolean;
}

type Entry = { readonly from: string; readonly stats: Stats } | { readonly link: string };

/** What a copy is to hold, by each thing's path in it. A folder comes before its contents. */
export type Contents = ReadonlyMap<string, Entry>;

/** Lists what there is to copy, and what could not be read. Throws if the folder is over a limit. */
export function listContents(
  folder: string,
  rules: CopyRules,
): { contents: Contents; unreadable: string[] } {
  const source = realPath(folder);
  // This throws where `walk` would find nothing.
  readdirSync(host.path(source));
  const contents = new Map<string, Entry>();
  const unreadable: string[] = [];
  const skip = (path: string): boolean => basename(path) === '.git' || rules.leaveOut(path);
  let bytes = 0;

  /** Devices, pipes and sockets are not copied. */
  const add = (name: string, from: string, stats: Stats): void => {
    if (!stats.isFile() && !stats.isDirectory()) return;
    if (allows(from, constants.R_OK)) contents.set(name, { from, stats });
    else unreadable.push(name);
    if ((bytes += stats.size) > rules.megabytes * MEGABYTE || contents.size > rules.files) {
      throw new Error(`it is over the limit of ${rules.megabytes} MB or ${rules.files} files`);
    }
  };
  const addBelow = (root: string, as: string, followed: readonly string[]): void => {
    for (const { path, stats } of walk(root, skip)) {
      const name = join(as, relative(root, path));
      if (!stats.isSymbolicLink()) {
        add(name, path, stats);
        continue;
      }
      const link = fromBytes(readlinkSync(host.path(path), 'buffer'));
      const exists = existsSync(host.path(path));
      const target = realPath(exists ? path : resolve(dirname(path), link));
      if (isWithin(root, target)) {
        contents.set(name, { link: relative(dirname(path), target) || '.' });
      } else if (isInstalledProgram(target)) {
        contents.set(name, { link: resolve(dirname(path), link) });
      } else if (rules.followLinks && exists && !skip(target)) {
        // A link to a folder above itself would be copied without end.
        if (followed.some((each) => isWithin(target, each))) continue;
        const linked = statSync(host.path(target));
        add(name, target, linked);
        if (linked.isDirectory()) addBelow(target, name, [...followed, target]);
      }
    }
  };
  addBelow(source, '', [source]);
  return { contents, unreadable };
}

/** Such as the Python of a virtual environment, which looks for its libraries beside its real self. */
function isInstalledProgram(path: string): boolean {
  return basename(dirname(path)) === 'bin' && isExecutable(path);
}

/** The contents of one folder with another laid over it. Folders are merged, and all else is replaced. */
export function overlay(below: Contents, above: Contents): Contents {
  const replaced = [...above].flatMap(([name, entry]) => (isFolder(entry) ? [] : [name]));
  const kept = [...below].filter(([name]) => !replaced.some((each) => isWithin(each, name)));
  return new Map([...kept, ...above]);
}

/** Single files, by their paths in a copy, with the folders that lead to them. */
export function filesAt(sources: Readonly<Record<string, string>>): Contents {
  const contents = new Map<string, Entry>();
  const add = (name: string, from: string): void => {
    if (dirname(name) !== '.') add(dirname(name), dirname(from));
    contents.set(name, { from, stats: statSync(host.path(from)) });
  };
  for (const [name, from] of Object.entries(sources)) add(join(name), from);
  return contents;
}

export function isFolder(entry: Entry): boolean {
  return 'stats' in entry && entry.stats.isDirectory();
}

/** Fills an empty folder. */
export function copy(contents: Contents, target: string): void {
  const now = new Date();
  // Not every system can make a link to what is not there yet, and nothing is written through one.
  const linksLast = [...contents].sort(([, a], [, b]) => Number('link' in a) - Number('link' in b));
  for (const [name, entry] of linksLast) {
    const to = host.path(join(target, name));
    try {
      if ('link' in entry) {
        host.link(entry.link, join(target, name));
      } else if (entry.stats.isDirectory()) {
        mkdirSync(to);
      } else {
        const { mode, mtime } = entry.stats;
        copyFileSync(host.path(entry.from), to, constants.COPYFILE_FICLONE);
        chmodSync(to, (mode & 0o777) | 0o600);
        // make goes by these times. One from a clock that is ahead would earn a warning.
        utimesSync(to, now, mtime < now ? mtime : now);
      }
    } catch (error) {
      // The original may have gone since it was listed.
      const isThere = 'from' in entry && existsSync(host.path(entry.from));
      if (errorCode(error) !== 'ENOENT' || isThere) throw error;
    }
  }
}
