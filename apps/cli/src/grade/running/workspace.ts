import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { remove } from './leftovers.ts';
import type { Run } from './run.ts';

const MAX_FILE_BYTES = 16 * 1024 * 1024;

/**
 * The current folder of one run at a time. It has a link to each thing in the program's home, so
 * that relative paths work, while what a run creates stays here and is gone before the next.
 */
export class Workspace {
  readonly cwd: string;
  readonly #inputFile: string;
  readonly #links: ReadonlySet<string>;

  /** `folder` is empty. `names` are the things in `home` that the program may see. */
  constructor(folder: string, home: string, names: readonly string[]) {
    this.cwd = join(folder, 'cwd');
    this.#inputFile = join(folder, 'input');
    this.#links = new Set(names);
    mkdirSync(this.cwd);
    for (const name of names) symlinkSync(join(home, name), join(this.cwd, name), 'junction');
  }

  /**
   * Lends a descriptor that holds `input`. It is a file's and not a pipe's, as its position then
   * tells how much the program has read.
   */
  async withInput<Result>(
    input: string,
    use: (fd: number) => Promise<Result>,
  ): Promise<Result & Pick<Run, 'read'>> {
    const bytes = Buffer.from(input);
    // A new file each time: cutting one short makes some file systems write it out first.
    writeFileSync(this.#inputFile, bytes, { flag: 'wx' });
    const fd = openSync(this.#inputFile, 'r');
    unlinkSync(this.#inputFile);
    try {
      const result = await use(fd);
      const unread = bytes.length && readSync(fd, bytes);
      return { ...result, read: unread ? (unread < bytes.length ? 'some' : 'nothing') : 'all' };
    } finally {
      closeSync(fd);
    }
  }

  /** A plain file that the run left, if there is one within the limit. */
  read(name: string): string | undefined {
    try {
      const stats = lstatSync(join(this.cwd, name));
      if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
      return readFileSync(join(this.cwd, name), 'utf8');
    } catch {
      return undefined;
    }
  }

  /** Removes what the run created, and says whether the workspace is as new again. */
  clean(): boolean {
    try {
      const entries = readdirSync(this.cwd, { withFileTypes: true });
      const made = entries.filter((each) => !each.isSymbolicLink() || !this.#links.has(each.name));
      const gone = made.every(({ name }) => remove(join(this.cwd, name)));
      return gone && entries.length - made.length === this.#links.size;
    } catch {
      return false;
    }
  }
}
