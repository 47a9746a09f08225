// What the name of a file in a Canvas download says. A group's name may end in a number, and a
// student's own file may start with one, so `team_3_4714_90216_x.c` can be read in two ways.
import { quote } from '@tilegames/console/text';
import { countEach } from '../model/groups.ts';
import type { Student } from '../model/results.ts';

const UPLOAD = String.raw`(?:(?<fileId>\d+)_(?<original>.+)|(?:text|link)\.html)$`;
const AFTER_NAME = new RegExp(String.raw`^(?<late>_LATE)?_(?<id>\d+)_${UPLOAD}`, 's');
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?(?<name>anon_[A-Za-z0-9]+)_${UPLOAD}`, 's');
const QUIZ = /^(?<name>.*?)(?<id>\d+)_question_\d+_(?<fileId>\d+)_(?<original>.+)$/s;

export interface UploadName extends Student {
  readonly late: boolean;
  /** Later uploads have higher ones. It is empty for a typed answer or a link. */
  readonly fileId: string;
  /** A typed answer or a link has none. */
  readonly original: string | undefined;
  readonly isQuiz?: boolean;
  /** Set if it can be read in another way too. */
  readonly unsettled?: string;
}

/** Reads those that are names of Canvas. Where one is ambiguous, the others and the roster decide. */
export function readUploadNames(
  files: readonly string[],
  rosterIds: ReadonlySet<string>,
): Map<string, UploadName> {
  const all = files.map((file) => ({ file, readings: readingsOf(file) }));
  const sure = all.flatMap(({ readings }) => (readings.length === 1 ? readings : []));
  const sureOwners = new Set(sure.map(ownerOf));
  const fileIds = sure
    .flatMap(({ fileId }) => (fileId ? Number(fileId) : []))
    .sort((a, b) => a - b);
  const uses = countEach(all.flatMap(({ readings }) => readings.map(uploadOf)));
  const evidence: readonly ((reading: UploadName) => boolean)[] = [
    // No two files have one id.
    (each) => !each.fileId || uses.get(uploadOf(each)) === 1,
    (each) => sureOwners.has(ownerOf(each)),
    ({ id }) => rosterIds.has(id),
    // Canvas counts its files up, so the ids of one assignment's are of a size.
    ({ fileId }) =>
      !fileId ||
      fileIds.length === 0 ||
      (Number(fileId) >= fileIds[0]! / 2 && Number(fileId) <= fileIds.at(-1)! * 2),
  ];

  const names = new Map<string, UploadName>();
  for (const { file, readings } of all.filter((each) => each.readings.length > 0)) {
    const left = evidence.reduce(
      (some, fits) => (some.some(fits) ? some.filter(fits) : some),
      readings,
    );
    // The files are graded in any case, under the reading whose file has the highest id.
    const [chosen] = left.toSorted((a, b) => Number(b.fileId) - Number(a.fileId));
    const ids = left.map(({ id }) => id).join(' or ');
    const unsettled = `the id in ${quote(file)} may be ${ids}; --roster can settle that`;
    names.set(file, left.length > 1 ? { ...chosen!, unsettled } : chosen!);
  }
  return names;
}

const ownerOf = ({ name, id }: UploadName): string => `${id} ${name}`;
const uploadOf = (reading: UploadName): string => `${reading.fileId} ${ownerOf(reading)}`;

function readingsOf(file: string): UploadName[] {
  const anonymous = ANONYMOUS.exec(file)?.groups;
  if (anonymous) return [readingOf(anonymous)];

  const readings = [...file.matchAll(/(?<!_LATE)_/g)].flatMap(({ index }) => {
    const groups = AFTER_NAME.exec(file.slice(index))?.groups;
    return groups ? readingOf({ ...groups, name: file.slice(0, index) }) : [];
  });
  const quiz = QUIZ.exec(file)?.groups;
  if (quiz && readings[0]?.name.endsWith('_question'))
    return [{ ...readingOf(quiz), isQuiz: true }];
  // Canvas writes names in small letters, so LATE is its own word, and the id comes next.
  return readings[0]?.late ? readings.slice(0, 1) : readings;
}

function readingOf(groups: Partial<Record<string, string>>): UploadName {
  const { name = '', id = '', late, fileId = '', original } = groups;
  return { name: name || id, id, late: late !== undefined, fileId, original };
}
