// Whether the grades of an earlier run can stand beside those of this one.
import { join, relative } from 'node:path';
import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { realPath } from '../host/files.ts';
import type { Course } from '../model/course.ts';
import { tally, type Grade } from '../model/results.ts';
import type { Conditions } from './conditions.ts';
import { digestOf } from './digest.ts';
import { GradeStore } from './grade-store.ts';

/** Without a results folder, each report keeps its own grades, for a later `--only` to add to. */
export function storeOfReport(file: string, ownFolder: string, { cases }: Course): GradeStore {
  const name = digestOf(relative(realPath(ownFolder), realPath(file)));
  return new GradeStore(join(ownFolder, 'reports', name), cases);
}

/** An assignment may get a new title or new cases. With both it is another, and so are its marks. */
export function checkSameAssignment(store: GradeStore, now: Conditions, path: string): void {
  for (const key of store.keys()) {
    const { title, cases } = store.get(key)?.conditions ?? now;
    if (title !== now.title && cases !== now.cases) {
      throw new Stop(2, `${path} has the results of ${quote(title)}; name another`);
    }
  }
}

/** All rows of a report have the same cases and the same points. `blank` shows those of this run. */
export function checkSameColumns(
  store: GradeStore,
  regraded: ReadonlySet<string>,
  { blank, weigh }: { blank: Grade; weigh: Course['weigh'] },
  path: string,
): void {
  const columnsOf = (grade: Grade): string =>
    digestOf([grade.cases.map(({ name }) => name), tally(grade).maxScore]);
  for (const key of store.keys().filter((each) => !regraded.has(each))) {
    const kept = store.get(key);
    if (kept && columnsOf(weigh(kept.grade)) !== columnsOf(blank))
      throw cannotUpdate(path, 'has other cases or points');
  }
}

export function cannotUpdate(path: string, reason: string): Stop {
  return new Stop(
    2,
    `${path} ${reason}, so --only cannot update it; grade everyone, or name another`,
  );
}
