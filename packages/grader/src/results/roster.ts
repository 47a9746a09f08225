// Which students of a course system's own list a submission belongs to.
import { Stop } from '@tilegames/console/trouble';
import type { Owner } from '../downloads/system.ts';
import type { Student } from '../model/results.ts';
import type { Gradebook, Person } from './gradebook.ts';
import { plain, plainId } from './table.ts';

const ABSENT = 'the roster has no such student, or more than one';
const NAMES = { canvas: 'Canvas', moodle: 'Moodle' };

const asAnyId = (id: string): string => plainId(id).toLowerCase();

/** Gives a function that finds a submission's students, or says why it cannot. */
export function matcherFor(roster: Gradebook): (owner: Owner) => readonly Person[] | string {
  const byGroup = indexBy(roster.people, ({ group }) => [plain(group)]);
  // The roster's own id means nothing to another system, but a folder may be named for it.
  const byOtherId = indexBy(roster.people, ({ otherIds }) => otherIds.map(asAnyId));
  const byFolder = indexBy(roster.people, ({ name, id, otherIds }) => [
    plain(name),
    ...[id, ...otherIds].map((each) => plain(plainId(each))),
  ]);
  const only = (people: readonly Person[] = []): Person | undefined =>
    people.length === 1 ? people[0] : undefined;

  const inMoodle = (student: Student): readonly Person[] | string => {
    const members = byGroup.get(plain(student.name));
    if (!student.id) {
      return only(members) ? members! : 'all who are in no group share this one submission';
    }
    if (new Set(members?.map(({ group }) => group)).size > 1) {
      return 'the roster has several groups with such a name';
    }
    // A group's id may also be some participant's, so the name has to agree.
    const person = roster.find(student);
    const isNamed = !person?.name || plain(person.name) === plain(student.name);
    return members ?? (person && isNamed ? [person] : 'the roster has no such student or group');
  };

  return ({ system, students }) => {
    if ((system === 'canvas' || system === 'moodle') && system !== roster.kind) {
      throw new Stop(2, `the download is from ${NAMES[system]}, and the roster is not`);
    }
    if (system === 'moodle') return inMoodle(students[0]!);
    const found = students.map((student) => {
      if (system === 'canvas') return roster.find(student);
      if (!student.id) return only(byFolder.get(plain(plainId(student.name))));
      return roster.kind === 'general'
        ? roster.find(student)
        : only(byOtherId.get(asAnyId(student.id)));
    });
    return found.every((person) => person !== undefined) ? found : ABSENT;
  };
}

function indexBy(
  people: readonly Person[],
  wordsOf: (person: Person) => string[],
): Map<string, Person[]> {
  const index = new Map<string, Person[]>();
  for (const person of people) {
    for (const word of new Set(wordsOf(person).filter(Boolean))) {
      index.set(word, [...(index.get(word) ?? []), person]);
    }
  }
  return index;
}
