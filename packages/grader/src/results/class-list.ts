// Who is in a class: a name of its own for each submission, and whose rows of a gradebook it fills.
import { printable, quote, suggest } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import type { Owner } from '../downloads/system.ts';
import { countEach } from '../model/groups.ts';
import type { Student } from '../model/results.ts';
import { byName } from '../suites/find.ts';
import { kindFor, type Gradebook } from './gradebook.ts';
import { matcherFor } from './roster.ts';

/** A submission's place in the class. */
export interface Listing {
  readonly key: string;
  readonly owner: Owner;
  /** No other submission has it. */
  readonly name: string;
  /** With a roster, these are its students. */
  readonly students: readonly Student[];
  /** Those of them who get a row in the gradebook. */
  readonly credited: readonly Student[];
  /** Why that is not all of them. */
  readonly uncredited?: string | undefined;
}

/** In the order of their names. */
export function listClass(owners: ReadonlyMap<string, Owner>, roster?: Gradebook): Listing[] {
  const needsIds = kindFor([...owners.values()]) !== 'general';
  const match = roster ? matcherFor(roster) : (owner: Owner) => withoutRoster(owner, needsIds);
  const listings = [...owners].map(([key, owner]): Listing => {
    const found = owner.unsettled ?? match(owner);
    const { name, students } = owner;
    if (typeof found === 'string') {
      return { key, owner, name, students, credited: [], uncredited: found };
    }
    const isPerson = found.length === 1 && !found[0]!.group;
    const people = found.map((each) => ({ name: each.name || name, id: each.id }));
    return {
      key,
      owner,
      name: isPerson ? people[0]!.name : name,
      students: people,
      credited: people,
    };
  });
  return withDistinctNames(withoutDoubleCredit(listings));
}

function withoutRoster(
  { isGroup, students }: Owner,
  needsIds: boolean,
): readonly (Student & { group?: string })[] | string {
  if (isGroup) {
    return "Moodle names a group and not its members; give the assignment's grading worksheet as --roster";
  }
  return needsIds && !students[0]!.id ? 'the download has no id for it' : students;
}

function withoutDoubleCredit(listings: readonly Listing[]): Listing[] {
  const uses = countEach(listings.flatMap(({ credited }) => credited.map(({ id }) => id)));
  return listings.map((each) => {
    const double = each.credited.find(({ id }) => id && uses.get(id)! > 1);
    if (!double) return each;
    const credited = each.credited.filter(({ id }) => !id || uses.get(id) === 1);
    return { ...each, credited, uncredited: `the id ${double.id} is on more than one submission` };
  });
}

/** Names that a reader cannot tell apart are the same name. */
const looks = (name: string): string => printable(name).normalize().replace(/\s+/g, ' ').trim();

/** Submissions that share a name get their id after it, or a number if that is not enough. */
function withDistinctNames(listings: readonly Listing[]): Listing[] {
  const uses = countEach(listings.map(({ name }) => looks(name)));
  const taken = new Set([...uses.keys()].filter((name) => uses.get(name) === 1));

  const idOf = ({ students }: Listing): string => students[0]!.id;
  const sorted = listings.toSorted(
    (a, b) => byName(a.name, b.name) || byName(idOf(a), idOf(b)) || byName(a.key, b.key),
  );
  return sorted.map((each) => {
    const id = idOf(each);
    const shared = looks(each.name);
    if (uses.get(shared) === 1) return each;
    let name = id ? `${shared} (${id})` : shared;
    for (let number = 2; taken.has(looks(name)); number++) name = `${shared} (${number})`;
    taken.add(looks(name));
    if (id) return { ...each, name };
    // Without an id, the name is all that the gradebook has to go by.
    const students = [{ name, id }];
    return { ...each, name, students, credited: each.uncredited ? [] : students };
  });
}

/** A name is that of a submission in the reports, or else any student's name or id, in any case. */
export function choose(everyone: readonly Listing[], names: readonly string[]): Listing[] {
  const aliases = ({ name, key, students, owner }: Listing): string[] =>
    [name, key, ...[...students, ...owner.students].flatMap((each) => [each.name, each.id])]
      .filter(Boolean)
      .map(looks);
  const chosen = names.flatMap((typed) => {
    // A shell completes a folder's name with a slash.
    const name = looks(typed).replace(/[\\/]$/, '');
    const exact = everyone.filter((each) => looks(each.name) === name);
    const isAlias = (alias: string): boolean => alias.toLowerCase() === name.toLowerCase();
    const found = exact.length > 0 ? exact : everyone.filter((each) => aliases(each).some(isAlias));
    if (found.length > 0) return found;

    const known = new Map(everyone.flatMap(aliases).map((alias) => [alias.toLowerCase(), alias]));
    const lower = [...known.keys()];
    // Course systems put the surname first.
    const words = name.toLowerCase().split(/[\s,]+/);
    const near =
      lower.find((each) => words.every((word) => each.includes(word))) ?? suggest(name, lower);
    const advice = near ? `. Did you mean ${known.get(near)!}?` : '';
    throw new Stop(2, `there is no student ${quote(typed)} in the class${advice}`);
  });
  return everyone.filter((each) => chosen.includes(each));
}
