// What is in the folders of a suite.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Stop } from '@tilegames/console/trouble';

const MAX_FILES = 100_000;

export interface Listing {
  readonly files: readonly string[];
  /** What was not looked into: clutter, links to folders, and what cannot be opened as a file. */
  readonly skipped: readonly string[];
}

/** What editors, archivers and package managers leave among people's files. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || name === '__MACOSX' || name === 'node_modules';
}

/** A name that is not UTF-8, as out of a Windows zip, is listed as one that leads nowhere. */
export function isGarbled(path: string): boolean {
  return path.includes('\ufffd') && !existsSync(path);
}

/** The things in a folder that have this name, in capital or small letters. */
export function named(folder: string, name: string): string[] {
  if (!statSync(folder).isDirectory()) return [];
  return readdirSync(folder)
    .filter((each) => each.toLowerCase() === name.toLowerCase())
    .map((each) => join(folder, each));
}

/** What is in a folder itself. A broken link counts as a file, so that reading it names the trouble. */
export function listFolder(folder: string): Listing & { readonly folders: readonly string[] } {
  const [files, folders, skipped]: [string[], string[], string[]] = [[], [], []];
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (isClutter(entry.name) || isGarbled(path)) skipped.push(path);
    else if (entry.isDirectory()) folders.push(path);
    else if (statSync(path, { throwIfNoEntry: false })?.isFile() ?? true) files.push(path);
    else skipped.push(path);
  }
  return { files, folders, skipped };
}

/** What is in a folder and below it. A link to a folder is not followed, so there are no loops. */
export function listTree(root: string): Listing {
  const listings: Listing[] = [];
  const folders = [root];
  let count = 0;
  for (const folder of folders) {
    const listing = listFolder(folder);
    if ((count += listing.files.length + listing.folders.length) > MAX_FILES) {
      throw new Stop(2, `${root} is over the limit of ${MAX_FILES} files for a suite`);
    }
    listings.push(listing);
    folders.push(...listing.folders);
  }
  return {
    files: listings.flatMap(({ files }) => files),
    skipped: listings.flatMap(({ skipped }) => skipped),
  };
}
