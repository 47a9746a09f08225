// Putting a class's marks into a gradebook's file: a new one, the roster, or the one that is there.
import { Stop } from '@tilegames/console/trouble';
import { checkingFile, hasContent } from '../host/output-file.ts';
import { markOf } from '../model/results.ts';
import { reportIn } from '../reports/formats.ts';
import type { Listing } from './class-list.ts';
import type { Conditions } from './conditions.ts';
import { Gradebook, hasOurColumns, type GradebookKind } from './gradebook.ts';
import { naming, type GradedClass } from './graded-class.ts';
import { cannotUpdate } from './outputs.ts';
import type { WrittenFiles } from './written-files.ts';

export interface GradebookPlan {
  readonly kind: GradebookKind;
  /** The heading of the assignment's column, where the kind has one. */
  readonly heading: string;
  readonly maximum: number;
  readonly roster: Gradebook | undefined;
  readonly conditions: Conditions;
  /** Whether the file that is there is to be brought up to date, and not replaced. */
  readonly isUpdate: boolean;
}

const subjectOf = ({ title, cases }: Conditions): string => `${title}\n${cases}`;

export function checkGradebook(file: string, plan: GradebookPlan, written: WrittenFiles): void {
  checkingFile(file, () => {
    if (!hasContent(file)) return;
    if (written.subjectOf(file) === undefined && !hasOurColumns(file) && !reportIn(file)) {
      const advice = "name another, and give a course system's export as --roster";
      throw new Error(`it is there already, and is no gradebook of ours; ${advice}`);
    }
    if (plan.isUpdate) readForUpdate(file, plan, written);
  });
}

function readForUpdate(file: string, plan: GradebookPlan, written: WrittenFiles): Gradebook {
  const old = Gradebook.read(file, plan.heading);
  const isOfThis = written.subjectOf(file)?.startsWith(`${plan.conditions.title}\n`) ?? true;
  if (isOfThis && old.kind === plan.kind && (old.maximum ?? plan.maximum) === plan.maximum)
    return old;
  const reason = isOfThis ? 'has other columns or points' : "is another assignment's";
  throw cannotUpdate(file, reason);
}

/** An update leaves the rows of all but `chosen` as they are, if a person has changed any. */
export function writeGradebook(
  file: string,
  plan: GradebookPlan,
  { graded, chosen }: { graded: GradedClass; chosen: readonly Listing[] },
  written: WrittenFiles,
): void {
  const { kind, heading, maximum, roster } = plan;
  const subject = subjectOf(plan.conditions);
  const old = plan.isUpdate && hasContent(file) ? readForUpdate(file, plan, written) : undefined;
  const isEdited = old !== undefined && !written.isAsWritten(file, subject);
  const book = old ?? roster ?? Gradebook.start(kind, heading, maximum);

  // A spreadsheet may have dropped the zeros of an id, or garbled a name. But a download's
  // names must not replace those that came from a roster.
  const restoresNames = old && (roster !== undefined || hasOurColumns(file));
  for (const student of restoresNames ? graded.everyone.flatMap(({ credited }) => credited) : []) {
    const person = book.find(student);
    if (person) book.setStudent(person, student);
  }
  const now = new Date();
  for (const listing of isEdited ? chosen : graded.graded) {
    const mark = markOf(graded.submissionOf(listing));
    for (const student of listing.credited) {
      const person = ((old ?? roster) && book.find(student)) ?? book.add(student);
      if (mark !== undefined || book !== roster) book.setMark(person, mark, now);
    }
  }

  const losesRows = !old && written.isAsWritten(file, subject) && hasOthers(file, book);
  written.replace(file, book.format(), subject, losesRows);
  if (isEdited) written.markAsChanged(file);
}

/** Whether the file has a mark for someone who is not in the new gradebook, as another section's has. */
function hasOthers(file: string, book: Gradebook): boolean {
  try {
    const old = Gradebook.read(file, book.heading);
    return old.people.some((person) => old.hasMark(person) && !book.find(person));
  } catch (error) {
    if (error instanceof Stop) return true;
    throw error;
  }
}

/** Who gets no row and why, and who has a row and handed in nothing. */
export function warningsOnRows(everyone: readonly Listing[], plan: GradebookPlan): string[] {
  const { kind, roster } = plan;
  const reasons = new Set(everyone.flatMap(({ uncredited }) => uncredited ?? []));
  const credited = new Set(
    everyone.flatMap((each) => each.credited.map((one) => roster?.find(one))),
  );
  const absent = roster?.people.filter((person) => !credited.has(person)) ?? [];
  const isAnonymous = kind === 'general' && everyone.some(({ owner }) => owner.system === 'canvas');
  return [
    ...[...reasons].flatMap((reason) =>
      naming(
        `no mark in the gradebook, as ${reason}`,
        everyone.filter(({ uncredited }) => uncredited === reason).map(({ name }) => name),
      ),
    ),
    ...naming(
      'on the roster, with no submission found',
      absent.map(({ name, id }) => name || id),
    ),
    ...(isAnonymous
      ? ['an anonymous download has no ids, so Canvas cannot import the gradebook']
      : []),
  ];
}
