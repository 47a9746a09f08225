// What is known of a run on a class before anyone is graded, and how it sees a store of grades.
import type { Owner } from '../downloads/system.ts';
import type { Course } from '../model/course.ts';
import { tally, type Grade } from '../model/results.ts';
import { listClass } from './class-list.ts';
import type { Conditions } from './conditions.ts';
import { maximumOf, type Scheme } from './final-mark.ts';
import type { GradeStore } from './grade-store.ts';
import type { GradebookPlan } from './gradebook-file.ts';
import { kindFor, type Gradebook } from './gradebook.ts';
import { GradedClass } from './graded-class.ts';
import { MarksFile } from './marks-file.ts';
import type { Outputs } from './outputs.ts';

export interface ClassRun {
  readonly course: Course;
  /** The grade of a program that was not run, which shows the cases and the points. */
  readonly blank: Grade;
  readonly conditions: Conditions;
  /** Of all the download's submissions, by their keys. */
  readonly owners: ReadonlyMap<string, Owner>;
  readonly roster: Gradebook | undefined;
  /** With `--only`, the keys of those who are graded. Everyone else keeps what they have. */
  readonly only: ReadonlySet<string> | undefined;
  readonly store: GradeStore;
  readonly outputs: Outputs;
}

/** A part of the suite gives no mark. */
function schemeOf({ course, roster, outputs }: ClassRun): Scheme {
  if (outputs.cases.length > 0) return { manual: {} };
  return { manual: {}, ...course.marking, maximum: roster?.maximum };
}

export function gradebookPlanOf(run: ClassRun): GradebookPlan {
  const { course, blank, conditions, owners, roster, only } = run;
  return {
    kind: roster?.kind ?? kindFor([...owners.values()]),
    heading: roster?.heading ?? course.publicTitle,
    maximum: maximumOf(tally(blank).maxScore, schemeOf(run)),
    roster,
    conditions,
    isUpdate: only !== undefined,
  };
}

/** Reads the marks too. With `--only`, the class has those in the store, in this download or not. */
export function classIn(store: GradeStore, run: ClassRun): GradedClass {
  const { course, roster, only, outputs } = run;
  const owners = new Map(run.owners);
  for (const key of only ? store.keys().filter((each) => !only.has(each)) : []) {
    const kept = store.get(key);
    if (kept) owners.set(key, kept.owner);
  }
  const [everyone, scheme] = [listClass(owners, roster), schemeOf(run)];
  const marks = outputs.results && new MarksFile(outputs.results.marks, scheme.manual, everyone);
  return new GradedClass(everyone, store, { weigh: course.weigh, scheme, marks });
}
