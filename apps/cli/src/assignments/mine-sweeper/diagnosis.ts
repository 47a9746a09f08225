// A program that draws its mines in another way fails every game at once. If the way is one that
// we know, it is named, and the other rules are tried on seeds that suit it.
import type { Case, Compare, Diagnosis, Program } from '@tilegames/grader';
import { compareMines } from './judge.ts';
import { draw, readPlaced, wayOf, WAYS, type Way } from './placement.ts';
import { readReplies } from './replies.ts';
import { reseed } from './reseed.ts';

const SYSTEMS = { glibc: 'Linux', macos: 'macOS', windows: 'Windows' } as const;

/** On a few tiny boards, any explanation would fit by luck. These odds against it rule that out. */
const ENOUGH_ODDS = 100;
const ADVICE = 'If there is a fourth argument, call srand with it, once, before the first rand.';

/** A run that announced mines in the wrong places. */
interface Misplaced {
  readonly case: Case;
  readonly placed: readonly string[];
}

export async function diagnose({ attempts, match, attempt }: Program): Promise<Diagnosis> {
  const lastCauses = attempts.map((each) => compareMines(each, match).findings.at(-1)?.cause);
  const misplaced = attempts.flatMap(({ case: testCase, run }, index) => {
    if (lastCauses[index] !== 'placement') return [];
    const opening = readReplies(run.stdout.slice(0, 4096))[0]!.text;
    const placed = readPlaced(opening).slice(0, Number(testCase.args[2]));
    return placed.length > 0 ? [{ case: testCase, placed }] : [];
  });
  const way = fittingWay(misplaced);
  const notes = way
    ? wayNotes(way, misplaced[0]!.case)
    : seedNotes(misplaced, performance.timeOrigin);
  const compare: Compare = (each, how) => {
    const comparison = compareMines(each, how);
    const findings = comparison.findings.map((finding) =>
      finding.cause === 'placement' ? { ...finding, notes } : finding,
    );
    return { ...comparison, findings };
  };
  if (!way) return { compare, followUps: [] };

  // No flag asks for the column first. The grader has to see that again, in a case that shows it.
  const flags = way.columnFirst ? ['--case', misplaced[0]!.case.name] : ['--rand', way.rand];
  const again = attempts
    .filter((each, index) => !each.case.playthrough && lastCauses[index]?.startsWith('placement'))
    .flatMap((each) => reseed({ ...each.case, flags }, way) ?? []);
  return { compare, followUps: await attempt(again) };
}

function wayNotes({ rand, columnFirst }: Way, testCase: Case): string[] {
  const advice = `These are the mines that rand gives on ${SYSTEMS[rand]}. To grade against that, add --rand ${rand}.`;
  return [
    ...(columnFirst ? ['The program draws the column before the row. Draw the row first.'] : []),
    ...(rand === wayOf(testCase).rand ? [] : [advice]),
  ];
}

/** The way that gives the mines of every run, from its own seed or else from one of `seeds`. */
function fittingWay(runs: readonly Misplaced[], seeds?: readonly number[]): Way | undefined {
  if (!isTelling(runs, seeds?.length)) return undefined;
  return WAYS.find((way) =>
    runs.every(({ case: { args }, placed }) =>
      (seeds?.map((seed) => [...args.slice(0, 3), String(seed)]) ?? [args]).some((tried) => {
        const { mines, retries } = draw(tried, way);
        return mines.slice(0, retries[0]).every((mine, index) => mine === placed[index]);
      }),
    ),
  );
}

/** What the program does in place of using its seed, if its runs since `startedMs` show that. */
function seedNotes(runs: readonly Misplaced[], startedMs: number): string[] {
  const first = Math.floor(startedMs / 1000) - 1;
  const clock = Array.from({ length: Date.now() / 1000 - first + 1 }, (_, n) => first + n);
  let sign: string | undefined;
  if (fittingWay(runs, [1])) {
    sign = 'its mines are always those of seed 1, which is what rand gives without srand';
  } else if (fittingWay(runs, clock)) {
    sign = 'its mines are those of the present time, as after srand(time(0))';
  } else if (groupByArgs(runs, 4).some((group) => !agree(group))) {
    sign = 'the same arguments give different mines from one run to the next';
  } else if (repeatsItself(runs)) {
    sign = 'different seeds give the same mines';
  }
  return sign ? [`The program seems to ignore the seed: ${sign}.`, ADVICE] : [];
}

function isTelling(runs: readonly Misplaced[], guesses = 1): boolean {
  const odds = ({ case: { args }, placed }: Misplaced): number =>
    Math.max(1, (Number(args[0]) * Number(args[1])) ** placed.length / guesses);
  return runs.reduce((product, run) => product * odds(run), 1) >= ENOUGH_ODDS;
}

function repeatsItself(runs: readonly Misplaced[]): boolean {
  const boards = groupByArgs(runs, 3);
  const otherSeeds = boards.flatMap((board) => groupByArgs(board, 4).slice(1));
  return boards.every(agree) && isTelling(otherSeeds.map(([run]) => run!));
}

const agree = (runs: readonly Misplaced[]): boolean =>
  new Set(runs.map(({ placed }) => String(placed))).size === 1;

function groupByArgs(runs: readonly Misplaced[], count: number): Misplaced[][] {
  const groups = new Map<string, Misplaced[]>();
  for (const run of runs) {
    const key = run.case.args.slice(0, count).join(' ');
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(run);
  }
  return [...groups.values()];
}
