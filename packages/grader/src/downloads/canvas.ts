// Canvas: one flat zip, in which each file is NAME[_LATE]_USERID_FILEID_ORIGINAL.
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { host } from '../host/index.ts';
import type { Student } from '../model/results.ts';
import { list, type Listed } from '../unpacking/disk.ts';
import { isMentioned, type Needs } from '../unpacking/needs.ts';
import type { Item } from './items.ts';
import { byOwner, NOT_A_FILE, type HandIn, type DownloadReading } from './system.ts';

const UPLOAD = String.raw`(?:(?<fileId>\d+)_(?<original>.+)|(?:text|link)\.html)$`;
const NAMED = new RegExp(String.raw`^(?<name>.*?)(?<late>_LATE)?_(?<id>\d+)_${UPLOAD}`, 's');
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?(?<name>anon_[A-Za-z0-9]+)_${UPLOAD}`, 's');
/** A file that is handed in again gets a number before its extension, as in `work-1.tar.gz`. */
const REPEAT = /-[1-9]\d?(?=(\.[^.-]+)*$)/;

interface Upload extends Student {
  readonly item: Item;
  readonly late: boolean;
  /** Later uploads have higher ones. */
  readonly fileId: number;
  /** A typed answer or a link has none. */
  readonly original: string | undefined;
}

export function canvas(items: readonly Item[]): DownloadReading {
  // Folders with such names and no file like them are someone's own, as in `ann_2026_10_final`.
  if (!items.some((item) => !item.children && parse(item))) return { handIns: [], strays: items };
  const { owners, strays } = byOwner(items, parse);
  return { handIns: owners.map(handInOf), strays, system: 'canvas' };
}

function parse(item: Item): Upload | undefined {
  const groups: Partial<Record<string, string>> | undefined = (
    ANONYMOUS.exec(item.name) ?? NAMED.exec(item.name)
  )?.groups;
  if (!groups) return undefined;
  const { name = '', id = '', late, fileId = 0, original } = groups;
  return { item, name: name || id, id, late: late !== undefined, fileId: Number(fileId), original };
}

function handInOf(uploads: readonly [Upload, ...Upload[]]): HandIn {
  const [{ name, id }] = uploads;
  const parts = uploads
    .toSorted((a, b) => a.fileId - b.fileId)
    .flatMap(({ item, original }) => (original === undefined ? [] : [{ item, name: original }]));
  return {
    name,
    students: [{ name, id }],
    late: uploads.some(({ late }) => late),
    parts,
    notes: parts.length < uploads.length ? [NOT_A_FILE] : [],
    restoreNames: (folder, needs) => dropNumbers(folder, parts, needs),
  };
}

/** A student's own `part-1.c` looks like a repeat, so a name that anything refers to is kept. */
function dropNumbers(folder: string, oldestFirst: HandIn['parts'], needs: Needs): string[] {
  const files = list(folder);
  const wanted = needs.withMakefile(files);
  const isUsed = (name: string): boolean => wanted.file(name) || isMentioned(name, files);
  const age = ({ name }: Listed): number => oldestFirst.findLastIndex((each) => each.name === name);

  const versionsOf = new Map<string, Listed[]>();
  for (const file of files.toSorted((a, b) => age(a) - age(b))) {
    const plain = file.name.replace(REPEAT, '');
    if (!file.stats.isFile() || !plain || (plain !== file.name && isUsed(file.name))) continue;
    versionsOf.set(plain, [...(versionsOf.get(plain) ?? []), file]);
  }
  return [...versionsOf].flatMap(([plain, versions]) => {
    const [older, newest] = [versions.slice(0, -1), versions.at(-1)!];
    // part-1.c beside part-2.c is a series, unless something shows that there is a part.c.
    const isSeries = older.length > 0 && !versions.some(({ name }) => name === plain);
    const isTaken = files.some((file) => file.name === plain && !versions.includes(file));
    if (isTaken || (isSeries && !isUsed(plain) && !/^makefile$/i.test(plain))) return [];

    for (const { path } of older) rmSync(host.path(path));
    const notes = older.map(({ name }) => `Left out ${name}, as ${newest.name} is newer.`);
    if (newest.name === plain) return notes;
    renameSync(host.path(newest.path), host.path(join(folder, plain)));
    return [
      ...notes,
      `Renamed ${newest.name} to ${plain}, as Canvas numbers a file that is handed in again.`,
    ];
  });
}
