// What the class's page shows of a submission's files.
import { decodeText } from '@tilegames/console/files';
import { startOf } from '../host/files.ts';
import type { SubmittedFile } from '../model/results.ts';
import type { FolderContent } from './digest.ts';

const MAX_FILES = 100;
/** Of all of one submission's texts together. */
const MAX_TEXT_BYTES = 100_000;
const SOURCE = /(\.(c|h|cc|cpp|hpp|py|java|js|ts|rs|go|sh)|makefile)$/i;
const HIDDEN = /(^|\/)(\.|node_modules\/|__pycache__\/)/;

/** Source comes first, and so is the last to be left out. */
export function submittedFiles({ entries }: FolderContent): SubmittedFile[] {
  let room = MAX_TEXT_BYTES;
  return entries
    .filter(({ name, stats }) => stats.isFile() && !HIDDEN.test(name))
    .sort((a, b) => Number(SOURCE.test(b.name)) - Number(SOURCE.test(a.name)))
    .slice(0, MAX_FILES)
    .map(({ name, path, digest, stats: { size } }) => {
      const text = size <= room ? textOf(path, size) : undefined;
      if (text !== undefined) room -= size;
      return { path: name, size, digest, text };
    });
}

function textOf(path: string, size: number): string | undefined {
  const bytes = startOf(path, size);
  const text = bytes && decodeText(bytes);
  return text?.includes('\0') ? undefined : text;
}
