// How a course system lays out what its students hand in.
import type { Student } from '../model/results.ts';
import type { Needs } from '../unpacking/needs.ts';
import type { Item } from './items.ts';

/** A submission as it arrived. */
export interface HandIn {
  readonly name: string;
  readonly students: readonly Student[];
  readonly late?: boolean;
  /** What it is made of, each with its name in the submission. A folder named '' is emptied into it. */
  readonly parts: readonly { readonly item: Item; readonly name: string }[];
  readonly notes?: readonly string[];
  /** Undoes the system's renaming in a folder that holds the parts, and says what it did. */
  readonly restoreNames?: (folder: string, needs: Needs) => string[];
}

export interface DownloadReading {
  readonly handIns: readonly HandIn[];
  /** The items that belong to no one. */
  readonly strays: readonly Item[];
  readonly warnings?: readonly string[];
  /** Where the download came from. Plain folders come from nowhere. */
  readonly system?: 'canvas' | 'moodle' | 'gradescope' | undefined;
}

/** Sorts the items at the top of a download. It finds no submission in another system's. */
export type System = (items: readonly Item[]) => DownloadReading | Promise<DownloadReading>;

export const NOT_A_FILE =
  'Left out an answer that was typed in or is a link: only files are graded.';

/** Gathers the items that `parse` understands by their owner, and leaves the rest as strays. */
export function byOwner<Parsed extends Student>(
  items: readonly Item[],
  parse: (item: Item) => Parsed | undefined,
): { owners: [Parsed, ...Parsed[]][]; strays: Item[] } {
  const owners = new Map<string, [Parsed, ...Parsed[]]>();
  const strays: Item[] = [];
  for (const item of items) {
    const parsed = parse(item);
    if (parsed) {
      const key = `${parsed.id} ${parsed.name}`;
      if (owners.has(key)) owners.get(key)!.push(parsed);
      else owners.set(key, [parsed]);
    } else {
      strays.push(item);
    }
  }
  return { owners: [...owners.values()], strays };
}
