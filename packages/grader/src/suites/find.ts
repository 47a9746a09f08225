// Finds the cases at a path, whichever layouts they are in.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { TranscriptError } from '@tilegames/conformance';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { FILES } from './files-layout.ts';
import type { SuiteLayout, List, Stored } from './layout.ts';
import { TESTER } from './tester-layout.ts';
import { TRANSCRIPT } from './transcript-layout.ts';

export const LAYOUTS = { transcript: TRANSCRIPT, files: FILES, tester: TESTER } as const;
const MAX_FILES = 100_000;

/** Puts 2 before 10, and is the same in every locale. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** What editors, archivers and package managers leave among people's files. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || name === '__MACOSX' || name === 'node_modules';
}

/** The cases in a folder and below it, or the one that a file belongs to. Never none. */
export function findCases(path: string): Stored[] {
  try {
    const isFolder = statSync(path).isDirectory();
    const found = new Map<string, { stem: string; layout: SuiteLayout }>();
    for (const file of isFolder ? filesIn(path) : [path]) {
      for (const [name, layout] of Object.entries(LAYOUTS)) {
        const stem = layout.stemOf(file);
        if (stem !== undefined) found.set(`${stem} ${name}`, { stem, layout });
      }
    }
    if (found.size === 0) {
      const wanted = 'NAME.transcript, NAME.in with NAME.out, or Tests/ with Solutions/';
      throw new Stop(
        2,
        `${path} ${isFolder ? 'holds no cases' : 'is no case'}: expected ${wanted}`,
      );
    }

    const list = lister();
    return [...found.values()]
      .sort((a, b) => byName(a.stem, b.stem))
      .map(({ stem, layout }) => {
        const stored = layout.read(stem, list);
        const below = relative(isFolder ? path : dirname(path), stem);
        const name = below.startsWith(`..${sep}`) ? basename(stem) : below.replaceAll(sep, '/');
        const { args, env } = stored.case;
        if ([...args, ...Object.values(env)].some((word) => word.includes('\0'))) {
          throw new Stop(2, `${stem}: no program can be given an argument with a zero byte`);
        }
        return { ...stored, case: { ...stored.case, name } };
      });
  } catch (error) {
    if (error instanceof TranscriptError) throw new Stop(2, error.message);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Stop(
      2,
      `cannot read ${(error as NodeJS.ErrnoException).path ?? path}: ${systemReason(error)}`,
    );
  }
}

/** A link to a folder is not followed, so there are no loops. */
function filesIn(root: string): string[] {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (isClutter(entry.name)) continue;
      if (entry.isDirectory()) folders.push(path);
      else if (statSync(path, { throwIfNoEntry: false })?.isFile() ?? true) files.push(path);
    }
    if (files.length + folders.length > MAX_FILES) {
      throw new Stop(2, `${root} is over the limit of ${MAX_FILES} files for a suite`);
    }
  }
  return files;
}

function lister(): List {
  const known = new Map<string, ReadonlyMap<string, string>>();
  return (folder) => {
    if (!known.has(folder)) {
      const names = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : [];
      known.set(folder, new Map(names.map((name) => [name.toLowerCase(), name])));
    }
    return known.get(folder)!;
  };
}
