// From what a student handed in to a folder that can be built: archives are unpacked, and a folder
// that only wraps the work is entered. The originals never change.
import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { errorCode, Stop, systemReason } from '@tilegames/console/trouble';
import { isWithin, realPath, remove, walk } from '../host/files.ts';
import { host } from '../host/index.ts';
import type { Obstacle } from '../model/results.ts';
import { ARCHIVE, withArchive } from './archive.ts';
import { entriesAt, list, type Listed } from './disk.ts';
import { Extractor, MAC_FOLDER, type Entry } from './entry.ts';
import { isNamedIn, type Needs } from './needs.ts';

/** A file or a folder, on disk or in a zip. */
export interface Source {
  /** Where it is, if it is on disk. */
  readonly path?: string;
  /** It and all that is in it, under another name. */
  readonly entries: (name: string) => Entry[];
}

/** The files of a submission, as they arrived. */
export interface Uploads {
  /** Each with its name in the submission. A folder named '' is emptied into it. */
  readonly parts: readonly { readonly item: Source; readonly name: string }[];
  readonly notes?: readonly string[];
  /** Undoes a course system's renaming in a folder that holds the parts, and says what it did. */
  readonly restoreNames?: (folder: string, needs: Needs) => string[];
}

export interface Prepared {
  /** With an obstacle, it holds the files as far as they could be unpacked. */
  readonly path: string;
  /** What was done, a sentence each. */
  readonly notes: readonly string[];
  readonly doubts: readonly string[];
  readonly obstacle?: Obstacle;
}

const MAX_NESTING = 4;
const MAX_NOTES = 30;
/** What students put beside their work, and what their systems do. No build needs any of it. */
const BESIDE_THE_WORK =
  /^(\.|readme|__MACOSX$|thumbs\.db$|desktop\.ini$)|^(?!cmakelists|makefile).*\.(txt|md|pdf|docx?|pptx?|odt|rtf|html|png|jpe?g|gif|bmp|tiff?|svg|webp|heic|mov|mp4)$/i;
const HIDDEN_FOLDER = /^\.|^__MACOSX$/;
/** These are our own trouble, and must not become a student's zero. */
const OUR_TROUBLE = ['ENOSPC', 'EDQUOT', 'EMFILE', 'ENFILE', 'ENOMEM', 'EROFS'];

const isArchive = ({ name, stats }: Listed): boolean => stats.isFile() && ARCHIVE.test(name);

const workIn = (folder: string): Listed[] =>
  list(folder).filter(
    ({ name, stats }) => !(stats.isDirectory() ? HIDDEN_FOLDER : BESIDE_THE_WORK).test(name),
  );

/** Whether there is more in it than documents and pictures. */
function holdsWork({ path: top, stats }: Listed): boolean {
  if (!stats.isDirectory()) return true;
  for (const { path, stats } of walk(top)) {
    const names = relative(top, path).split(sep);
    const isHidden = names.some((name) => HIDDEN_FOLDER.test(name));
    if (!isHidden && !stats.isDirectory() && !BESIDE_THE_WORK.test(names.at(-1)!)) return true;
  }
  return false;
}

/** `spare` is an empty folder, which has to last until the submission is graded. */
export function prepareUploads(uploads: Uploads, spare: string, needs: Needs): Promise<Prepared> {
  const { parts, notes = [], restoreNames } = uploads;
  const preparation = new Preparation(spare, notes);
  return preparation.outcome(async () => {
    if (parts.length === 0) throw new Refusal('empty', 'No file was handed in.');
    const { item, name } = parts[0]!;
    if (parts.length === 1 && name === '' && item.path)
      return preparation.fromDisk(item.path, needs);

    const folder = await preparation.gather(parts);
    preparation.note(...(restoreNames?.(folder, needs) ?? []));
    return preparation.settle(folder, needs);
  });
}

/**
 * The current folder is left as it is, unless it holds nothing but a wrapped or packed program.
 * `own` are the user's suites and reports.
 */
export async function prepareHere(
  spare: string,
  needs: Needs,
  { builds, own }: { readonly builds: boolean; readonly own: readonly string[] },
): Promise<Prepared> {
  const here = process.cwd();
  const preparation = new Preparation(spare, []);
  const prepared = await preparation.outcome(async () => {
    const work = workIn(here);
    const isPacked = work.every((each) => each.stats.isDirectory() || isArchive(each));
    // A folder with the instructor's own files in it is no student's wrapping.
    const isOwn = ({ path }: Listed): boolean => own.some((each) => overlaps(path, each));
    if (!isPacked || work.some(isOwn)) return here;
    if (work.length !== 1 && work.filter(holdsWork).length !== 1) return here;
    const folder = await preparation.fromDisk(here, needs);
    // With nothing to build, a lone folder may as well hold the data of a program that is elsewhere.
    const isProgram = list(folder).some(({ name }) => needs.file(name));
    return builds || isProgram ? folder : here;
  });
  const isMoved = prepared.obstacle ? builds : prepared.path !== here;
  return isMoved ? prepared : { path: here, notes: [], doubts: [] };
}

/** Whether a path is there, and is the folder, or inside it, or above it. */
function overlaps(folder: string, path: string): boolean {
  const other = realPath(path);
  return existsSync(path) && (isWithin(folder, other) || isWithin(other, folder));
}

class Refusal extends Error {
  readonly kind: Obstacle['kind'];

  constructor(kind: Obstacle['kind'], summary: string) {
    super(summary);
    this.kind = kind;
  }
}

export function isOurTrouble(error: unknown): boolean {
  return error instanceof Stop || OUR_TROUBLE.includes(errorCode(error) ?? '');
}

/** What an error means for the student. One that is not the student's doing is thrown. */
function refusalFor(error: unknown, kind: Obstacle['kind'], what: string): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Stop) throw error;
  const reason = systemReason(error);
  if (isOurTrouble(error)) throw new Stop(2, `cannot unpack a submission: ${reason}`);
  return new Refusal(kind, `${what}: ${reason}.`);
}

/** The steps that one submission goes through. Each gives the folder that it has come to. */
class Preparation {
  readonly #spare: string;
  readonly #notes: Set<string>;
  readonly #doubts: string[] = [];
  readonly #extractor: Extractor;
  /** The folder that the submission's own files were first put in. */
  #first: string | undefined;

  constructor(spare: string, notes: readonly string[]) {
    this.#spare = spare;
    this.#notes = new Set(notes);
    this.#extractor = new Extractor(this.#notes);
  }

  note(...notes: string[]): void {
    for (const note of notes) this.#notes.add(note);
  }

  async outcome(steps: () => Promise<string>): Promise<Prepared> {
    try {
      const path = await steps();
      return { path, notes: few([...this.#notes]), doubts: few(this.#doubts) };
    } catch (error) {
      const { kind, message } = refusalFor(error, 'copy', 'The folder cannot be copied');
      const path = this.#first ?? this.#spare;
      return {
        path,
        notes: few([...this.#notes]),
        doubts: [],
        obstacle: { kind, summary: message },
      };
    }
  }

  /** A folder of the user's is copied only if something in it has to change. */
  async fromDisk(original: string, needs: Needs): Promise<string> {
    const path = this.#enter(original, needs);
    const isUntidy = (each: Listed): boolean =>
      each.name === MAC_FOLDER || (isArchive(each) && !needs.unpacks);
    if (!list(path).some(isUntidy)) return path;
    const copy = this.#newFolder();
    const entries = list(path).flatMap((each) => entriesAt(each, each.name));
    await this.#extractor.extract(entries, copy);
    return this.settle(copy, needs);
  }

  async gather(parts: Uploads['parts']): Promise<string> {
    const folder = this.#newFolder();
    try {
      const entries = parts.flatMap(({ item, name }) => item.entries(name));
      await this.#extractor.extract(entries, folder);
      return folder;
    } catch (error) {
      throw refusalFor(error, 'unpack', 'The submission cannot be unpacked');
    }
  }

  /**
   * Unpacks the archives at the top of a folder of our own. The newest goes first, and so wins. One
   * that cannot be unpacked is the end only if there is nothing else to grade.
   */
  async settle(outer: string, needs: Needs, nesting = 0): Promise<string> {
    const folder = this.#enter(outer, needs);
    const work = workIn(folder);
    const archives = needs.unpacks ? [] : work.filter(isArchive);
    const refused = new Map<string, Refusal>();
    for (const archive of archives.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      const { name, path } = archive;
      const done = `Unpacked ${name}.`;
      this.note(done);
      try {
        this.#merge(await this.#unpack(path, needs.withMakefile(work), nesting), folder, name);
        // Left there, it would be unpacked again over a copy that has been mended.
        if (!needs.file(name) && !isNamedIn(name, workIn(folder))) remove(path);
      } catch (error) {
        this.#notes.delete(done);
        refused.set(name, refusalFor(error, 'unpack', `${name} cannot be unpacked`));
      }
    }

    const [first] = refused.values();
    if (!first) return folder;
    if (work.every((each) => refused.has(each.name) || !holdsWork(each))) throw first;
    for (const [name, { message }] of refused) {
      this.note(message);
      this.#doubts.push(`It was graded without ${name}, which cannot be unpacked.`);
    }
    return this.#enter(folder, needs, [...refused.keys()]);
  }

  async #unpack(archive: string, needs: Needs, nesting: number): Promise<string> {
    if (nesting === MAX_NESTING) throw new Error(`it is inside ${nesting} other archives`);
    const unpacked = this.#newFolder();
    await withArchive(archive, (entries) => this.#extractor.extract(entries, unpacked));
    return this.settle(unpacked, needs, nesting + 1);
  }

  #enter(folder: string, needs: Needs, overlooked: readonly string[] = []): string {
    const all = workIn(folder).filter(({ name }) => !overlooked.includes(name));
    if (all.some((each) => !each.stats.isDirectory() || needs.folder(each))) return folder;
    if (list(folder).some(({ name, stats }) => stats.isFile() && needs.file(name))) return folder;
    const [only, ...others] = all.length > 1 ? all.filter(holdsWork) : all;
    if (!only || others.length > 0) return folder;
    this.note(`Entered the folder ${only.name}.`);
    return this.#enter(only.path, needs);
  }

  #merge(from: string, into: string, archive: string): void {
    const taken = new Map(list(into).map((each) => [each.name, each]));
    for (const { name, path, stats } of list(from)) {
      const rival = taken.get(name);
      if (!rival) {
        renameSync(host.path(path), host.path(join(into, name)));
      } else if (rival.stats.isDirectory() && stats.isDirectory()) {
        this.#merge(path, rival.path, archive);
      } else if (!ARCHIVE.test(name)) {
        this.note(`Left out the ${name} in ${archive}, as there is one beside it.`);
      }
    }
  }

  #newFolder(): string {
    const folder = mkdtempSync(join(this.#spare, 'part-'));
    this.#first ??= folder;
    return folder;
  }
}

function few(sentences: readonly string[]): string[] {
  const more = sentences.length - MAX_NOTES;
  return [...sentences.slice(0, MAX_NOTES), ...(more > 0 ? [`And ${more} more.`] : [])];
}
