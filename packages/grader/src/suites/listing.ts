// What is in the folders of a suite.
import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Stop } from '@tilegames/console/trouble';
import { walk } from '../host/files.ts';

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

/** Whether text holds bytes that are not UTF-8, as a name out of a Windows zip may. */
export function isGarbled(text: string): boolean {
  return /\p{Cs}/u.test(text);
}

/** The things in a folder that have one of these names, in capital or small letters. */
export function named(folder: string, ...names: string[]): string[] {
  if (!statSync(folder).isDirectory()) return [];
  return readdirSync(folder)
    .filter((each) => names.some((name) => each.toLowerCase() === name.toLowerCase()))
    .map((each) => join(folder, each));
}

/** The files in a folder itself. */
export function filesIn(folder: string): readonly string[] {
  return listTree(folder, (path) => dirname(path) !== dirname(join(folder, 'any'))).files;
}

/** What is in a folder and below it. A broken link is a file, so that reading it names the trouble. */
export function listTree(root: string, isTooDeep?: (path: string) => boolean): Listing {
  const [files, skipped]: [string[], string[]] = [[], []];
  const skip = (path: string): boolean => {
    const isSkipped = isClutter(basename(path)) || isGarbled(path);
    if (isSkipped) skipped.push(path);
    return isSkipped || (isTooDeep?.(path) ?? false);
  };
  // `walk` passes over a folder that it cannot read, but no case may be lost in silence.
  const mustOpen = (folder: string): void => accessSync(folder, constants.R_OK | constants.X_OK);
  mustOpen(root);
  let count = 0;
  for (const { path, stats } of walk(root, skip)) {
    if (++count > MAX_FILES) {
      throw new Stop(2, `${root} is over the limit of ${MAX_FILES} files for a suite`);
    }
    if (!stats.isDirectory()) {
      const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;
      (isFile ? files : skipped).push(path);
    } else if (!isTooDeep) mustOpen(path);
  }
  return { files, skipped };
}
