import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fromBytes } from '../bytes.ts';
import { remove } from './leftovers.ts';

const MAX_FILE_BYTES = 16 * 1024 * 1024;

/**
 * The current folder of one run at a time. It has a link to each thing in the program's home, so
 * that relative paths work, while what a run creates stays here and is gone before the next.
 */
export class Workspace {
  readonly cwd: string;
  /** A free path outside `cwd`, for the input. */
  readonly inputFile: string;
  readonly #links: ReadonlySet<string>;

  /** `folder` is empty. `names` are the things in `home` that the program may see. */
  constructor(folder: string, home: string, names: readonly string[]) {
    this.cwd = join(folder, 'cwd');
    this.inputFile = join(folder, 'input');
    this.#links = new Set(names);
    mkdirSync(this.cwd);
    for (const name of names) symlinkSync(join(home, name), join(this.cwd, name), 'junction');
  }

  /** A plain file that the run left, if there is one within the limit. */
  read(name: string): string | undefined {
    try {
      const stats = lstatSync(join(this.cwd, name));
      if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
      return fromBytes(readFileSync(join(this.cwd, name)));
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
