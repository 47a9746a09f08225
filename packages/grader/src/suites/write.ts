import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { writeWhole } from '@tilegames/console/files';
import { errorCode, Stop, systemReason, warn } from '@tilegames/console/trouble';
import type { Case } from '../model/assignment.ts';
import type { Changes } from './case-file.ts';
import { FORMS } from './find.ts';
import { isClutter } from './listing.ts';

type FormName = keyof typeof FORMS;

export function applyChanges(changes: Changes): void {
  for (const [path, content] of changes) {
    try {
      if (content === undefined) rmSync(path, { force: true });
      else mkdirSync(dirname(path), { recursive: true });
    } catch (error) {
      throw new Stop(2, `cannot write ${path}: ${systemReason(error)}`);
    }
    if (content !== undefined) writeWhole(path, content);
  }
}

/** Writes cases into a new folder, and gives their number. */
export function exportCases(cases: Iterable<Case>, folder: string, form: FormName): number {
  let count = 0;
  fillNewFolder(folder, (draft) => (count = writeCases(cases, draft, form)));
  return count;
}

/**
 * Fills a folder that holds nothing yet, so that no one's own files are lost, and gives the names in
 * it. `fill` gets a hidden folder in it first, so that the content appears only once it is whole.
 */
export function fillNewFolder(folder: string, fill: (draft: string) => unknown): string[] {
  let made: string | undefined;
  try {
    const created = mkdirSync(folder, { recursive: true });
    if (!readdirSync(folder).every(isClutter)) {
      throw new Stop(2, `${folder} is not empty; give a new folder`);
    }
    const draft = mkdtempSync(join(folder, '.unfinished-'));
    made = created ?? draft;
    fill(draft);
    const names = readdirSync(draft);
    for (const name of names) renameSync(join(draft, name), join(folder, name));
    made = draft;
    return names;
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    throw new Stop(2, `cannot write into ${folder}: ${systemReason(error)}`);
  } finally {
    if (made !== undefined) rmSync(made, { recursive: true, force: true });
  }
}

/** The cases are taken one at a time, and none is kept. */
export function writeCases(cases: Iterable<Case>, folder: string, form: FormName): number {
  let count = 0;
  const copied = new Map<string, string>();
  for (const testCase of fitFor(form, cases)) {
    const home = form === 'tester' ? '.' : dirname(testCase.name);
    const data = Object.entries(testCase.dataFiles ?? {})
      .map(([name, from]) => [join(home, name), from] as const)
      .filter(([name, from]) => copied.get(name) !== from && copied.set(name, from))
      .map(([name, from]) => [name, readFileSync(from)] as const);
    for (const [name, content] of [...FORMS[form].format(testCase, count++), ...data]) {
      if (content === undefined) continue;
      const path = join(folder, name);
      // Some file systems take `a` and `A` for one name.
      if (existsSync(path)) throw new Stop(2, `two cases would share the file ${name}; rename one`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  }
  return count;
}

/** Other testers read the forms besides ours, and those hold less. This warns of what is lost. */
function* fitFor(form: FormName, cases: Iterable<Case>): Iterable<Case> {
  let richer: string | undefined;
  for (const testCase of cases) {
    const { name, assignment, env, files, stderr, varies } = testCase;
    if (!assignment && Object.keys({ ...env, ...files }).length + stderr.length > 0)
      richer ??= name;
    if (varies && form !== 'transcript') {
      warn(
        `leaving out ${name}: its output differs from run to run, so other testers would fail it`,
      );
    } else {
      yield testCase;
    }
  }
  if (richer !== undefined && form !== 'transcript') {
    warn(`the ${form} form has no place for env, stderr or files, as in ${richer}`);
  }
}
