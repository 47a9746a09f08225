// The `work` folder of earlier results, read as a download. It has a folder for each submission,
// and beside those a record of whose each is.
import { basename } from 'node:path';
import * as v from 'valibot';
import { OWN_FOLDER, readStored } from '../host/stored.ts';
import { isClutter } from '../suites/listing.ts';
import type { Item } from './items.ts';
import { OWNER, type DownloadReading, type HandIn } from './system.ts';

export const WORK_RECORD = v.object({
  version: v.literal(1),
  owner: OWNER,
  /** What was done to the files before they were copied. */
  notes: v.array(v.string()),
  /** Digests of the files that were handed in, and of the copy before anyone could change it. */
  handedIn: v.string(),
  copied: v.string(),
});
export type WorkRecord = v.InferOutput<typeof WORK_RECORD>;

const RECORD_EXTENSION = '.work.json';
export const recordNameOf = (key: string): string => key + RECORD_EXTENSION;

/** Gives nothing for any other folder. */
export function workFolder(items: readonly Item[]): DownloadReading | undefined {
  const records = new Map<string, WorkRecord>();
  for (const { path = '' } of items.find(({ name }) => name === OWN_FOLDER)?.children?.() ?? []) {
    const record = path.endsWith(RECORD_EXTENSION) && readStored(path, WORK_RECORD);
    if (record) records.set(basename(path, RECORD_EXTENSION), record);
  }
  if (records.size === 0) return undefined;

  const meant = items.filter(({ name }) => !isClutter(name));
  const folders = meant.filter(({ children }) => children);
  const handIns = folders.map((item): HandIn => {
    const { name } = item;
    const { owner = { name, students: [{ name, id: '' }] }, notes = [] } = records.get(name) ?? {};
    return { key: name, owner, notes, parts: item.children!().length ? [{ item, name: '' }] : [] };
  });
  return { handIns, strays: meant.filter(({ children }) => !children) };
}
