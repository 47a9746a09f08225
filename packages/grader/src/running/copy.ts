// Copying a folder, so that nothing which is done in the copy reaches the original.
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  statSync,
  utimesSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { errorCode, systemReason } from '@tilegames/console/trouble';
import { fromBytes } from '../host/bytes.ts';
import { isWithin, namesIn, realPath } from '../host/files.ts';
import { host } from '../host/index.ts';
import { cannotWrite } from './leftovers.ts';
import { isExecutable } from '../host/lookup.ts';
import { MEGABYTE } from '../model/run.ts';

const MAX_MEGABYTES = 256;

export interface CopyRules {
  readonly maxFiles: number;
  readonly leaveOut: (path: string) => boolean;
  /** Whether a link that leads out of the folder is replaced by a copy of what it leads to. */
  readonly followLinks: boolean;
}

/** One thing to copy, by its path from the folder. */
type Entry = { readonly name: string } & ({ readonly stats: Stats } | { readonly link: string });

/** One of the things at the top of a folder, with all that is below it. */
interface Part {
  readonly name: string;
  readonly entries: Entry[];
  bytes: number;
  unreadable?: string;
}

export interface Contents {
  readonly source: string;
  readonly entries: readonly Entry[];
  /** The names at the top that are not to be copied, and why. */
  readonly uncopied: ReadonlyMap<string, string>;
}

/** Lists as much of a folder as the limits allow, the smallest parts first. `source` is a real path. */
export function survey(source: string, rules: CopyRules): Contents {
  const { maxFiles } = rules;
  const maxBytes = MAX_MEGABYTES * MEGABYTE;
  const weightOf = ({ bytes, entries }: Part): number =>
    Math.max(bytes / maxBytes, entries.length / maxFiles);
  const parts = namesIn(source)
    .map((name) => surveyPart(source, name, rules, (part) => weightOf(part) > 1))
    .sort((a, b) => weightOf(a) - weightOf(b));

  const uncopied = new Map<string, string>();
  let [bytes, files] = [0, 0];
  const entries = parts.flatMap((part) => {
    // A link in place of a single file would save no time.
    const tooMany = part.entries.length > 1 && files + part.entries.length > maxFiles;
    if (part.unreadable) {
      uncopied.set(part.name, part.unreadable);
    } else if (tooMany || bytes + part.bytes > maxBytes) {
      uncopied.set(part.name, overLimit(maxFiles));
    } else {
      bytes += part.bytes;
      files += part.entries.length;
      return part.entries;
    }
    return [];
  });
  return { source, entries, uncopied };
}

export function overLimit(maxFiles: number): string {
  return `it is over the limit of ${MAX_MEGABYTES} MB or ${maxFiles} files`;
}

function surveyPart(
  source: string,
  top: string,
  rules: CopyRules,
  isTooLarge: (part: Part) => boolean,
): Part {
  const part: Part = { name: top, entries: [], bytes: 0 };
  const names = [top];
  for (const name of names) {
    if (isTooLarge(part)) break;
    const path = join(source, name);
    try {
      if (basename(name) === '.git' || rules.leaveOut(path)) continue;
      const entry = entryOf(source, name, rules);
      if (entry) part.entries.push(entry);
      if (!entry || 'link' in entry) continue;
      if (entry.stats.isFile()) part.bytes += entry.stats.size;
      else for (const inner of namesIn(path)) names.push(join(name, inner));
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') return { ...part, unreadable: systemReason(error) };
    }
  }
  return part;
}

/** Devices, pipes and sockets are not copied. */
function entryOf(source: string, name: string, { followLinks }: CopyRules): Entry | undefined {
  const path = join(source, name);
  const bytes = host.path(path);
  let stats = lstatSync(bytes);
  if (stats.isSymbolicLink()) {
    const link = fromBytes(readlinkSync(bytes, 'buffer'));
    const target = realPath(existsSync(bytes) ? path : resolve(dirname(path), link));
    if (isWithin(source, target)) return { name, link: relative(dirname(path), target) || '.' };
    if (!followLinks) return { name, link };
    // A program looks for its libraries beside its real self.
    if (isExecutable(path)) return { name, link: resolve(dirname(path), link) };
    stats = statSync(bytes);
  }
  if (!stats.isFile() && !stats.isDirectory()) return undefined;
  accessSync(bytes, constants.R_OK);
  return { name, stats };
}

/** Fills an empty folder. What is not copied is shared through a link. */
export function copy({ source, entries, uncopied }: Contents, target: string): void {
  const shared = [...uncopied.keys()].map((name) => ({ name, link: join(source, name) }));
  const now = new Date();
  // Not every system can make a link to what is not there yet.
  const linksLast = [...entries, ...shared].sort(
    (a, b) => Number('link' in a) - Number('link' in b),
  );
  for (const entry of linksLast) {
    const [from, to] = [host.path(join(source, entry.name)), host.path(join(target, entry.name))];
    try {
      if ('link' in entry) {
        host.link(entry.link, join(target, entry.name));
      } else if (entry.stats.isDirectory()) {
        mkdirSync(to);
      } else {
        const { mode, mtime } = entry.stats;
        copyFileSync(from, to, constants.COPYFILE_FICLONE);
        chmodSync(to, (mode & 0o777) | 0o600);
        // make goes by these times. One from a clock that is ahead would earn a warning.
        utimesSync(to, now, mtime < now ? mtime : now);
      }
    } catch (error) {
      // The original may have gone since the survey.
      if (errorCode(error) !== 'ENOENT' || existsSync(from)) throw cannotWrite(target, error);
    }
  }
}

/** A sentence for each reason that kept a part of the folder from being copied. */
export function describeShared({ uncopied }: Contents): string[] {
  return [...new Set(uncopied.values())].map((reason) => {
    const names = [...uncopied.keys()].filter((name) => uncopied.get(name) === reason).sort();
    return `Not all of the folder could be copied (${reason}), so the runs shared: ${list(names)}.`;
  });
}

export function list(names: readonly string[]): string {
  const more = names.length > 10 ? ` and ${names.length - 10} more` : '';
  return names.slice(0, 10).join(', ') + more;
}
