// What archives and folders have in common, and the one way in which their content is written out.
import { closeSync, copyFileSync, futimesSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, posix, resolve, sep } from 'node:path';
import { writeAll } from '@tilegames/console/blocking';
import { quote } from '@tilegames/console/text';
import { toBytes } from '../host/bytes.ts';
import { host } from '../host/index.ts';

/** One thing in an archive or a folder. */
export interface Entry {
  /** With `/` between its parts. It is the student's word, and may lead anywhere. */
  readonly path: string;
  readonly kind: 'file' | 'folder' | 'link';
  readonly size: number;
  readonly mode: number;
  readonly modified: Date;
  /** The bytes of a file, or of the path that a link leads to. */
  readonly read: () => AsyncIterable<Buffer> | Iterable<Buffer>;
}

export type Entries = readonly Entry[] | AsyncIterable<Entry>;

export const MAX_MEGABYTES = 256;
export const MAX_ENTRIES = 50_000;
export const TOO_LARGE = `it unpacks to more than the limit of ${MAX_MEGABYTES} MB or ${MAX_ENTRIES} files`;
export const MAC_FOLDER = '__MACOSX';

const MAC_NOTE = `Left out ${MAC_FOLDER}, which macOS adds to a zip.`;
const MAX_NAME_BYTES = 255;
/** macOS allows 1,024 bytes, of which the folder that it is unpacked in needs some. */
const MAX_PATH_BYTES = 800;
const MAX_LINK_BYTES = 4096;
/** How scripts and the programs of Linux and macOS start. */
const PROGRAM_STARTS = ['2321', '7f454c46', 'cffaedfe'];

/** Writes out the files of one submission. All of them together are held to the limits. */
export class Extractor {
  /** What was left out, a sentence each. */
  readonly #notes: Set<string>;
  #bytes = 0;
  #entries = 0;

  constructor(notes: Set<string>) {
    this.#notes = notes;
  }

  /** Writes nothing outside `folder`, and makes no link through which something later could. */
  async extract(entries: Entries, folder: string): Promise<void> {
    // What has a table of contents is refused before anything of it is written.
    const isListed = Symbol.iterator in entries;
    if (isListed) this.#count(entries.filter((entry) => !isDropped(entry)));

    const links: (readonly [path: string, target: string])[] = [];
    const written = new Map<string, string>();
    for await (const entry of entries) {
      const { path, kind, size } = entry;
      const target = within(folder, path);
      if (target === undefined) throw new Error(`its path ${quote(path)} leads outside it`);
      if (!isListed) this.#count([entry]);
      if (path.split('/').includes(MAC_FOLDER)) this.#notes.add(MAC_NOTE);
      if (isOverlong(path)) this.#notes.add(`Left out ${quote(path)}, as its name is too long.`);
      if (isDropped(entry)) continue;

      if (kind !== 'folder') this.#noteName(path, written);
      mkdirSync(host.path(kind === 'folder' ? target : dirname(target)), { recursive: true });
      if (kind === 'file') await writeFile(entry, target);
      if (kind === 'link') links.push([path, size > MAX_LINK_BYTES ? '' : await textOf(entry)]);
    }
    for (const [path, target] of links) this.#copyLinked(folder, path, target);
  }

  /** Says so if this system cannot keep a path as it is. `written` has those before it. */
  #noteName(path: string, written: Map<string, string>): void {
    const allowed = allowedPath(path);
    if (allowed !== path) {
      this.#notes.add(`Renamed ${path} to ${allowed}, as ${host.name} does not allow the name.`);
    }
    const key = host.foldsCase ? allowed.toLowerCase() : allowed;
    const rival = written.get(key) ?? path;
    if (rival !== path) this.#notes.add(`Left out ${rival}, as ${host.name} takes it for ${path}.`);
    written.set(key, path);
  }

  /** What is refused is not counted, so that the rest of the submission can still be unpacked. */
  #count(files: readonly Pick<Entry, 'size'>[]): void {
    const bytes = files.reduce((sum, { size }) => sum + size, this.#bytes);
    const entries = this.#entries + files.length;
    if (bytes > MAX_MEGABYTES * 2 ** 20 || entries > MAX_ENTRIES) throw new Error(TOO_LARGE);
    [this.#bytes, this.#entries] = [bytes, entries];
  }

  #copyLinked(folder: string, path: string, target: string): void {
    const source = posix.isAbsolute(target)
      ? undefined
      : within(folder, posix.join(posix.dirname(path), target));
    const copy = host.path(within(folder, path)!);
    if (statSync(copy, { throwIfNoEntry: false })) {
      throw new Error(`its path ${quote(path)} is a link, and is written through`);
    }
    const stats = source && statSync(host.path(source), { throwIfNoEntry: false });
    if (stats && stats.isFile()) {
      this.#count([stats]);
      copyFileSync(host.path(source), copy);
    } else {
      this.#notes.add(`Left out ${path}, a link to something other than a file of the submission.`);
    }
  }
}

function isDropped({ path }: Entry): boolean {
  return isOverlong(path) || path.split('/').some((part) => part === MAC_FOLDER || part === '.git');
}

function isOverlong(path: string): boolean {
  const isOver = (text: string, limit: number): boolean => toBytes(text).length > limit;
  return (
    isOver(path, MAX_PATH_BYTES) || path.split('/').some((name) => isOver(name, MAX_NAME_BYTES))
  );
}

function allowedPath(path: string): string {
  return path.replace(/[^/]+/g, (name) => (name === '.' ? name : host.allowedName(name)));
}

/** Where a path leads from a folder, unless that is outside it on any system. */
function within(folder: string, path: string): string | undefined {
  if (/^([\\/]|[a-z]:[\\/])|\0/i.test(path) || path.split(/[\\/]/).includes('..')) return undefined;
  const target = resolve(folder, allowedPath(path));
  return (target + sep).startsWith(resolve(folder) + sep) ? target : undefined;
}

async function textOf(entry: Entry): Promise<string> {
  let text = '';
  for await (const chunk of entry.read()) text += chunk.toString();
  return text;
}

async function writeFile(entry: Entry, target: string): Promise<void> {
  let fd: number | undefined;
  // Course systems and Windows lose the right to execute, so the first bytes are asked too.
  const open = (start = ''): number => {
    const runs = entry.mode & 0o100 || PROGRAM_STARTS.some((magic) => start.startsWith(magic));
    return openSync(host.path(target), 'w', runs ? 0o755 : 0o644);
  };
  try {
    for await (const chunk of entry.read())
      writeAll((fd ??= open(chunk.toString('hex', 0, 4))), chunk);
    // make goes by these times, and complains of one in the future, as another time zone gives.
    const time = new Date(Math.min(entry.modified.getTime() || 0, Date.now()));
    futimesSync((fd ??= open()), time, time);
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
