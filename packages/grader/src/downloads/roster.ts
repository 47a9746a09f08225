// Who is in a class: which system its download came from, and a name of its own for each submission.
import { resolve } from 'node:path';
import { printable, quote, suggest } from '@tilegames/console/text';
import { Stop, systemReason, warn } from '@tilegames/console/trouble';
import type { Options } from '../model/options.ts';
import { byName } from '../suites/find.ts';
import { isClutter } from '../suites/listing.ts';
import { ARCHIVE } from '../unpacking/archive.ts';
import { canvas } from './canvas.ts';
import { gradescope } from './gradescope.ts';
import { openDownload, type Item } from './items.ts';
import { moodle } from './moodle.ts';
import type { HandIn, DownloadReading, System } from './system.ts';

const SYSTEMS: readonly System[] = [gradescope, moodle, canvas];
const MAX_WRAPPERS = 4;

export interface Roster extends Pick<DownloadReading, 'system'> {
  /** The submissions to grade, by name. */
  readonly handIns: readonly HandIn[];
  /** Those, and the ones that `--only` leaves out. */
  readonly everyone: readonly HandIn[];
  /** Each has been printed, and the report repeats it. */
  readonly warnings: readonly string[];
}

export async function openClass(path: string, options: Options): Promise<Roster> {
  const { out = [], gradebook, feedback, rubric } = options;
  // With `--class .`, the reports of the last run lie among the submissions.
  const ours = [...out, gradebook, feedback, rubric].flatMap((each) => (each ? resolve(each) : []));
  let reading: DownloadReading;
  try {
    const { items, isZip } = await openDownload(path);
    const theirs = items.filter((item) => !ours.includes(item.path ?? ''));
    reading = await recognise(theirs, isZip, 0);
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
  const everyone = distinct(reading.handIns);
  const handIns = options.only ? choose(everyone, options.only) : everyone;
  return { handIns, everyone, warnings, system: reading.system };
}

const isMeant = ({ name }: Item): boolean => name.includes('/') || !isClutter(name);

async function recognise(
  all: readonly Item[],
  isZip: boolean,
  depth: number,
): Promise<DownloadReading> {
  const items = all.filter(isMeant);
  for (const system of SYSTEMS) {
    // A student with one name may have a dot for the other, but `._` starts a note of macOS.
    const read = await system(all.filter(({ name }) => !name.startsWith('._')));
    const reading = { ...read, strays: read.strays.filter(isMeant) };
    // One stray file with a name like Canvas's does not make a class of folders a download.
    const others = plain(reading.strays).handIns.length;
    if (reading.handIns.length >= Math.max(1, others)) return reading;
  }

  const asFolders = plain(items);
  const [only, ...more] = items.filter(({ children }) => children);
  if (!only || more.length > 0 || depth === MAX_WRAPPERS) return asFolders;
  // A lone folder is one student's, unless a class is in it. A zip of a class nearly always has one.
  const inner = await recognise(only.children!(), isZip, depth + 1);
  const isWrapped = isZip && inner.handIns.length > Math.min(1, inner.strays.length);
  if (!inner.system && !(isWrapped && asFolders.handIns.length === 1)) return asFolders;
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
    if (item.children || isPacked) handIns.push({ name, students: [{ name, id: '' }], parts });
    else strays.push(item);
  }
  return { handIns, strays };
}

/** Names that a reader cannot tell apart are the same name. */
const looks = (name: string): string => printable(name).normalize().replace(/\s+/g, ' ').trim();

/** Submissions that share a name get their id after it, or a number if that is not enough. */
function distinct(handIns: readonly HandIn[]): HandIn[] {
  const uses = new Map<string, number>();
  for (const { name } of handIns) uses.set(looks(name), (uses.get(looks(name)) ?? 0) + 1);
  const taken = new Set([...uses.keys()].filter((name) => uses.get(name) === 1));

  const idOf = ({ students }: HandIn): string => students[0]!.id;
  const sorted = handIns.toSorted((a, b) => byName(a.name, b.name) || byName(idOf(a), idOf(b)));
  return sorted.map((handIn) => {
    const id = idOf(handIn);
    const shared = looks(handIn.name);
    if (uses.get(shared) === 1) return handIn;
    let name = id ? `${shared} (${id})` : shared;
    for (let number = 2; taken.has(looks(name)); number++) name = `${shared} (${number})`;
    taken.add(looks(name));
    // Without an id, the name is all that the gradebook has to go by.
    return { ...handIn, name, students: id ? handIn.students : [{ name, id }] };
  });
}

/** A name is that of a submission in the reports, or else any student's name or id, in any case. */
function choose(everyone: readonly HandIn[], names: readonly string[]): HandIn[] {
  const aliases = ({ name, students }: HandIn): string[] =>
    [name, ...students.flatMap((each) => [each.name, each.id])].filter(Boolean).map(looks);
  const chosen = names.flatMap((typed) => {
    // A shell completes a folder's name with a slash.
    const name = looks(typed).replace(/[\\/]$/, '');
    const exact = everyone.filter((each) => looks(each.name) === name);
    const isAlias = (alias: string): boolean => alias.toLowerCase() === name.toLowerCase();
    const found = exact.length > 0 ? exact : everyone.filter((each) => aliases(each).some(isAlias));
    if (found.length > 0) return found;

    const known = new Map(everyone.flatMap(aliases).map((alias) => [alias.toLowerCase(), alias]));
    const lower = [...known.keys()];
    const near = lower.find((each) => each.includes(name.toLowerCase())) ?? suggest(name, lower);
    const advice = near ? `. Did you mean ${known.get(near)!}?` : '';
    throw new Stop(2, `there is no student ${quote(typed)} in the class${advice}`);
  });
  return everyone.filter((each) => chosen.includes(each));
}
