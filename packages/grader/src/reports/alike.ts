// What the submissions of a class have in common: a way of failing, or the very same files.
import type { Failure, Submission } from '../model/results.ts';

const NEARLY_ALL = 0.75;
const FEWEST_FOR_ALERT = 3;
/** A file that more than this many have, and more than half of the class, was given out. */
const FEWEST_GIVEN_OUT = 4;

export interface Member {
  /** Its number in the report. */
  readonly place: number;
  readonly name: string;
}

export interface FailureGroup {
  readonly rule: string | undefined;
  /** As it is told for the first of them. */
  readonly summary: string;
  /** Each with the number of its failure. One whose program did not run has none. */
  readonly members: (Member & { readonly failure?: number })[];
}

export interface FileGroup {
  readonly members: readonly Member[];
  readonly paths: string[];
  readonly digests: string[];
  bytes: number;
}

const causeOf = ({ rule, finding }: Failure): string => JSON.stringify([rule, finding.cause]);

function* placed(submissions: Iterable<Submission>): Iterable<[Submission, Member]> {
  let place = 0;
  for (const each of submissions) yield [each, { place: place++, name: each.name }];
}

function entryOf<Value>(map: Map<string, Value>, key: string, empty: Value): Value {
  if (!map.has(key)) map.set(key, empty);
  return map.get(key)!;
}

/** Those that have two members or more, the largest first. */
export function failureGroups(submissions: Iterable<Submission>): FailureGroup[] {
  const groups = new Map<string, FailureGroup>();
  for (const [{ obstacle, failures }, member] of placed(submissions)) {
    if (obstacle) {
      const { summary } = obstacle;
      entryOf(groups, summary, { rule: undefined, summary, members: [] }).members.push(member);
    }
    for (const [number, failure] of failures.entries()) {
      const empty = { rule: failure.rule, summary: failure.finding.summary, members: [] };
      const { members } = entryOf(groups, causeOf(failure), empty);
      if (members.at(-1)?.place !== member.place) members.push({ ...member, failure: number });
    }
  }
  return [...groups.values()]
    .filter(({ members }) => members.length > 1)
    .sort((a, b) => b.members.length - a.members.length);
}

/** When nearly everyone fails in one way, the fault is more likely the suite's or the command's. */
export function alertFor(submissions: Iterable<Submission>): string | undefined {
  const ways = new Map<string, { count: number; text: string; ran: boolean }>();
  let [handedIn, ran] = [0, 0];
  for (const { obstacle, cases } of submissions) {
    if (obstacle?.kind === 'empty') continue;
    handedIn++;
    if (obstacle) {
      const text = `${obstacle.summary} Check the build and the command`;
      entryOf(ways, text, { count: 0, text, ran: false }).count++;
    } else {
      ran++;
    }
    for (const { name, failure } of cases) {
      if (!failure) continue;
      const text = `In the case ${name}: ${hintFor(failure)} Check that case`;
      entryOf(ways, name + causeOf(failure), { count: 0, text, ran: true }).count++;
    }
  }
  const [most] = [...ways.values()].sort((a, b) => b.count - a.count);
  if (!most) return undefined;
  const least = Math.max(FEWEST_FOR_ALERT, handedIn / 2, NEARLY_ALL * (most.ran ? ran : handedIn));
  if (most.count < least) return undefined;
  return `Nearly everyone, ${most.count} of ${handedIn}, fails in one way. ${most.text} before you hand anything back.`;
}

function hintFor({ finding: { expected, actual, summary } }: Failure): string {
  return actual === `${expected}\n`
    ? 'The expected output has no newline at its end, and theirs has.'
    : summary;
}

/** Those who have files in common, with the most bytes first. */
export function identicalFiles(submissions: Iterable<Submission>): FileGroup[] {
  const holders = new Map<string, { path: string; size: number; members: Member[] }>();
  let count = 0;
  for (const [{ files = [] }, member] of placed(submissions)) {
    count++;
    for (const { path, size, digest } of files.filter((file) => file.size > 0 && file.digest)) {
      const { members } = entryOf(holders, digest, { path, size, members: [] });
      if (members.at(-1) !== member) members.push(member);
    }
  }
  const groups = new Map<string, FileGroup>();
  for (const [digest, { path, size, members }] of holders) {
    if (members.length < 2 || members.length > Math.max(FEWEST_GIVEN_OUT, count / 2)) continue;
    const who = members.map(({ place }) => place).join();
    const group = entryOf(groups, who, { members, paths: [], digests: [], bytes: 0 });
    group.paths.push(path);
    group.digests.push(digest);
    group.bytes += size;
  }
  return [...groups.values()].sort((a, b) => b.bytes - a.bytes);
}
