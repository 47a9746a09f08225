// What is handed back: a page for each submission, and one zip that a course system passes round.
import { join } from 'node:path';
import { Zip, ZipDeflate } from 'fflate';
import { checkFolder, checkingFile, hasContent } from '../host/output-file.ts';
import type { Report } from '../model/results.ts';
import { NOT_OURS } from '../reports/destinations.ts';
import { reportIn } from '../reports/formats.ts';
import { formatStudentPage } from '../reports/pages/student-page.ts';
import { formatStudentText } from '../reports/text.ts';
import type { Listing } from './class-list.ts';

export const pageOf = (folder: string, { key }: Listing): string => join(folder, `${key}.html`);

export function checkPages(folder: string, listings: readonly Listing[]): void {
  checkFolder(folder);
  for (const page of listings.map((each) => pageOf(folder, each)).filter(hasContent)) {
    checkingFile(page, () => {
      if (!reportIn(page)) throw new Error(NOT_OURS);
    });
  }
}

/** There is none if the course system would not know whom to give it to. */
export function zipEntryOf({ key, owner }: Listing): string | undefined {
  if (owner.system !== 'canvas' && owner.system !== 'moodle') return `${key}.html`;
  return owner.unsettled ? undefined : owner.feedbackEntry;
}

/** Only one student's feedback is in memory at a time. */
export function* feedbackZip(
  listings: readonly Listing[],
  viewOf: (listing: Listing) => Report,
): Iterable<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for (const listing of listings) {
    const name = zipEntryOf(listing);
    if (name === undefined) continue;
    const view = viewOf(listing);
    const text = name.endsWith('.txt')
      ? formatStudentText(view)
      : [...formatStudentPage(view)].join('');
    const entry = new ZipDeflate(name);
    zip.add(entry);
    entry.push(Buffer.from(text), true);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
