// From what a student handed in to a folder that can be built: archives are unpacked, and a folder
// that only wraps the work is entered. The originals never change.
import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, Stop, systemReason } from '@tilegames/console/trouble';
import { toBytes } from '../host/bytes.ts';
import type { HandIn } from '../downloads/system.ts';
import { isWithin, realPath } from '../host/files.ts';
import { host } from '../host/index.ts';
import type { Options } from '../model/options.ts';
import type { Obstacle } from '../model/results.ts';
import { ARCHIVE, UnknownKind, withArchive } from './archive.ts';
import { entriesAt, list, type Listed } from './disk.ts';
import { Extractor, MAC_FOLDER } from './entry.ts';
import type { Needs } from './needs.ts';

export interface Prepared {
  readonly path: Buffer;
  /** What was done, a sentence each. */
  readonly notes: readonly string[];
  readonly obstacle?: Obstacle;
}

const MAX_NESTING = 4;
const MAX_NOTES = 30;
/** What students put beside their work, and what their systems do. No build needs any of it. */
const BESIDE_THE_WORK =
  /^(\.|readme|__MACOSX$|thumbs\.db$|desktop\.ini$)|^(?!cmakelists|makefile).*\.(txt|md|pdf|docx?|odt|rtf|html|png|jpe?g)$/i;
/** These are our own trouble, and must not become a student's zero. */
const OUR_TROUBLE = ['ENOSPC', 'EDQUOT', 'EMFILE', 'ENFILE', 'ENOMEM', 'EROFS'];

const isArchive = ({ name, stats }: Listed): boolean => stats.isFile() && ARCHIVE.test(name);
const workIn = (folder: string): Listed[] =>
  list(folder).filter(
    ({ name, stats }) =>
      !BESIDE_THE_WORK.test(name) || (stats.isDirectory() && !/^\.|^__MACOSX$/.test(name)),
  );

/** `spare` is an empty folder, which has to last until the submission is graded. */
export function prepareHandIn(handIn: HandIn, spare: string, needs: Needs): Promise<Prepared> {
  const { parts, notes = [], restoreNames } = handIn;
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

/** The current folder is left as it is, unless it holds nothing but a wrapped or packed program. */
export async function prepareHere(
  spare: string,
  needs: Needs,
  options: Options,
): Promise<Prepared> {
  const here = process.cwd();
  const asItIs = { path: Buffer.from(here), notes: [] };
  const preparation = new Preparation(spare, []);
  const prepared = await preparation.outcome(async () => {
    const work = workIn(here);
    const isPacked = work.length === 1 && (work[0]!.stats.isDirectory() || isArchive(work[0]!));
    // A folder with the instructor's own files in it is no student's wrapping.
    const own = [options.suites, options.rubric ?? [], options.out ?? []].flat();
    if (!isPacked || own.some((path) => overlaps(work[0]!.path, path))) return here;
    const folder = await preparation.fromDisk(here, needs);
    // With nothing to build, a lone folder may as well hold the data of a program that is elsewhere.
    const isProgram = list(folder).some(({ name }) => needs.file(name));
    return options.build !== undefined || isProgram ? folder : here;
  });
  const isMoved = prepared.obstacle
    ? options.build !== undefined
    : !prepared.path.equals(asItIs.path);
  return isMoved ? prepared : asItIs;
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

function refusalFor(error: unknown, kind: Obstacle['kind'], what: string): Error {
  if (error instanceof Refusal || error instanceof Stop) return error;
  const reason = systemReason(error);
  return OUR_TROUBLE.includes(errorCode(error) ?? '')
    ? new Stop(2, `cannot unpack a submission: ${reason}`)
    : new Refusal(kind, `${what}: ${reason}.`);
}

/** The steps that one submission goes through. Each gives the folder that it has come to. */
class Preparation {
  readonly #spare: string;
  readonly #notes: Set<string>;
  readonly #extractor: Extractor;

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
      return { path: toBytes(await steps()), notes: this.#fewNotes() };
    } catch (error) {
      const refusal = refusalFor(error, 'copy', 'The folder cannot be copied');
      if (!(refusal instanceof Refusal)) throw refusal;
      const obstacle = { kind: refusal.kind, summary: refusal.message };
      return { path: toBytes(this.#spare), notes: this.#fewNotes(), obstacle };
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

  async gather(parts: HandIn['parts']): Promise<string> {
    const folder = this.#newFolder();
    try {
      const entries = parts.flatMap(({ item, name }) => item.entries(name));
      await this.#extractor.extract(entries, folder);
      return folder;
    } catch (error) {
      throw refusalFor(error, 'unpack', 'The submission cannot be unpacked');
    }
  }

  /** Unpacks the archives at the top of a folder of our own. The newest goes first, and so wins. */
  async settle(outer: string, needs: Needs, nesting = 0): Promise<string> {
    const folder = this.#enter(outer, needs);
    const work = workIn(folder);
    const archives = needs.unpacks ? [] : work.filter(isArchive);
    for (const { name, path } of archives.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      const unpacked = this.#newFolder();
      const done = `Unpacked ${name}.`;
      this.note(done);
      try {
        if (nesting === MAX_NESTING) throw new Error(`it is inside ${nesting} other archives`);
        await withArchive(path, (entries) => this.#extractor.extract(entries, unpacked));
      } catch (error) {
        this.#notes.delete(done);
        const refusal = refusalFor(error, 'unpack', `${name} cannot be unpacked`);
        if (!(error instanceof UnknownKind) || work.length === 1) throw refusal;
        this.note(refusal.message);
        continue;
      }
      const content = await this.settle(unpacked, needs.withMakefile(work), nesting + 1);
      this.#merge(content, folder, name);
    }
    return folder;
  }

  #enter(folder: string, needs: Needs): string {
    for (let here = folder; ;) {
      const [only, ...others] = workIn(here);
      if (!only?.stats.isDirectory() || others.length > 0 || needs.folder(only)) return here;
      if (list(here).some(({ name, stats }) => stats.isFile() && needs.file(name))) return here;
      this.note(`Entered the folder ${only.name}.`);
      here = only.path;
    }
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
    return mkdtempSync(join(this.#spare, 'part-'));
  }

  #fewNotes(): string[] {
    const more = this.#notes.size - MAX_NOTES;
    return [...[...this.#notes].slice(0, MAX_NOTES), ...(more > 0 ? [`And ${more} more.`] : [])];
  }
}
