// A class's download: which system it came from, and the submissions that are in it.
import { resolve } from 'node:path';
import { printable } from '@tilegames/console/text';
import { Stop, systemReason, warn } from '@tilegames/console/trouble';
import { WINDOWS } from '../host/windows.ts';
import { byName } from '../suites/find.ts';
import { isClutter } from '../suites/listing.ts';
import { ARCHIVE } from '../unpacking/archive.ts';
import { canvas } from './canvas.ts';
import { gradescope } from './gradescope.ts';
import { openTop, type Item } from './items.ts';
import { moodle } from './moodle.ts';
import type { HandIn, DownloadReading, System } from './system.ts';
import { workFolder } from './work-folder.ts';

const SYSTEMS: readonly System[] = [gradescope, moodle, canvas];
const MAX_WRAPPERS = 4;
/** With its id, a name of this many characters stays within any system's 255 bytes. */
const MAX_NAME = 48;

export interface Download {
  /** By a key that Windows and macOS allow as a file's name, and can tell from the other keys. */
  readonly handIns: ReadonlyMap<string, HandIn>;
  /** Each has been printed, and the report repeats it. */
  readonly warnings: readonly string[];
}

/** `ours` are the user's other files, which with `--class .` lie among the submissions. */
export async function openDownload(
  path: string,
  ours: readonly string[],
  rosterIds: ReadonlySet<string>,
): Promise<Download> {
  const skipped = new Set(ours.map((each) => resolve(each)));
  let reading: DownloadReading;
  try {
    const { items, isZip } = await openTop(path);
    const theirs = items.filter((item) => !skipped.has(item.path ?? ''));
    reading = workFolder(theirs) ?? (await recognise(theirs, isZip, rosterIds));
  } catch (error) {
    if (error instanceof Stop) throw error;
    throw new Stop(2, `cannot read the class in ${path}: ${systemReason(error)}`);
  }

  const strays = reading.strays.map(({ name }) => name).sort(byName);
  const warnings = [
    ...(reading.warnings ?? []),
    ...(strays.length > 0 ? [`not graded, as it belongs to no student: ${strays.join(', ')}`] : []),
  ];
  warnings.forEach(warn);
  if (reading.handIns.length === 0) {
    const expected = 'a folder or an archive for each student, or the files of a course system';
    throw new Stop(2, `${path} has no submissions: expected ${expected}`);
  }
  return { handIns: byKey(reading.handIns), warnings };
}

const isMeant = ({ name }: Item): boolean => name.includes('/') || !isClutter(name);

async function recognise(
  all: readonly Item[],
  isZip: boolean,
  rosterIds: ReadonlySet<string>,
  depth = 0,
): Promise<DownloadReading> {
  const items = all.filter(isMeant);
  for (const system of SYSTEMS) {
    // A student with one name may have a dot for the other, but `._` starts a note of macOS.
    const read = await system(
      all.filter(({ name }) => !name.startsWith('._')),
      rosterIds,
    );
    const reading = { ...read, strays: read.strays.filter(isMeant) };
    // One stray file with a name like Canvas's does not make a class of folders a download.
    const others = plain(reading.strays).handIns.length;
    if (reading.handIns.length >= Math.max(1, others)) return reading;
  }

  const asFolders = plain(items);
  const [only, ...more] = items.filter(({ children }) => children);
  if (!only || more.length > 0 || depth === MAX_WRAPPERS) return asFolders;
  // A lone folder is one student's, unless a class is in it. A zip of a class nearly always has one.
  const inner = await recognise(only.children!(), isZip, rosterIds, depth + 1);
  const isWrapped = isZip && inner.handIns.length > Math.min(1, inner.strays.length);
  const isDownload = inner.handIns.some(({ owner }) => owner.system);
  if (!isDownload && !(isWrapped && asFolders.handIns.length === 1)) return asFolders;
  return { ...inner, strays: [...items.filter((item) => item !== only), ...inner.strays] };
}

/** A folder or an archive for each student. An archive beside its own folder is unpacked already. */
function plain(items: readonly Item[]): DownloadReading {
  const folders = new Set(items.filter(({ children }) => children).map(({ name }) => name));
  const handIns: HandIn[] = [];
  const strays: Item[] = [];
  for (const item of items) {
    const name = item.children ? item.name : item.name.replace(ARCHIVE, '');
    const isPacked = name !== item.name && !item.isEmptyFile && !folders.has(name);
    const parts = [{ item, name: isPacked ? item.name : '' }];
    const owner = { name, students: [{ name, id: '' }] };
    if (item.children || isPacked) handIns.push({ owner, parts });
    else strays.push(item);
  }
  return { handIns, strays };
}

function byKey(handIns: readonly HandIn[]): Map<string, HandIn> {
  const safe = (text: string): string =>
    WINDOWS.allowedName(
      Array.from(printable(text).normalize()).slice(0, MAX_NAME).join(''),
    ).replace(/^[-. ]/, '_');
  const keyed = new Map<string, HandIn>();
  const taken = new Set(handIns.flatMap(({ key }) => key?.toLowerCase() ?? []));
  const freeKey = ({ owner }: HandIn): string => {
    const { name, id } = owner.students[0]!;
    const stem = [name, id].filter(Boolean).map(safe).join('_') || '_';
    let key = stem;
    for (let number = 2; taken.has(key.toLowerCase()); number++) key = `${stem}-${number}`;
    taken.add(key.toLowerCase());
    return key;
  };
  for (const handIn of handIns.toSorted((a, b) => byName(a.owner.name, b.owner.name))) {
    keyed.set(handIn.key ?? freeKey(handIn), handIn);
  }
  return keyed;
}
