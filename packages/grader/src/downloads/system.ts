// How a course system lays out what its students hand in.
import * as v from 'valibot';
import { groupBy } from '../model/groups.ts';
import type { Student } from '../model/results.ts';
import type { Uploads } from '../unpacking/unpack.ts';
import type { Item } from './items.ts';

/** Whose a submission is, as far as the download says. It is stored with a grade, and with a copy. */
export const OWNER = v.object({
  name: v.string(),
  students: v.pipe(v.array(v.object({ name: v.string(), id: v.string() })), v.nonEmpty()),
  late: v.optional(v.boolean()),
  /** Where the download came from. Plain folders come from nowhere. */
  system: v.optional(v.picklist(['canvas', 'moodle', 'gradescope'])),
  /** Set where the id is known to be a group's, which no gradebook takes. */
  isGroup: v.optional(v.boolean()),
  /** Why the names leave it open who is meant. */
  unsettled: v.optional(v.string()),
  /** The name under which the system takes feedback for it, in a zip. */
  feedbackEntry: v.optional(v.string()),
});
export type Owner = v.InferOutput<typeof OWNER>;

/** A submission as it arrived. */
export interface HandIn extends Uploads {
  readonly owner: Owner;
  /** What its grade, its copy and its page are filed under, if that is decided already. */
  readonly key?: string;
}

export interface DownloadReading {
  readonly handIns: readonly HandIn[];
  /** The items that belong to no one. */
  readonly strays: readonly Item[];
  readonly warnings?: readonly string[];
}

/**
 * Sorts the items at the top of a download. It finds no submission in another system's. `ids` are
 * those of the roster, if there is one.
 */
export type System = (
  items: readonly Item[],
  ids: ReadonlySet<string>,
) => DownloadReading | Promise<DownloadReading>;

export const NOT_A_FILE =
  'Left out an answer that was typed in or is a link: only files are graded.';

/** Gathers the items that `parse` understands by their owner, and leaves the rest as strays. */
export function byOwner<Parsed extends Student>(
  items: readonly Item[],
  parse: (item: Item) => Parsed | undefined,
): { owners: [Parsed, ...Parsed[]][]; strays: Item[] } {
  const parsed = items.map(parse);
  const owners = groupBy(
    parsed.filter((each) => each !== undefined),
    ({ id, name }) => `${id} ${name}`,
  );
  return { owners: [...owners.values()], strays: items.filter((_, n) => !parsed[n]) };
}
