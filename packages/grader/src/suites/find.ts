// Finds the cases at a path, whichever forms they are in.
import { statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { TranscriptError } from '@tilegames/transcript';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { groupBy } from '../model/groups.ts';
import { withDataFiles } from './data-files.ts';
import { FILES } from './files-form.ts';
import type { CasePlace, Found, Parts, Reading, SuiteForm } from './form.ts';
import { isSecret, withoutKattisExtras } from './kattis.ts';
import { filesIn, isGarbled, listTree } from './listing.ts';
import { aboutSkipped, aboutUnread, WANTED } from './strays.ts';
import { TESTER } from './tester-form.ts';
import { TRANSCRIPT } from './transcript-form.ts';

export const FORMS = { transcript: TRANSCRIPT, files: FILES, tester: TESTER } as const;

/** Puts 2 before 10, and is the same in every locale. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

type Placed = CasePlace & { readonly file: string };

export function isCaseFile(path: string): boolean {
  return Object.values(FORMS).some((form) => form.placeOf(path) !== undefined);
}

/** The cases in a folder and below it, or the one that a file belongs to. Never none. */
export function findCases(path: string, reading: Reading): Found[] {
  try {
    const isFolder = statSync(path).isDirectory();
    const listing = isFolder ? listTree(path) : { files: [join(path)], skipped: [] };
    const files = withoutKattisExtras(listing.files, reading.warn);
    const forms = Object.values(FORMS);
    const suite = isFolder ? path : dirname(path);
    const named = forms
      .flatMap((form) => readForm(form, files, reading))
      .sort((a, b) => byName(a.stem, b.stem))
      .map((stored) => withName(stored, suite));
    const found = withDataFiles(named, suite);

    const data = new Set(found.flatMap((each) => Object.values(each.case.dataFiles ?? {})));
    const unread = files.filter(
      (file) => isFolder && !data.has(resolve(file)) && !forms.some(({ placeOf }) => placeOf(file)),
    );
    const strays = [...unread.map(aboutUnread), ...listing.skipped.map(aboutSkipped)];
    for (const warning of strays) if (warning) reading.warn(warning);
    if (found.length > 0) return found;
    throw new Stop(2, `${path} ${isFolder ? 'holds no cases' : 'is no case'}: expected ${WANTED}`);
  } catch (error) {
    if (error instanceof TranscriptError) throw new Stop(2, error.message);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Stop(
      2,
      `cannot read ${(error as NodeJS.ErrnoException).path ?? path}: ${systemReason(error)}`,
    );
  }
}

/** The cases that any of these files belong to. Their other files need not be among them. */
function readForm(form: SuiteForm, files: readonly string[], reading: Reading): Found[] {
  const place = (file: string): Placed[] => {
    const found = form.placeOf(file);
    return found ? [{ ...found, file }] : [];
  };
  return groupsBy(files.flatMap(place), ({ stem }) => dirname(stem)).flatMap((chosen) => {
    const wanted = new Set(chosen.map(({ file }) => resolve(file)));
    const others = form
      .foldersOf(dirname(chosen[0]!.stem))
      .flatMap((folder) => (statSync(folder).isDirectory() ? filesIn(folder) : []))
      .filter((file) => !wanted.has(resolve(file)));
    const all = pairUp([...chosen, ...others.flatMap(place)], reading);
    const read = form.open(all, reading);
    return all
      .filter((parts) => Object.values(parts.files).some((file) => wanted.has(resolve(file!))))
      .flatMap((parts) => {
        const stored = read(parts);
        const sources = Object.values(parts.files) as string[];
        const inputs = [parts.files.in, parts.files.test];
        const answers = sources.filter((file) => !inputs.includes(file));
        return stored ? [{ ...stored, sources, answers }] : [];
      });
  });
}

/** `A.in` goes with `a.out`, as on Windows, unless the names tell two cases apart. */
function pairUp(placed: readonly Placed[], { warn }: Reading): Parts[] {
  return groupsBy(placed, ({ stem }) => stem.normalize().toLowerCase())
    .flatMap((alike) => {
      const isOneCase = new Set(alike.map(({ part }) => part)).size === alike.length;
      return isOneCase ? [alike] : groupsBy(alike, ({ stem }) => stem);
    })
    .map((group) => {
      const files: Partial<Record<string, string>> = {};
      for (const { part, file } of group.sort((a, b) => byName(a.file, b.file))) {
        if (files[part]) warn(`leaving out ${file}: its case has ${files[part]} already`);
        files[part] ??= file;
      }
      return { stem: group[0]!.stem, files };
    });
}

/** Names a case by its path below the suite, and hides it if that path says so. */
function withName(stored: Found, suite: string): Found {
  const { stem, case: testCase } = stored;
  const words = [...testCase.args, ...Object.values(testCase.env)];
  if (words.some((word) => word.includes('\0'))) {
    throw new Stop(2, `${stem}: no program can be given an argument with a zero byte`);
  }
  if (words.some(isGarbled)) {
    throw new Stop(2, `${stem}: an argument or a variable is not UTF-8; save the file as UTF-8`);
  }
  const below = relative(suite, stem);
  const name = below.startsWith(`..${sep}`) ? basename(stem) : below.replaceAll(sep, '/');
  return { ...stored, case: { ...testCase, name, ...(isSecret(stem) && { hidden: true }) } };
}

function groupsBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...groupBy(items, keyOf).values()];
}
