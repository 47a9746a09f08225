// Files that no case was read from, although someone may have meant them as one.
import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { inputOf } from '@tilegames/transcript';
import type { Case } from '../model/assignment.ts';
import { VERBATIM } from './case-file.ts';
import { isGarbled } from './listing.ts';

const PARTS = 'in|out|ans|args|exit|transcript|inputs?|outputs?|answers?|expected|stdin|stdout|sol';
/** Such as `b.in.txt` and `b.input`. */
const ODD_EXTENSION = new RegExp(`\\.(${PARTS})(?![a-z])`, 'i');
/** Such as `input1.txt`, `2-test.txt~` and `2_test.txt`. */
const ODD_NAME = new RegExp(
  `^([^.]*[^a-z.])?(${PARTS}|test(?=.*\\.txt))([^a-z.][^.]*)?(\\.txt|$)`,
  'i',
);
/** Such as `input/1.txt`, and anything else among the instructor's tests. */
const ODD_FOLDER = new RegExp(`^(${PARTS}|tfiles|[sS]olutions|Tests)$`);
const NOTES = /^(readme|licen[cs]e|makefile|notes)\b/i;

/** The folders of a Kattis problem's `data` that are there to try its validators. */
const VALIDATOR_DATA = /^(in)?valid_/;

export const WANTED =
  'NAME.transcript, NAME.in with NAME.out or NAME.ans, or Tests/ with Solutions/';

/** The warning for a file that no layout reads, if it deserves one. */
export function aboutUnread(file: string, cases: readonly Case[]): string | undefined {
  const name = basename(file);
  if (name.endsWith(VERBATIM) && existsSync(file.slice(0, -VERBATIM.length))) return undefined;
  const isAmongCases =
    ODD_FOLDER.test(basename(dirname(resolve(file)))) && /^[^.]*(\.txt)?$/i.test(name);
  if (!looksLikeCase(name) && (!isAmongCases || NOTES.test(name))) return undefined;
  // A case may name a file for the program to read.
  const isData = cases.some((each) =>
    [...each.args, inputOf(each)].some((text) => mentions(text, name)),
  );
  if (isData) return undefined;

  const [, meant] = /^(.+\.(?:in|out|ans|args|exit|transcript|txt))\.txt$/is.exec(name) ?? [];
  const isMisplaced = /-sol\.txt$/i.test(name) && /^(tests|tfiles)$/i.test(basename(dirname(file)));
  let advice = `a case is ${WANTED}`;
  if (meant) advice = `if it belongs to a case, rename it ${meant}`;
  if (isMisplaced) advice = `it belongs in Solutions, or should be ${name.slice(0, -7)}test.txt`;
  return `leaving out ${file}: ${advice}`;
}

/** The warning for something that was not looked into, if it deserves one. */
export function aboutSkipped(path: string): string | undefined {
  const name = basename(path);
  // macOS keeps a file's attributes under its name with `._` in front, and Vim its edits in a `.swp`.
  if (/^(\._|__MACOSX$|node_modules$)|\.sw.$/.test(name)) return undefined;
  if (isGarbled(path)) return `leaving out ${path}: its name is not UTF-8; rename it`;
  const isHidden = name.startsWith('.');
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const reason = isHidden ? 'its name starts with a dot' : 'it is not a plain file';
    return looksLikeCase(name) ? `leaving out ${path}: ${reason}` : undefined;
  }
  if (isHidden && !holdsCases(path)) return undefined;
  const kind = lstatSync(path).isSymbolicLink() ? 'a link to a folder' : 'a hidden folder';
  return `leaving out ${path}: it is ${kind}; name it as a suite of its own`;
}

/** Leaves out what is in a Kattis problem's `data` but in neither `sample` nor `secret`. */
export function withoutKattisExtras(
  files: readonly string[],
  warn: (message: string) => void,
): string[] {
  const placed = files.map((file) => {
    const folders = dirname(resolve(file)).split(sep);
    const at = folders.lastIndexOf('data') + 1;
    const group = at > 0 ? folders[at] : undefined;
    const isGraded = group === undefined || group === 'sample' || group === 'secret';
    return { file, data: folders.slice(0, at).join(sep), group, isGraded };
  });
  const problems = new Set(
    placed
      .filter(({ file, group, isGraded }) => group && isGraded && /\.ans$/i.test(file))
      .map(({ data }) => data),
  );
  return placed.flatMap(({ file, data, group, isGraded }) => {
    if (isGraded || !problems.has(data)) return [file];
    if (!VALIDATOR_DATA.test(group!) && looksLikeCase(basename(file))) {
      warn(`leaving out data/${group!}: a Kattis problem has its cases in sample and secret`);
    }
    return [];
  });
}

function looksLikeCase(name: string): boolean {
  return ODD_EXTENSION.test(name) || ODD_NAME.test(name);
}

function mentions(text: string, name: string): boolean {
  // A name such as `1` would be found in any input.
  return name.includes('.') && text.includes(name);
}

function holdsCases(folder: string): boolean {
  try {
    return readdirSync(folder).some((name) => looksLikeCase(name) || name === 'Tests');
  } catch {
    // Other programs keep private folders, which are no reason to stop.
    return false;
  }
}
