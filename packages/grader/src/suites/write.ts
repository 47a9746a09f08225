import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeWhole } from '@tilegames/console/files';
import { Stop, systemReason, warn } from '@tilegames/console/trouble';
import type { Case } from '../assignment.ts';
import { isClutter, LAYOUTS } from './find.ts';
import type { Changes } from './layout.ts';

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

/** Writes cases into a folder that holds nothing yet, so that no one's own cases are lost. */
export function exportCases(
  cases: readonly Case[],
  folder: string,
  layout: keyof typeof LAYOUTS,
): void {
  let taken: boolean;
  try {
    taken = existsSync(folder) && !readdirSync(folder).every(isClutter);
  } catch (error) {
    throw new Stop(2, `cannot write into ${folder}: ${systemReason(error)}`);
  }
  if (taken) throw new Stop(2, `${folder} is not empty; give a new folder`);

  const changes = cases.flatMap((each, index) => LAYOUTS[layout].format(each, index));
  applyChanges(changes.map(([path, content]) => [join(folder, path), content]));
  const richer = cases.find(
    ({ assignment, env, files, stderr }) =>
      !assignment && Object.keys({ ...env, ...files }).length + stderr.length > 0,
  );
  if (richer && layout !== 'transcript') {
    warn(`the ${layout} layout has no place for env, stderr or files, as in ${richer.name}`);
  }
}
