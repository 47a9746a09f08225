// Moodle: a folder FULL NAME_ID_assignsubmission_file for each student, or that before each file's name.
import type { Student } from '../model/results.ts';
import type { Item } from './items.ts';
import { byOwner, NOT_A_FILE, type HandIn, type DownloadReading } from './system.ts';

const NAME = /^(.*?)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?$/s;

interface Upload extends Student {
  readonly item: Item;
  readonly isFile: boolean;
  /** It is empty for the student's folder. */
  readonly original: string;
}

export function moodle(items: readonly Item[]): DownloadReading {
  const { owners, strays } = byOwner(items, parse);
  return { handIns: owners.map(handInOf), strays, system: 'moodle' };
}

function parse(item: Item): Upload | undefined {
  const [, name = '', id, plugin, original = ''] = NAME.exec(item.name) ?? [];
  if (id === undefined || (!original && !item.children)) return undefined;
  return { item, name: name || id, id, isFile: plugin === 'file', original };
}

function handInOf(uploads: readonly [Upload, ...Upload[]]): HandIn {
  const [{ name, id }] = uploads;
  const files = uploads.filter(({ isFile }) => isFile);
  return {
    name,
    students: [{ name, id }],
    parts: files.map(({ item, original }) => ({ item, name: original })),
    notes: files.length < uploads.length ? [NOT_A_FILE] : [],
  };
}
