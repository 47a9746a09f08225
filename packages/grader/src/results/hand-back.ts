// Everything that is written about a class once it is graded, all of it from the kept grades.
import { plural } from '@tilegames/console/text';
import { warn } from '@tilegames/console/trouble';
import { hasContent, isDevice, makeFolder } from '../host/output-file.ts';
import type { Report, Submission } from '../model/results.ts';
import { alertFor } from '../reports/alike.ts';
import { announce, showsText, writeReport } from '../reports/destinations.ts';
import { formatStudentPage } from '../reports/pages/student-page.ts';
import type { Listing } from './class-list.ts';
import { classIn, gradebookPlanOf, type ClassRun } from './class-run.ts';
import { digestOf } from './digest.ts';
import { feedbackZip, pageOf, zipEntryOf } from './feedback.ts';
import { GradeStore } from './grade-store.ts';
import { warningsOnRows, writeGradebook } from './gradebook-file.ts';
import { naming, type GradedClass } from './graded-class.ts';
import { renewLock, withLock } from './lock.ts';
import { gradesOfReport } from './outputs.ts';
import { WrittenFiles } from './written-files.ts';

export interface Presentation {
  /** Those that have been printed already. The reports repeat them. */
  readonly warnings: readonly string[];
  readonly reproduce: Report['reproduce'];
  readonly studentView: (submission: Submission) => Report;
}

const KEPT_ASIDE = 'kept the old file beside the new, as it was edited or is about something else';

/** Gives the report on those who were asked for. */
export function handBack(run: ClassRun, presentation: Presentation): Promise<Report> {
  const { ownFolder } = run.outputs;
  const write = (): Promise<Report> => new Writer(run, presentation).writeAll();
  return ownFolder === undefined ? write() : withLock(ownFolder, write);
}

/** It reads the grades and the marks when it is made, which is only once it has its turn to write. */
class Writer {
  readonly #run: ClassRun;
  readonly #presentation: Presentation;
  readonly #graded: GradedClass;
  readonly #warnings: readonly string[];
  readonly #written: WrittenFiles;
  /** Reports and pages about something else are kept. A results folder is about one thing only. */
  readonly #subject: string;

  constructor(run: ClassRun, presentation: Presentation) {
    const { course, store, only, owners, outputs } = run;
    if (!only) store.removeAllBut(new Set(owners.keys()));
    this.#run = run;
    this.#presentation = presentation;
    this.#graded = classIn(store, run);
    this.#warnings = warningsOn(this.#graded, run);
    this.#written = new WrittenFiles(outputs.ownFolder);
    this.#subject = outputs.results ? '' : digestOf([course.title, outputs.cases]);
  }

  async writeAll(): Promise<Report> {
    const { only, outputs } = this.#run;
    const { reports, gradebooks, feedbackFolders, results } = outputs;
    const graded = this.#graded;
    const chosen = graded.graded.filter(({ key }) => only?.has(key) ?? true);
    const shown = { ...this.#reportOn(graded, chosen), outOf: only && graded.everyone.length };
    if (shown.alert && !showsText(reports)) warn(shown.alert);

    try {
      graded.marks?.addMissingRows();
      for (const file of gradebooks) {
        writeGradebook(file, gradebookPlanOf(this.#run), { graded, chosen }, this.#written);
      }
      await this.#writeReports(shown);
      await this.#writeFeedback();
    } finally {
      this.#written.save();
      naming(KEPT_ASIDE, this.#written.keptAside).forEach(warn);
    }

    if (!showsText(reports) || !process.stdout.isTTY) this.#warnings.forEach(warn);
    const pages = feedbackFolders.map(
      (each) => `${plural(graded.graded.length, 'page')} in ${each}`,
    );
    announce(shown, reports, [...gradebooks, ...pages, ...(results ? [results.zip] : [])]);
    return shown;
  }

  /** The screen shows those who were asked for, and a file everyone whom it has a grade of. */
  async #writeReports(shown: Report): Promise<void> {
    for (const destination of this.#run.outputs.reports) {
      const { file } = destination;
      const report =
        file === undefined || isDevice(file) ? shown : this.#reportOn(this.#classFor(file));
      await writeReport(report, destination, (path, content) =>
        this.#written.replace(path, content, this.#subject),
      );
      await renewLock();
    }
  }

  async #writeFeedback(): Promise<void> {
    const { only, outputs } = this.#run;
    const { graded } = this.#graded;
    const viewOf = (listing: Listing): Report =>
      this.#presentation.studentView(this.#graded.submissionOf(listing));
    for (const folder of outputs.feedbackFolders) {
      makeFolder(folder);
      for (const listing of graded) {
        const page = pageOf(folder, listing);
        const isOthers = only !== undefined && !only.has(listing.key);
        if (isOthers && hasContent(page) && !this.#written.isAsWritten(page, this.#subject))
          continue;
        this.#written.replace(page, formatStudentPage(viewOf(listing)), this.#subject);
        await renewLock();
      }
    }
    if (outputs.results) {
      this.#written.replace(outputs.results.zip, feedbackZip(graded, viewOf), this.#subject);
    }
  }

  /** Without a results folder, each report keeps its own grades, for a later `--only` to add to. */
  #classFor(file: string): GradedClass {
    const { course, only, store, outputs } = this.#run;
    if (outputs.results) return this.#graded;
    const own = new GradeStore(gradesOfReport(file, outputs.ownFolder!), course.cases);
    if (!only || !hasContent(file)) own.removeAllBut(new Set());
    own.copyFrom(store, store.keys());
    return only ? classIn(own, this.#run) : this.#graded;
  }

  #reportOn(graded: GradedClass, listings = graded.graded): Report {
    const { course, conditions } = this.#run;
    const { warnings, reproduce } = this.#presentation;
    const submissions = graded.submissions(listings);
    const { length } = graded.everyone;
    return {
      title: course.title,
      isClass: true,
      outOf: listings.length < length ? length : undefined,
      submissions,
      alert: alertFor(submissions),
      warnings: [...warnings, ...this.#warnings, ...graded.warningsOnAge(listings, conditions)],
      reproduce,
    };
  }
}

function warningsOn(graded: GradedClass, run: ClassRun): string[] {
  const { gradebooks, results } = run.outputs;
  const plan = gradebookPlanOf(run);
  const unnamed = graded.graded.filter((each) => !zipEntryOf(each)).map(({ name }) => name);
  return [
    ...graded.warningsOnMarks(plan.maximum, results?.marks),
    ...(gradebooks.length > 0 ? warningsOnRows(graded.everyone, plan) : []),
    ...(results
      ? naming(`not in ${results.zip}, as the download has no ids for that`, unnamed)
      : []),
  ];
}
