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
import { LAYOUTS } from './find.ts';
import { isClutter } from './listing.ts';

type LayoutName = keyof typeof LAYOUTS;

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

/**
 * Writes cases into a folder that holds nothing yet, so that no one's own cases are lost, and gives
 * their number. They go to a hidden folder in it first, so that a suite appears only once it is whole.
 */
export function exportCases(cases: Iterable<Case>, folder: string, layout: LayoutName): number {
  let made: string | undefined;
  try {
    const created = mkdirSync(folder, { recursive: true });
    if (!readdirSync(folder).every(isClutter)) {
      throw new Stop(2, `${folder} is not empty; give a new folder`);
    }
    const draft = mkdtempSync(join(folder, '.unfinished-'));
    made = created ?? draft;
    const count = writeCases(cases, draft, layout);
    for (const name of readdirSync(draft)) renameSync(join(draft, name), join(folder, name));
    made = draft;
    return count;
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    throw new Stop(2, `cannot write into ${folder}: ${systemReason(error)}`);
  } finally {
    if (made !== undefined) rmSync(made, { recursive: true, force: true });
  }
}

/** The cases are taken one at a time, and none is kept. */
function writeCases(cases: Iterable<Case>, folder: string, layout: LayoutName): number {
  let count = 0;
  const copied = new Map<string, string>();
  for (const testCase of fitFor(layout, cases)) {
    const data = Object.entries(testCase.dataFiles ?? {})
      .filter(([name, from]) => copied.get(name) !== from && copied.set(name, from))
      .map(([name, from]) => [name, readFileSync(from)] as const);
    for (const [name, content] of [...LAYOUTS[layout].format(testCase, count++), ...data]) {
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

/** Other testers read the layouts besides ours, and those hold less. This warns of what is lost. */
function* fitFor(layout: LayoutName, cases: Iterable<Case>): Iterable<Case> {
  let richer: string | undefined;
  for (const testCase of cases) {
    const { name, assignment, env, files, stderr, varies } = testCase;
    if (!assignment && Object.keys({ ...env, ...files }).length + stderr.length > 0)
      richer ??= name;
    if (varies && layout !== 'transcript') {
      warn(
        `leaving out ${name}: its output differs from run to run, so other testers would fail it`,
      );
    } else {
      yield testCase;
    }
  }
  if (richer !== undefined && layout !== 'transcript') {
    warn(`the ${layout} layout has no place for env, stderr or files, as in ${richer}`);
  }
}
