import { chmodSync, lchownSync, lstatSync, mkdirSync, writeFileSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromBytes } from '../../host/bytes.ts';
import { host } from '../../host/index.ts';
import { copy, type Contents } from '../../host/copy.ts';
import { bytesOf, realPath, remove, startOf, walk, type Found } from '../../host/files.ts';
import { temporaryTrouble } from './temporary-folder.ts';
import { MEGABYTE } from '../../model/run.ts';
import type { User } from '../sandbox/user.ts';

const MAX_FILE_BYTES = 16 * MEGABYTE;

/** A place in the temporary folder at which a sandbox shows something else. */
export interface MountPoint {
  readonly name: string;
  readonly isFolder: boolean;
}

/**
 * The folders of one run at a time: its own copy of the program's folder, and one for temporary
 * files. Few programs change what they are given, so the next run can usually have the same copy.
 */
export class Workspace {
  readonly folder: string;
  readonly cwd: string;
  readonly tmp: string;
  /** The bytes that it holds when it is new. */
  readonly startBytes: number;
  readonly #new: ReadonlyMap<string, Stats>;
  #found: readonly Found[] = [];

  /** `folder` is empty. All that is put in it belongs to the `owner`. */
  constructor(
    folder: string,
    contents: Contents,
    owner?: User,
    mountPoints: readonly MountPoint[] = [],
  ) {
    this.folder = folder;
    this.cwd = join(folder, 'cwd');
    this.tmp = join(folder, 'tmp');
    try {
      mkdirSync(this.cwd);
      mkdirSync(this.tmp);
      for (const { name, isFolder } of mountPoints) {
        mkdirSync(join(this.tmp, isFolder ? name : dirname(name)), { recursive: true });
        if (!isFolder) writeFileSync(join(this.tmp, name), '');
      }
      copy(contents, this.cwd);
    } catch (error) {
      throw temporaryTrouble(folder, error);
    }
    if (owner) {
      // The folder itself stays ours, so that no link can take the place of the copy.
      chmodSync(folder, 0o711);
      for (const { path } of walk(folder)) lchownSync(host.path(path), owner.uid, owner.gid);
    }
    const found = [...walk(folder)];
    this.startBytes = bytesOf(found);
    this.#new = new Map(found.map(({ path, stats }) => [path, stats]));
  }

  /** A plain file that the run left. Of one that is over the limit, `orFirst` bytes may do. */
  read(name: string, orFirst?: number): string | undefined {
    const path = join(this.cwd, name);
    // A link could lead to the answer, which the grader may read even where the program may not.
    if (realPath(path) !== path) return undefined;
    try {
      const { size } = lstatSync(host.path(path));
      const length = size > MAX_FILE_BYTES ? orFirst : size;
      const bytes = length === undefined ? undefined : startOf(path, length);
      return bytes && fromBytes(bytes);
    } catch {
      return undefined;
    }
  }

  /** Looks at what a run has left, and gives the bytes that it has added. */
  grown(): number {
    this.#found = [...walk(this.folder)];
    return bytesOf(this.#found) - this.startBytes;
  }

  /** Removes what `grown` found to be added, and says whether all is as new again. */
  clean(): boolean {
    let intact = 0;
    let removed = true;
    for (const { path, stats } of this.#found) {
      const old = this.#new.get(path);
      if (!old) removed &&= remove(path);
      else if (isUnchanged(old, stats)) intact++;
    }
    return removed && intact === this.#new.size;
  }
}

/** No program can set a file's time of change. A folder's only says that something came or went. */
function isUnchanged(old: Stats, now: Stats): boolean {
  if (old.ino !== now.ino || old.mode !== now.mode) return false;
  return (
    old.isDirectory() ||
    (old.size === now.size && old.mtimeMs === now.mtimeMs && old.ctimeMs === now.ctimeMs)
  );
}
