// Each submission's way from the download to the store. Only those being graded are unpacked.
import { startProgress } from '@tilegames/console/display';
import { plural } from '@tilegames/console/text';
import type { HandIn } from '../downloads/system.ts';
import { remove } from '../host/files.ts';
import type { Grader } from '../model/course.ts';
import type { Grade } from '../model/results.ts';
import type { Needs } from '../unpacking/needs.ts';
import { prepareUploads, type Prepared } from '../unpacking/unpack.ts';
import type { Listing } from './class-list.ts';
import type { Conditions } from './conditions.ts';
import { digestOf, readFolder, type FolderContent } from './digest.ts';
import type { GradeStore } from './grade-store.ts';
import { naming } from './graded-class.ts';
import { submittedFiles } from './submitted-files.ts';
import type { CopyState, WorkCopies } from './work-copies.ts';

export interface Grading {
  readonly grader: Grader;
  readonly needs: Needs;
  readonly caseCount: number;
  readonly conditions: Conditions;
  readonly store: GradeStore;
  /** Whether a grade in the store is used again, if nothing has changed. */
  readonly reuses: boolean;
  readonly copies: WorkCopies | undefined;
}

const MENDED = 'The files were changed by hand before they were graded.';
const OUTDATED =
  'Earlier files were changed by hand. Those that were handed in since were graded in their place.';

/** Gives what became of each one's copy, by its key. */
export async function gradeHandIns(
  handIns: ReadonlyMap<string, HandIn>,
  grading: Grading,
): Promise<Map<string, CopyState>> {
  const { grader, caseCount, conditions, store } = grading;
  const label = `Grading ${plural(handIns.size, 'submission')}`;
  const progress = startProgress(label, handIns.size * caseCount);
  const states = new Map<string, CopyState>();
  let done = 0;

  const gradeOne = async (key: string, handIn: HandIn, spare: string): Promise<void> => {
    const { prepared, content, state } = await prepare(key, handIn, spare, grading);
    const { path, obstacle, notes, doubts } = prepared;
    let left = caseCount;
    const advance = (steps: number): void => {
      left -= steps;
      progress.update((done += steps));
    };
    const digest = digestOf([content.digest, obstacle]);
    const kept = grading.reuses ? store.get(key) : undefined;
    const isCurrent =
      kept?.content === digest && digestOf(kept.conditions) === digestOf(conditions);
    const gradeAnew = (): Promise<Grade> =>
      obstacle ? grader.ungraded(obstacle) : grader.gradeFolder(path, () => advance(1));
    store.put(key, {
      owner: handIn.owner,
      conditions,
      content: digest,
      files: submittedFiles(content),
      preparation: { notes, doubts },
      grade: isCurrent ? kept.grade : await gradeAnew(),
    });
    states.set(key, state);
    advance(left);
  };
  try {
    await grader.forEach([...handIns], async ([key, handIn]) => {
      const spare = grader.makeFolder();
      await gradeOne(key, handIn, spare).finally(() => remove(spare));
    });
  } finally {
    progress.stop();
  }
  return states;
}

interface Ready {
  readonly prepared: Prepared;
  readonly content: FolderContent;
  readonly state: CopyState;
}

/** A mended copy stands in for what was handed in, so that the next run does not undo the mending. */
async function prepare(
  key: string,
  handIn: HandIn,
  spare: string,
  { needs, copies }: Grading,
): Promise<Ready> {
  let prepared = await prepareUploads(handIn, spare, needs);
  const content = readFolder(prepared.path);
  if (!copies) return { prepared, content, state: 'copied' };

  const state = copies.update(key, handIn.owner, prepared, content.digest);
  if (state === 'outdated') prepared = { ...prepared, doubts: [...prepared.doubts, OUTDATED] };
  if (state !== 'mended') return { prepared, content, state };

  const parts = [{ item: { path: copies.folderOf(key), entries: () => [] }, name: '' }];
  prepared = await prepareUploads({ parts, notes: [...prepared.notes, MENDED] }, spare, needs);
  return { prepared, content: readFolder(prepared.path), state };
}

export function warningsOnCopies(
  listings: readonly Listing[],
  states: ReadonlyMap<string, CopyState>,
  { work, marks }: Readonly<Record<'work' | 'marks', string>>,
): string[] {
  const whose = (...wanted: CopyState[]): string[] =>
    listings.filter(({ key }) => wanted.includes(states.get(key)!)).map(({ name }) => name);
  return [
    ...naming(`graded as mended in ${work}; remove a folder there to undo that`, whose('mended')),
    ...naming(
      `the mended copy in ${work} is of earlier files; remove it to get a new one`,
      whose('outdated'),
    ),
    ...naming(
      `the files are not those of the last run; check their rows in ${marks}`,
      whose('replaced', 'outdated'),
    ),
  ];
}
