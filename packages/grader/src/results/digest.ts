// Short texts that change whenever a value, a file or a folder does.
import { createHash } from 'node:crypto';
import { closeSync, openSync, readlinkSync, readSync, statSync } from 'node:fs';
import { basename, relative, sep } from 'node:path';
import { walk, type Found } from '../host/files.ts';
import { host } from '../host/index.ts';
import { MAX_ENTRIES } from '../unpacking/entry.ts';

/** A file manager writes these into any folder that it shows. */
const VIEWER_FILE = /^(\.DS_Store|thumbs\.db|desktop\.ini)$/i;
/** Past this, a file is known by its size and its time. */
const MAX_READ_BYTES = 256 * 2 ** 20;
const DIGITS = 32;
const chunk = Buffer.alloc(64 * 1024);

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, DIGITS);
}

/** Of its bytes. It is empty if there is no such plain file to be read. */
export function digestOfFile(path: string): string {
  let fd: number | undefined;
  try {
    const stats = statSync(host.path(path));
    if (!stats.isFile()) return '';
    if (stats.size > MAX_READ_BYTES) return digestOf([stats.size, stats.mtimeMs]);
    const hash = createHash('sha256');
    fd = openSync(host.path(path), 'r');
    for (let size; (size = readSync(fd, chunk)) > 0;) hash.update(chunk.subarray(0, size));
    return hash.digest('hex').slice(0, DIGITS);
  } catch {
    return '';
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

export interface Digested extends Found {
  /** Its path in the folder, with `/` between the parts. */
  readonly name: string;
  readonly digest: string;
}

export interface FolderContent {
  /** In the order of their names. A folder with more than can be graded is cut short. */
  readonly entries: readonly Digested[];
  readonly digest: string;
}

export function readFolder(folder: string): FolderContent {
  const entries: Digested[] = [];
  for (const { path, stats } of walk(folder)) {
    if (entries.length > MAX_ENTRIES) break;
    if (VIEWER_FILE.test(basename(path))) continue;
    const digest = stats.isSymbolicLink()
      ? digestOf(readlinkSync(host.path(path), 'latin1'))
      : digestOfFile(path);
    entries.push({ path, stats, name: relative(folder, path).replaceAll(sep, '/'), digest });
  }
  entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  const facts = entries.map(({ name, digest, stats }) => [name, digest, stats.mode & 0o100]);
  return { entries, digest: digestOf(facts) };
}
