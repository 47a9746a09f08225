// What would stop the results from being written is better learnt before a class is graded.
import { existsSync } from 'node:fs';
import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { checkFolder, hasContent } from '../host/output-file.ts';
import { tally, type Grade } from '../model/results.ts';
import { classIn, gradebookPlanOf, type ClassRun } from './class-run.ts';
import { digestOf } from './digest.ts';
import { checkPages } from './feedback.ts';
import { GradeStore } from './grade-store.ts';
import { checkGradebook } from './gradebook-file.ts';
import { cannotUpdate, gradesOfReport } from './outputs.ts';
import { WrittenFiles } from './written-files.ts';

/** Changes nothing. Trouble, such as a mistake in the marks, is exit 2. */
export function checkRun(run: ClassRun): void {
  const { results, reports, gradebooks, feedbackFolders, ownFolder } = run.outputs;
  if (ownFolder === undefined) return;
  if (results) {
    checkEarlierGrades(run.store, run, results.folder);
  } else if (run.only) {
    for (const file of reports.flatMap((each) => each.file ?? []).filter(hasContent)) {
      const store = new GradeStore(gradesOfReport(file, ownFolder), run.course.cases);
      if (store.keys().length === 0) throw cannotUpdate(file, 'has no kept grades beside it');
      checkEarlierGrades(store, run, file);
    }
  }

  const { everyone } = classIn(run.store, run);
  for (const folder of feedbackFolders) checkPages(folder, everyone);
  const unmade = results && !existsSync(results.folder) ? results.gradebook : undefined;
  for (const file of gradebooks.filter((each) => each !== unmade)) {
    checkGradebook(file, gradebookPlanOf(run), new WrittenFiles(ownFolder));
  }
  checkFolder(ownFolder);
}

function checkEarlierGrades(store: GradeStore, run: ClassRun, path: string): void {
  const { course, blank, conditions, only } = run;
  const columnsOf = (grade: Grade): string =>
    digestOf([grade.cases.map(({ name }) => name), tally(grade).maxScore]);
  for (const key of store.keys()) {
    const kept = store.get(key);
    if (!kept) continue;
    // An assignment may get a new title or new cases. With both it is another, and so are its marks.
    const { title, cases } = kept.conditions;
    if (title !== conditions.title && cases !== conditions.cases) {
      throw new Stop(2, `${path} has the results of ${quote(title)}; name another`);
    }
    const stays = only !== undefined && !only.has(key);
    if (stays && columnsOf(course.weigh(kept.grade)) !== columnsOf(blank)) {
      throw cannotUpdate(path, 'has other cases or points');
    }
  }
}
