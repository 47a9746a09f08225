// Files that no case was read from, although someone may have meant them as one.
import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { VERBATIM } from './case-file.ts';
import { isGarbled } from './listing.ts';

const PARTS = 'in|out|ans|args|exit|transcript|inputs?|outputs?|answers?|expected|stdin|stdout|sol';
/** Such as `b.in.txt` and `b.input`. */
const ODD_EXTENSION = new RegExp(`\\.(${PARTS}|rc|interaction)(?![a-z])`, 'i');
/** Such as `input1.txt`, `2-test.txt~` and `2_test.txt`. */
const ODD_NAME = new RegExp(
  `^([^.]*[^a-z.])?(${PARTS}|test(?=.*\\.txt))([^a-z.][^.]*)?(\\.txt|$)`,
  'i',
);
/** Such as `input/1.txt`, and anything else among the instructor's tests. */
const ODD_FOLDER = new RegExp(`^(${PARTS}|tfiles|[sS]olutions|Tests)$`);
const NOTES = /^(readme|licen[cs]e|makefile|notes)\b/i;

export const WANTED =
  'NAME.transcript, NAME.in with NAME.out or NAME.ans, input/ with output/, or Tests/ with Solutions/';

/** The warning for a file that no form reads, if it deserves one. */
export function aboutUnread(file: string): string | undefined {
  const name = basename(file);
  if (name.endsWith(VERBATIM) && existsSync(file.slice(0, -VERBATIM.length))) return undefined;
  const isAmongCases =
    ODD_FOLDER.test(basename(dirname(resolve(file)))) && /^[^.]*(\.txt)?$/i.test(name);
  if (!looksLikeCase(name) && (!isAmongCases || NOTES.test(name))) return undefined;

  const [, meant] = /^(.+\.(?:in|out|ans|args|exit|transcript|txt))\.txt$/is.exec(name) ?? [];
  const isMisplaced = /-sol\.txt$/i.test(name) && /^(tests|tfiles)$/i.test(basename(dirname(file)));
  let advice = `a case is ${WANTED}`;
  if (meant) advice = `if it belongs to a case, rename it ${meant}`;
  if (/^tests$/i.test(basename(dirname(file))) && /-test\.txt$/i.test(name)) {
    advice = 'the tests are in tfiles, and none of them names this file';
  }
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

function looksLikeCase(name: string): boolean {
  return ODD_EXTENSION.test(name) || ODD_NAME.test(name);
}

function holdsCases(folder: string): boolean {
  try {
    return readdirSync(folder).some((name) => looksLikeCase(name) || name === 'Tests');
  } catch {
    // Other programs keep private folders, which are no reason to stop.
    return false;
  }
}
