// A class as its reports see it: the kept grades, with the course's points and a person's marks.
import { plural } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import type { Course } from '../model/course.ts';
import { markOf, withRemarks, type Submission } from '../model/results.ts';
import type { Listing } from './class-list.ts';
import type { Conditions } from './conditions.ts';
import { digestOf } from './digest.ts';
import { finalMark, type Scheme } from './final-mark.ts';
import type { GradeStore } from './grade-store.ts';
import type { MarksFile } from './marks-file.ts';

const SHOWN_NAMES = 30;

export class GradedClass {
  readonly everyone: readonly Listing[];
  /** Those who have a grade. Only after `--only` can that be fewer. */
  readonly graded: readonly Listing[];
  readonly marks: MarksFile | undefined;
  readonly #store: GradeStore;
  /** The digest of those that each grade was given under. */
  readonly #conditions = new Map<string, string>();
  readonly #weigh: Course['weigh'];
  readonly #scheme: Scheme;

  constructor(
    everyone: readonly Listing[],
    store: GradeStore,
    {
      weigh,
      scheme,
      marks,
    }: { weigh: Course['weigh']; scheme: Scheme; marks?: MarksFile | undefined },
  ) {
    this.everyone = everyone;
    for (const { key } of everyone) {
      const kept = store.get(key);
      if (kept) this.#conditions.set(key, digestOf(kept.conditions));
    }
    this.graded = everyone.filter(({ key }) => this.#conditions.has(key));
    this.marks = marks;
    this.#store = store;
    this.#weigh = weigh;
    this.#scheme = scheme;
  }

  submissionOf(listing: Listing): Submission {
    const { key, name, students, owner } = listing;
    const kept = this.#store.get(key);
    if (!kept) throw new Stop(2, `the grade of ${name} is gone from ${this.#store.folder}`);
    const grade = this.#weigh(withRemarks(kept.grade, kept.preparation));
    const given = this.marks?.of(listing) ?? {};
    const late = given.late ?? owner.late;
    const mark = finalMark(grade, { ...given, late }, this.#scheme);
    return { ...grade, name, students, late, mark, files: kept.files };
  }

  /** They are read anew each time that they are gone through. */
  submissions(listings = this.graded): Iterable<Submission> {
    const read = (listing: Listing): Submission => this.submissionOf(listing);
    return {
      *[Symbol.iterator]() {
        for (const listing of listings) yield read(listing);
      },
    };
  }

  warningsOnAge(listings: readonly Listing[], now: Conditions): string[] {
    const older = listings.filter(({ key }) => this.#conditions.get(key) !== digestOf(now));
    const names = older.map(({ name }) => name);
    return naming('last graded with other cases or options, or by another version', names);
  }

  /** Whose final mark is missing, or is one that a course system would not take. */
  warningsOnMarks(maximum: number, marksFile: string | undefined): string[] {
    const [unmarked, outside]: [string[], string[]] = [[], []];
    for (const submission of this.submissions()) {
      const mark = markOf(submission);
      if (mark === undefined) unmarked.push(submission.name);
      else if (mark < 0 || mark > maximum) outside.push(submission.name);
    }
    const advice = marksFile
      ? `fill in ${marksFile}, and run the same command again`
      : 'add --results DIR, and fill in its marks.csv';
    return [
      ...naming(
        `no final mark yet for ${plural(unmarked.length, 'submission')}; ${advice}`,
        unmarked,
      ),
      ...naming(`a course system may skip a mark that is not from 0 to ${maximum}`, outside),
      ...(this.marks?.warnings ?? []),
    ];
  }
}

/** A warning that ends in the names of those whom it concerns, if there are any. */
export function naming(warning: string, names: readonly string[]): string[] {
  const more = names.length > SHOWN_NAMES ? ` and ${names.length - SHOWN_NAMES} more` : '';
  return names.length > 0 ? [`${warning}: ${names.slice(0, SHOWN_NAMES).join('; ')}${more}`] : [];
}
