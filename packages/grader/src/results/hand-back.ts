// Everything that is written about a class once it is graded, all of it from the kept grades.
import { existsSync } from 'node:fs';
import { plural } from '@tilegames/console/text';
import { warn } from '@tilegames/console/trouble';
import type { Owner } from '../downloads/system.ts';
import { checkFolder, hasContent, isDevice, makeFolder } from '../host/output-file.ts';
import type { Course } from '../model/course.ts';
import { isFaultless, tally, type Grade, type Report, type Submission } from '../model/results.ts';
import { alertFor } from '../reports/alike.ts';
import { announce, showsText, writeReport } from '../reports/destinations.ts';
import { formatStudentPage } from '../reports/pages/student-page.ts';
import { listClass, type Listing } from './class-list.ts';
import type { Conditions } from './conditions.ts';
import { digestOf } from './digest.ts';
import {
  cannotUpdate,
  checkSameAssignment,
  checkSameColumns,
  storeOfReport,
} from './earlier-grades.ts';
import { checkPages, feedbackZip, pageOf, zipEntryOf } from './feedback.ts';
import { maximumOf, type Scheme } from './final-mark.ts';
import type { GradeStore } from './grade-store.ts';
import { kindFor, type Gradebook } from './gradebook.ts';
import {
  checkGradebook,
  warningsOnRows,
  writeGradebook,
  type GradebookPlan,
} from './gradebook-file.ts';
import { GradedClass, naming } from './graded-class.ts';
import { renewLock, withLock } from './lock.ts';
import { MarksFile } from './marks-file.ts';
import type { Outputs } from './outputs.ts';
import { WrittenFiles } from './written-files.ts';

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
  readonly reproduce: Report['reproduce'];
  readonly studentView: (submission: Submission) => Report;
}

export class HandBack {
  readonly #outputs: Outputs;
  readonly #run: ClassRun;
  readonly #scheme: Scheme;
  readonly #plan: GradebookPlan;
  /** Reports and pages about something else are kept. A results folder is about one thing only. */
  readonly #subject: string;

  /** What cannot be written, or a mistake in the marks, is better learnt before a class is graded. */
  constructor(outputs: Outputs, run: ClassRun) {
    const { course, blank, conditions, owners, roster, only } = run;
    this.#outputs = outputs;
    this.#run = run;
    this.#scheme = { manual: {}, ...course.marking, maximum: roster?.maximum };
    this.#subject = outputs.results ? '' : digestOf([course.title, outputs.cases]);
    this.#plan = {
      kind: roster?.kind ?? kindFor([...owners.values()]),
      heading: roster?.heading ?? course.publicTitle,
      maximum: maximumOf(tally(blank).maxScore, this.#scheme),
      roster,
      conditions,
      isUpdate: only !== undefined,
    };

    this.#checkEarlierGrades();
    this.#checkFiles();
  }

  #checkEarlierGrades(): void {
    const { results, reports, ownFolder } = this.#outputs;
    const { course, blank, conditions, only, store } = this.#run;
    if (results) checkSameAssignment(store, conditions, results.folder);
    if (!only) return;
    const columns = { blank, weigh: course.weigh };
    if (results) checkSameColumns(store, only, columns, results.folder);
    for (const file of results
      ? []
      : reports.flatMap((each) => each.file ?? []).filter(hasContent)) {
      const own = storeOfReport(file, ownFolder!, course);
      if (own.keys().length === 0) throw cannotUpdate(file, 'has no kept grades beside it');
      checkSameAssignment(own, conditions, file);
      checkSameColumns(own, only, columns, file);
    }
  }

  #checkFiles(): void {
    const { results, gradebooks, feedbackFolders, ownFolder } = this.#outputs;
    // This reads the marks.
    const { everyone } = this.#classIn(this.#run.store);
    for (const folder of feedbackFolders) checkPages(folder, everyone);
    const isToBeMade = (file: string): boolean =>
      results !== undefined && file === results.gradebook && !existsSync(results.folder);
    for (const file of gradebooks.filter((each) => !isToBeMade(each))) {
      checkGradebook(file, this.#plan, new WrittenFiles(ownFolder));
    }
    if (ownFolder !== undefined) checkFolder(ownFolder);
  }

  /** Gives whether every submission that was asked for is faultless. */
  write(earlierWarnings: readonly string[]): Promise<boolean> {
    const { ownFolder } = this.#outputs;
    const write = (): Promise<boolean> => this.#write(earlierWarnings);
    return ownFolder === undefined ? write() : withLock(ownFolder, write);
  }

  async #write(earlierWarnings: readonly string[]): Promise<boolean> {
    const { reports, gradebooks, feedbackFolders, results, ownFolder } = this.#outputs;
    const { store, only, owners } = this.#run;
    if (!only) store.removeAllBut(new Set(owners.keys()));
    const graded = this.#classIn(store);
    const chosen = this.#chosen(graded.graded);
    const fresh = this.#warningsOn(graded);
    const reportOn = (some: GradedClass, listings = some.graded): Report =>
      this.#reportOn(some, listings, [
        ...earlierWarnings,
        ...fresh,
        ...some.warningsOnAge(listings, this.#run.conditions),
      ]);
    const shown = reportOn(graded, chosen);
    if (shown.alert && !showsText(reports)) warn(shown.alert);

    const written = new WrittenFiles(ownFolder);
    try {
      graded.marks?.addMissingRows();
      for (const file of gradebooks) writeGradebook(file, this.#plan, { graded, chosen }, written);
      for (const destination of reports) {
        const { file } = destination;
        const report =
          file === undefined || isDevice(file) ? shown : reportOn(this.#classFor(file, graded));
        await writeReport(report, destination, (path, content) =>
          written.replace(path, content, this.#subject),
        );
        await renewLock();
      }
      await this.#writeFeedback(graded, written);
    } finally {
      written.save();
      naming(
        'kept the old file beside the new, as it was edited or is about something else',
        written.keptAside,
      ).forEach(warn);
    }

    if (!showsText(reports)) fresh.forEach(warn);
    const pages = plural(graded.graded.length, 'page');
    const folders = feedbackFolders.map((folder) => `${pages} in ${folder}`);
    announce(shown, reports, [...gradebooks, ...folders, ...(results ? [results.zip] : [])]);
    for (const submission of shown.submissions) if (!isFaultless(submission)) return false;
    return true;
  }

  async #writeFeedback(graded: GradedClass, written: WrittenFiles): Promise<void> {
    const { feedbackFolders, results } = this.#outputs;
    const viewOf = (listing: Listing): Report =>
      this.#run.studentView(graded.submissionOf(listing));
    for (const folder of feedbackFolders) {
      makeFolder(folder);
      for (const listing of graded.graded) {
        written.replace(pageOf(folder, listing), formatStudentPage(viewOf(listing)), this.#subject);
        await renewLock();
      }
    }
    if (results) written.replace(results.zip, feedbackZip(graded.graded, viewOf), this.#subject);
  }

  #chosen(listings: readonly Listing[]): Listing[] {
    return listings.filter(({ key }) => this.#run.only?.has(key) ?? true);
  }

  /** With `--only`, the class has those in the store too, even if this download does not. */
  #classIn(store: GradeStore): GradedClass {
    const { course, roster, only } = this.#run;
    const owners = new Map(this.#run.owners);
    for (const key of only ? store.keys() : []) {
      const owner = only!.has(key) ? undefined : store.get(key)?.owner;
      if (owner) owners.set(key, owner);
    }
    const everyone = listClass(owners, roster);
    const file = this.#outputs.results?.marks;
    const marks =
      file === undefined ? undefined : new MarksFile(file, this.#scheme.manual, everyone);
    return new GradedClass(everyone, store, { weigh: course.weigh, scheme: this.#scheme, marks });
  }

  #classFor(file: string, graded: GradedClass): GradedClass {
    const { results, ownFolder } = this.#outputs;
    if (results) return graded;
    const { course, only, store } = this.#run;
    const own = storeOfReport(file, ownFolder!, course);
    if (!only || !hasContent(file)) own.removeAllBut(new Set());
    own.copyFrom(
      store,
      graded.graded.map(({ key }) => key),
    );
    return only ? this.#classIn(own) : graded;
  }

  #reportOn(
    graded: GradedClass,
    listings: readonly Listing[],
    warnings: readonly string[],
  ): Report {
    const submissions = graded.submissions(listings);
    const { length } = graded.everyone;
    return {
      title: this.#run.course.title,
      isClass: true,
      outOf:
        listings.length < length || (this.#run.only && listings !== graded.graded)
          ? length
          : undefined,
      submissions,
      alert: alertFor(submissions),
      warnings,
      reproduce: this.#run.reproduce,
    };
  }

  #warningsOn(graded: GradedClass): string[] {
    const { gradebooks, results } = this.#outputs;
    const left = results ? graded.graded.filter((each) => zipEntryOf(each) === undefined) : [];
    return [
      ...graded.warningsOnMarks(this.#plan.maximum, results?.marks),
      ...(gradebooks.length > 0 ? warningsOnRows(graded.everyone, this.#plan) : []),
      ...naming(
        `not in ${results?.zip ?? ''}, as the download has no ids for that`,
        left.map(({ name }) => name),
      ),
    ];
  }
}
