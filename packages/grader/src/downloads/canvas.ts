// Canvas: one flat zip, in which each file is NAME[_LATE]_USERID_FILEID_ORIGINAL.
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { host } from '../host/index.ts';
import { groupBy } from '../model/groups.ts';
import { ARCHIVE } from '../unpacking/archive.ts';
import { list, type Listed } from '../unpacking/disk.ts';
import { isMentioned, type Needs } from '../unpacking/needs.ts';
import { readUploadNames, type UploadName } from './canvas-names.ts';
import type { Item } from './items.ts';
import { byOwner, NOT_A_FILE, type HandIn, type DownloadReading } from './system.ts';

/** A file that is handed in again gets a number or a UUID before its extension: `work-1.tar.gz`. */
const REPEAT = /-([1-9]\d?|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.[^.-]+)*$)/i;
const SOURCE = /\.(c|cc|cpp|h|py|java|js|ts|rs|go|sh|txt)$/i;

interface Upload extends UploadName {
  readonly item: Item;
}

export function canvas(items: readonly Item[], ids: ReadonlySet<string>): DownloadReading {
  const names = readUploadNames(
    items.map(({ name }) => name),
    ids,
  );
  // Folders with such names and no file like them are someone's own, as in `ann_2026_10_final`.
  if (!items.some(({ name, children }) => !children && names.has(name))) {
    return { handIns: [], strays: items };
  }
  const { owners, strays } = byOwner(items, (item) => {
    const name = names.get(item.name);
    return name && { ...name, item };
  });
  return { handIns: owners.map(handInOf), strays };
}

function handInOf(uploads: readonly [Upload, ...Upload[]]): HandIn {
  const [{ name, id }] = uploads;
  const parts = uploads
    .toSorted((a, b) => Number(a.fileId) - Number(b.fileId))
    .flatMap(({ item, original }) => (original === undefined ? [] : [{ item, name: original }]));
  return {
    owner: {
      name,
      students: [{ name, id }],
      system: 'canvas',
      late: uploads.some(({ late }) => late),
      unsettled: uploads.find(({ unsettled }) => unsettled)?.unsettled,
      feedbackEntry: feedbackEntryOf(uploads),
    },
    parts,
    notes: parts.length < uploads.length ? [NOT_A_FILE] : [],
    restoreNames: (folder, needs) => dropNumbers(folder, parts, needs),
  };
}

/** The student sees the feedback under the name of the file whose id it has, so a text's is best. */
function feedbackEntryOf(uploads: readonly Upload[]): string | undefined {
  const files = uploads.filter(({ original, isQuiz }) => original !== undefined && !isQuiz);
  const file =
    files.find(({ original = '' }) => SOURCE.test(original)) ??
    files.find(({ original = '' }) => !ARCHIVE.test(original)) ??
    files[0];
  if (!file) return undefined;
  // Canvas takes the first piece that is all digits for the user's id.
  const name = file.name.replace(/_(?=\d)/g, '').replace(/^\d+(?=_|$)/, 'student$&');
  return `${file.id ? `${name}_${file.id}` : file.name}_${file.fileId}_feedback.txt`;
}

/** A student's own `part-1.c` looks like a repeat, so a name that anything refers to is kept. */
function dropNumbers(folder: string, oldestFirst: HandIn['parts'], needs: Needs): string[] {
  const files = list(folder);
  const wanted = needs.withMakefile(files);
  const isUsed = (name: string): boolean => wanted.file(name) || isMentioned(name, files);
  const age = ({ name }: Listed): number => oldestFirst.findLastIndex((each) => each.name === name);

  const versionsOf = groupBy(
    files.toSorted((a, b) => age(a) - age(b)),
    ({ name, stats }) => {
      const plain = name.replace(REPEAT, '');
      return stats.isFile() && plain && (plain === name || !isUsed(name)) ? plain : undefined;
    },
  );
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
