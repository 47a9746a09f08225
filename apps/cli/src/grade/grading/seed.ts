// A program that ignores its seed fails nearly every game, and no other seed can suit it. All that
// can be done is to say so.
import { draw, HABITS, type Habit } from '../assignments/mines/placement.ts';
import type { Verdict } from '../judging/verdict.ts';

/** On a few tiny boards, any explanation would fit by luck. These odds against it rule that out. */
const ENOUGH_ODDS = 100;
const ADVICE = 'If there is a fourth argument, call srand with it, once, before the first rand.';

/** The runs that announced mines in the wrong places. */
export function misplaced(verdicts: readonly Verdict[]): Verdict[] {
  return verdicts.filter(
    ({ findings, placed }) => placed?.length && findings.some(({ cause }) => cause === 'placement'),
  );
}

/** The habit that gives the mines of every run, from its own seed or else from one of `seeds`. */
export function fittingHabit(
  runs: readonly Verdict[],
  seeds?: readonly number[],
): Habit | undefined {
  if (!isTelling(runs, seeds?.length)) return undefined;
  return HABITS.find((habit) =>
    runs.every(({ case: { args }, placed }) =>
      (seeds?.map((seed) => [...args.slice(0, 3), String(seed)]) ?? [args]).some((tried) => {
        const { mines, retries } = draw(tried, habit);
        return mines.slice(0, retries[0]).every((mine, index) => mine === placed![index]);
      }),
    ),
  );
}

/** What the program does in place of using its seed, if its runs since `startedMs` show that. */
export function seedNotes(verdicts: readonly Verdict[], startedMs: number): string[] {
  const runs = misplaced(verdicts);
  const first = Math.floor(startedMs / 1000) - 1;
  const clock = Array.from({ length: Date.now() / 1000 - first + 1 }, (_, n) => first + n);
  let sign: string | undefined;
  if (fittingHabit(runs, [1])) {
    sign = 'its mines are always those of seed 1, which is what rand gives without srand';
  } else if (fittingHabit(runs, clock)) {
    sign = 'its mines are those of the present time, as after srand(time(0))';
  } else if (groupByArgs(runs, 4).some((group) => !agree(group))) {
    sign = 'the same arguments give different mines from one run to the next';
  } else if (repeatsItself(runs)) {
    sign = 'different seeds give the same mines';
  }
  return sign ? [`The program seems to ignore the seed: ${sign}.`, ADVICE] : [];
}

function isTelling(runs: readonly Verdict[], guesses = 1): boolean {
  const odds = ({ case: { args }, placed }: Verdict): number =>
    Math.max(1, (Number(args[0]) * Number(args[1])) ** placed!.length / guesses);
  return runs.reduce((product, run) => product * odds(run), 1) >= ENOUGH_ODDS;
}

function repeatsItself(runs: readonly Verdict[]): boolean {
  const boards = groupByArgs(runs, 3);
  const otherSeeds = boards.flatMap((board) => groupByArgs(board, 4).slice(1));
  return boards.every(agree) && isTelling(otherSeeds.map(([run]) => run!));
}

const agree = (runs: readonly Verdict[]): boolean =>
  new Set(runs.map(({ placed }) => String(placed))).size === 1;

function groupByArgs(runs: readonly Verdict[], count: number): Verdict[][] {
  const groups = new Map<string, Verdict[]>();
  for (const run of runs) {
    const key = run.case.args.slice(0, count).join(' ');
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(run);
  }
  return [...groups.values()];
}
