// Grading a class: from its download, through the kept grades, to what is handed back.
import { warn } from '@tilegames/console/trouble';
import { openDownload } from './downloads/download.ts';
import { realPath } from './host/files.ts';
import type { Course, Grader } from './model/course.ts';
import type { Options } from './model/options.ts';
import { isFaultless } from './model/results.ts';
import { reproducer } from './reports/reproduce.ts';
import { studentView } from './reports/student-view.ts';
import { checkRun } from './results/check-run.ts';
import { choose, listClass } from './results/class-list.ts';
import type { ClassRun } from './results/class-run.ts';
import { conditionsOf } from './results/conditions.ts';
import { gradeHandIns, warningsOnCopies } from './results/grade-hand-ins.ts';
import { GradeStore } from './results/grade-store.ts';
import { Gradebook } from './results/gradebook.ts';
import { handBack } from './results/hand-back.ts';
import { planOutputs } from './results/outputs.ts';
import { WorkCopies } from './results/work-copies.ts';
import { Needs } from './unpacking/needs.ts';

/** Gives the exit code. */
export async function gradeClass(
  path: string,
  course: Course,
  grader: Grader,
  options: Options,
): Promise<number> {
  const outputs = planOutputs(options);
  const { results } = outputs;
  const roster =
    options.roster === undefined ? undefined : Gradebook.read(options.roster, course.publicTitle);
  const download = await openDownload(
    path,
    outputs.paths,
    new Set(roster?.people.map(({ id }) => id)),
  );
  const owners = new Map([...download.handIns].map(([key, { owner }]) => [key, owner]));
  const everyone = listClass(owners, roster);
  const chosen = options.only ? choose(everyone, options.only) : everyone;

  const run: ClassRun = {
    course,
    blank: course.weigh(await grader.ungraded({ kind: 'empty', summary: '' })),
    conditions: conditionsOf(course, options),
    owners,
    roster,
    only: options.only && new Set(chosen.map(({ key }) => key)),
    store: new GradeStore(results?.grades ?? grader.makeFolder(), course.cases),
    outputs,
  };
  checkRun(run);

  const { conditions, store } = run;
  const handIns = new Map(chosen.map(({ key }) => [key, download.handIns.get(key)!]));
  const makesCopies = results && realPath(results.work) !== realPath(path);
  const copies = await gradeHandIns(handIns, {
    grader,
    needs: Needs.of(options, course.cases),
    caseCount: course.cases.length,
    conditions,
    store,
    // Where no program ran at all, a missing compiler or library may have been installed since.
    reuses: !options.only && store.keys().some((key) => !store.get(key)?.grade.obstacle),
    copies: makesCopies ? new WorkCopies(results.work) : undefined,
  });
  const onCopies = results ? warningsOnCopies(chosen, copies, results) : [];
  onCopies.forEach(warn);

  const report = await handBack(run, {
    warnings: [...course.warnings, ...download.warnings, ...onCopies],
    // The copies are what was graded, mended or not.
    reproduce: reproducer({ ...(options.given ?? options), class: results?.work ?? path }),
    studentView: studentView(course, options),
  });
  for (const submission of report.submissions) if (!isFaultless(submission)) return 1;
  return 0;
}
