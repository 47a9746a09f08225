// A download as a tree, whether it is a folder or still a zip. Nothing is unpacked to look at it.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { host } from '../host/index.ts';
import { groupBy } from '../model/groups.ts';
import { kindOf } from '../unpacking/archive.ts';
import { entriesAt, list } from '../unpacking/disk.ts';
import type { Entry } from '../unpacking/entry.ts';
import type { Source } from '../unpacking/unpack.ts';

const MAX_DOWNLOAD_ENTRIES = 500_000;

export interface Item extends Source {
  readonly name: string;
  readonly isEmptyFile: boolean;
  /** What is in it, if it is a folder. */
  readonly children?: (() => Item[]) | undefined;
}

/** The top of a folder or a zip. A zip stays open until the grader ends. */
export async function openTop(path: string): Promise<{ items: Item[]; isZip: boolean }> {
  const stats = statSync(path);
  if (stats.isDirectory()) return { items: itemsOnDisk(resolve(path)), isZip: false };
  const kind = stats.isFile() ? kindOf(path) : undefined;
  if (kind === 'empty') throw new Error('it is an empty file');
  if (kind !== 'zip') {
    throw new Error(`it is neither a folder nor a zip${kind ? '; unpack it first' : ''}`);
  }
  const { openZip } = await import('../unpacking/zip.ts');
  const { entries } = await openZip(path, MAX_DOWNLOAD_ENTRIES);
  return { items: itemsInZip(entries, 0), isZip: true };
}

function itemsOnDisk(folder: string): Item[] {
  return list(folder).map(({ name, path, stats: own }) => {
    // An instructor may gather a class by links.
    const linked = own.isSymbolicLink()
      ? statSync(host.path(path), { throwIfNoEntry: false })
      : own;
    const stats = linked ?? own;
    return {
      name,
      path,
      isEmptyFile: stats.isFile() && stats.size === 0,
      children: stats.isDirectory() ? () => itemsOnDisk(path) : undefined,
      entries: (as) => entriesAt({ path, stats }, as),
    };
  });
}

/** A path that leaves the zip from its top is in no one's folder, and stays in one piece. */
function partsOf({ path }: Entry): string[] {
  const parts = path.split('/').filter((part) => part !== '' && part !== '.');
  return /^([a-z]:)?\//i.test(path) || parts[0] === '..' ? [path] : parts;
}

/** The items `depth` folders down, among entries that share those folders. */
function itemsInZip(entries: readonly Entry[], depth: number): Item[] {
  return [...groupBy(entries, (entry) => partsOf(entry)[depth])].map(([name, group]) => {
    const isFolder = group.some((each) => each.kind === 'folder' || partsOf(each)[depth + 1]);
    return {
      name,
      isEmptyFile: !isFolder && group[0].size === 0,
      children: isFolder && !name.includes('/') ? () => itemsInZip(group, depth + 1) : undefined,
      entries: (as) =>
        group.map((each) => {
          const parts = [as, ...partsOf(each).slice(depth + 1)];
          return { ...each, path: parts.filter(Boolean).join('/') };
        }),
    };
  });
}
