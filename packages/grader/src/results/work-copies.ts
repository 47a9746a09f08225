// The `work` folder of the results: each submission as it was graded, for a person to read and to
// mend. A copy that has been changed is never replaced.
import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Owner } from '../downloads/system.ts';
import { recordNameOf, WORK_RECORD, type WorkRecord } from '../downloads/work-folder.ts';
import { copy, listContents } from '../host/copy.ts';
import { remove } from '../host/files.ts';
import { cannotWrite, makeFolder } from '../host/output-file.ts';
import { OWN_FOLDER, readStored, writeStored } from '../host/stored.ts';
import { list } from '../unpacking/disk.ts';
import { MAX_ENTRIES, MAX_MEGABYTES } from '../unpacking/entry.ts';
import { isOurTrouble, type Prepared } from '../unpacking/unpack.ts';
import { readFolder } from './digest.ts';

const COPY_RULES = {
  megabytes: MAX_MEGABYTES,
  files: MAX_ENTRIES,
  followLinks: false,
  leaveOut: (): boolean => false,
};
const DRAFT = 'draft-';
const ABANDONED_AFTER_MS = 10 * 60 * 1000;

/**
 * `copied`: the copy is what was handed in. `replaced`: so it is, but other work was there before.
 * `mended`: someone has changed the copy of this work. `outdated`: or that of some other work.
 */
export type CopyState = 'copied' | 'replaced' | 'mended' | 'outdated';

export class WorkCopies {
  readonly #root: string;
  readonly #own: string;

  constructor(root: string) {
    this.#root = root;
    this.#own = join(root, OWN_FOLDER);
    makeFolder(this.#own);
    for (const { name, path, stats } of list(this.#own)) {
      const isAbandoned = name.startsWith(DRAFT) && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS;
      if (isAbandoned && stats.isDirectory()) remove(path);
    }
  }

  folderOf(key: string): string {
    return join(this.#root, key);
  }

  /** Brings the copy up to date if it may. `handedIn` is the digest of the prepared files. */
  update(key: string, owner: Owner, prepared: Prepared, handedIn: string): CopyState {
    const [folder, recordFile] = [this.folderOf(key), join(this.#own, recordNameOf(key))];
    const record = readStored(recordFile, WORK_RECORD);
    const isThere = lstatSync(folder, { throwIfNoEntry: false }) !== undefined;
    const isChanged = isThere && readFolder(folder).digest !== record?.copied;
    const save = (copied: string): void => {
      const fresh: WorkRecord = { version: 1, owner, notes: [...prepared.notes], handedIn, copied };
      const json = JSON.stringify(fresh);
      if (!isDeepStrictEqual(JSON.parse(json), record)) writeStored(recordFile, json);
    };

    if (isThere && record?.handedIn === handedIn) {
      save(record.copied);
      return isChanged ? 'mended' : 'copied';
    }
    if (isChanged) return 'outdated';
    this.#copy(prepared.path, folder, save);
    return record && record.handedIn !== handedIn ? 'replaced' : 'copied';
  }

  /** Wherever this is cut off, no folder is left that would pass for a mended one. */
  #copy(from: string, to: string, save: (digest: string) => void): void {
    let draft: string | undefined;
    try {
      draft = mkdtempSync(join(this.#own, DRAFT));
      const fresh = join(draft, 'new');
      mkdirSync(fresh);
      copy(listContents(from, COPY_RULES).contents, fresh);
      if (existsSync(to)) renameSync(to, join(draft, 'old'));
      save(readFolder(fresh).digest);
      renameSync(fresh, to);
    } catch (error) {
      // Work that is too large or unreadable gets no copy, and its grade says why. Nor does it matter
      // if another run has just made the same one.
      if (!draft || isOurTrouble(error)) throw cannotWrite(`into ${this.#root}`, error);
    } finally {
      if (draft) remove(draft);
    }
  }
}
