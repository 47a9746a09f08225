// A failure that only a random case shows is hard to read, so the case is made as short as it can be.
import { inputOf } from '@tilegames/transcript';
import type { Case, Playthrough } from '../model/assignment.ts';
import { linesOf } from '../model/lines.ts';
import { rulesOf } from '../model/points.ts';
import { bestOf, byCause } from './score.ts';
import type { Verdict } from './verdict.ts';

/** The shorter cases that are asked for, and of those, the ones that a program is run on. */
const MAX_TRIES = 300;
const MAX_RUNS = 100;
const MAX_TIMEOUTS = 4;
const MAX_SHRUNK = 5;
/** A stored case with no more lines of input than this is as good an example as a shrunk one. */
const SHORT = 6;

type Moves = Playthrough['moves'];

/** For each cause that no short case shows, the random case that shows it best. */
export function worthShrinking(verdicts: readonly Verdict[]): [cause: string, Verdict][] {
  const chosen = [...byCause(verdicts)].flatMap(([cause, found]): [string, Verdict][] => {
    const random = found.filter(([, each]) => canShrink(each.case));
    if (random.length === 0) return [];
    const [, { case: best }] = bestOf(found);
    const isShort = !best.playthrough && !best.hidden && linesOf(inputOf(best)).length <= SHORT;
    return isShort ? [] : [[cause, bestOf(random)[1]]];
  });
  return chosen.slice(0, MAX_SHRUNK);
}

/** Leaves moves out of a random case for as long as it fails from the same cause. */
export async function shrink(
  failed: Verdict,
  cause: string,
  judgeAnew: (testCase: Case, toShow?: boolean) => Promise<Verdict>,
): Promise<Verdict> {
  const only = (verdict: Verdict): Verdict => ({
    ...verdict,
    findings: verdict.findings.filter((finding) => finding.cause === cause),
    tested: [],
  });
  let shortest = only(failed);
  let timeouts = 0;
  await shorten(failed.case, shortest.findings[0]!.turn ?? Infinity, async (shorter) => {
    if (timeouts >= MAX_TIMEOUTS) return false;
    const verdict = only(await judgeAnew(shorter));
    if (verdict.status === 'timeout') timeouts++;
    if (verdict.findings.length > 0) shortest = verdict;
    return verdict.findings.length > 0;
  });
  if (shortest.status === 'timeout') return shortest;
  const observed = only(await judgeAnew(shortest.case, true));
  return observed.findings.length > 0 ? observed : shortest;
}

/** One mistake may end every run before it comes to some rule. These cases come to each at once. */
export async function shortcutsPast(verdicts: readonly Verdict[]): Promise<Case[]> {
  const seen = new Set(
    verdicts.flatMap(({ tested, findings }) => [
      ...tested,
      ...findings.flatMap((each) => each.suspects ?? []),
    ]),
  );
  const random = verdicts.map((each) => each.case).filter(canShrink);
  const unseen = [...new Set(random.flatMap(rulesOf))].filter((rule) => !seen.has(rule));
  const shortcuts: Case[] = [];
  for (const rule of unseen.slice(0, MAX_SHRUNK)) {
    const turnOf = ({ turnRules = [] }: Case): number =>
      turnRules.findIndex((rules) => rules.includes(rule));
    const [soonest] = random
      .filter((each) => turnOf(each) >= 0)
      .sort((a, b) => turnOf(a) - turnOf(b));
    if (!soonest) continue;
    shortcuts.push(
      await shorten(soonest, turnOf(soonest), (each) => Promise.resolve(turnOf(each) >= 0)),
    );
  }
  return shortcuts;
}

function canShrink({ playthrough, assignment }: Case): boolean {
  return playthrough !== undefined && assignment?.randomGames !== undefined;
}

/** The shortest case found that still `serves`. What matters in it happens within so many `lines` of input. */
async function shorten(
  whole: Case,
  lines: number,
  serves: (shorter: Case) => Promise<boolean>,
): Promise<Case> {
  const { name, args, rule, flags, hidden, assignment } = whole;
  let shortest = whole;
  const moves = (): Moves => shortest.playthrough!.moves;
  const tried = new Set<string>();
  let tries = 0;

  const drop = async (at: number, count: number): Promise<boolean> => {
    if (++tries > MAX_TRIES || tried.size >= MAX_RUNS) return false;
    const fewer = { args, moves: moves().toSpliced(at, count) };
    const made = await assignment!.randomGames!.caseOf(name, fewer);
    const input = made ? inputOf(made) : '';
    if (!made || tried.has(input) || input.length > inputOf(shortest).length) return false;
    tried.add(input);
    const playthrough = made.playthrough ?? fewer;
    const shorter = { ...made, title: 'A random case, shrunk', rule, flags, hidden, playthrough };
    if (!(await serves(shorter))) return false;
    shortest = shorter;
    return true;
  };

  // What follows those lines only has to end the case, and the last move often does.
  const needed = movesIn(moves(), lines);
  for (const last of [0, 1, 2]) {
    const count = moves().length - needed - last;
    if (count > 0 && (await drop(needed, count))) break;
  }
  for (let before = Infinity; moves().length < before;) {
    before = moves().length;
    for (const size of sizesFor(before)) {
      for (let at = 0; at + size <= moves().length;) {
        if (!(await drop(at, size))) at += size > 4 ? size / 2 : 1;
      }
    }
  }
  return shortest;
}

/** Moves often go only in twos or threes: those of both players, or a question and its answers. */
function sizesFor(count: number): number[] {
  const half = 2 * Math.ceil(count / 4);
  return half > 4 ? [half, ...sizesFor(half)] : [4, 2, 3, 1];
}

/** How many moves it takes to type so many lines. */
function movesIn(moves: Moves, lines: number): number {
  let count = 0;
  for (let typed = 0; typed < lines && count < moves.length;) typed += moves[count++]!.length;
  return count;
}
