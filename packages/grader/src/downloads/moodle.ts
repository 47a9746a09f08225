// Moodle: a folder FULL NAME_ID_assignsubmission_file for each student, or that before each file's name.
import type { Student } from '../model/results.ts';
import type { Item } from './items.ts';
import { byOwner, NOT_A_FILE, type HandIn, type DownloadReading } from './system.ts';

const NAME = /^(?:(.*?)_(\d+)|(Default group))_assignsubmission_([a-z]+)(?:_(.*))?$/s;
/** A download does not say whether its ids are those of groups, except by such names. */
const GROUP = /(?<!\p{L})(group|team|gruppe|groupe|grupo|gruppo|groep|équipe|equipo)(?!\p{L})/iu;

interface Upload extends Student {
  readonly item: Item;
  readonly isFile: boolean;
  /** It is empty for the student's folder. */
  readonly original: string;
}

export function moodle(items: readonly Item[]): DownloadReading {
  const { owners, strays } = byOwner(items, parse);
  // An assignment is for groups or for single students, never for both.
  const isGroup = owners.some(([{ name }]) => GROUP.test(name));
  return { handIns: owners.map((uploads) => handInOf(uploads, isGroup)), strays };
}

function parse(item: Item): Upload | undefined {
  const [, name, id = '', noGroup, plugin, original = ''] = NAME.exec(item.name) ?? [];
  if (plugin === undefined || (!original && !item.children)) return undefined;
  return { item, name: (noGroup ?? name!) || id, id, isFile: plugin === 'file', original };
}

function handInOf(uploads: readonly [Upload, ...Upload[]], isGroup: boolean): HandIn {
  const [{ name, id }] = uploads;
  const files = uploads.filter(({ isFile }) => isFile);
  const folder = `${name.replaceAll('_', ' ')}_${id}_assignsubmission_file`;
  const feedbackEntry = id ? `${folder}/feedback.html` : undefined;
  return {
    owner: { name, students: [{ name, id }], system: 'moodle', isGroup, feedbackEntry },
    parts: files.map(({ item, original }) => ({ item, name: original })),
    notes: files.length < uploads.length ? [NOT_A_FILE] : [],
  };
}
