// Remembers what the grader last wrote into each of a class's files. One that someone has changed
// since, or that was written about something else, is kept beside the file that replaces it.
import { constants, copyFileSync, existsSync, rmSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import * as v from 'valibot';
import { realPath } from '../host/files.ts';
import {
  cannotWrite,
  hasContent,
  isDevice,
  writeContent,
  type Content,
} from '../host/output-file.ts';
import { readStored, writeStored } from '../host/stored.ts';
import { digestOfFile } from './digest.ts';

const FILE = 'written.json';
const WRITTEN = v.object({ path: v.string(), digest: v.string(), subject: v.string() });
const LIST = v.object({ version: v.literal(1), files: v.array(WRITTEN) });

export class WrittenFiles {
  /** The old files that were kept, by their new names. */
  readonly keptAside: string[] = [];
  readonly #folder: string | undefined;
  readonly #written: Map<string, v.InferOutput<typeof WRITTEN>>;

  /** `folder` is the grader's own. A run that writes only to devices has none. */
  constructor(folder: string | undefined) {
    this.#folder = folder;
    const files = folder === undefined ? [] : readStored(join(folder, FILE), LIST)?.files;
    this.#written = new Map(files?.map((each) => [each.path, each]));
  }

  /** What the file was written about, if the grader wrote it at all. */
  subjectOf(file: string): string | undefined {
    return this.#written.get(this.#pathOf(file))?.subject;
  }

  isAsWritten(file: string, subject: string): boolean {
    const written = this.#written.get(this.#pathOf(file));
    return written?.subject === subject && written.digest === digestOfFile(file);
  }

  /** With `keepOld`, the old file is kept even if it is as the grader wrote it. */
  replace(file: string, content: Content, subject: string, keepOld = false): void {
    const isSpare = !hasContent(file) || (!keepOld && this.isAsWritten(file, subject));
    const aside = isSpare ? undefined : copyAside(file);
    writeContent(file, content);
    if (isDevice(file)) return;
    const [path, digest] = [this.#pathOf(file), digestOfFile(file)];
    this.#written.set(path, { path, digest, subject });
    if (aside === undefined) return;
    if (digestOfFile(aside) === digest) rmSync(aside);
    else this.keptAside.push(aside);
  }

  /** For a file into which a person's changes have been carried over. */
  markAsChanged(file: string): void {
    const written = this.#written.get(this.#pathOf(file));
    if (written) written.digest = '';
  }

  save(): void {
    if (this.#folder === undefined) return;
    writeStored(
      join(this.#folder, FILE),
      JSON.stringify({ version: 1, files: [...this.#written.values()] }),
    );
  }

  /** It is relative, so that the files can be moved together. */
  #pathOf(file: string): string {
    return relative(realPath(this.#folder ?? '.'), realPath(file));
  }
}

/** As in `grades.old-1.csv`. */
function copyAside(file: string): string {
  const extension = extname(file);
  const stem = file.slice(0, file.length - extension.length);
  let aside = `${stem}.old-1${extension}`;
  for (let number = 2; existsSync(aside); number++) aside = `${stem}.old-${number}${extension}`;
  try {
    copyFileSync(file, aside, constants.COPYFILE_EXCL);
  } catch (error) {
    throw cannotWrite(aside, error);
  }
  return aside;
}
