// Finds the mistakes of a Minesweeper. First it learns how the program reads and how it draws its
// mines. If those spoil the cases, it plays them again in a form that suits the program.
import {
  otherDialogue,
  type Attempt,
  type Diagnosis,
  type Match,
  type Program,
} from '@tilegames/grader';
import { endsAlike, onceEach, unclear } from '../blame.ts';
import { probeCase } from '../reference.ts';
import type { Reword } from '../wording.ts';
import {
  compareRun,
  differs,
  isGame,
  plainTurns,
  readRun,
  type MinesComparison,
} from './compare.ts';
import { playAgain, playOwnGames } from './follow-ups.ts';
import { learnTyping } from './own-typing.ts';
import { sizeOf, type Way } from './placement.ts';
import { ASSIGNED_TYPING } from './typing.ts';
import { explainedByPlainFlood, type MinesFinding } from './wrong-flood.ts';
import { learnPlacement } from './wrong-mines.ts';

/** How the C library reports memory that was damaged at some earlier time. */
const DAMAGED_MEMORY =
  /malloc\(\)|malloc\.c|free\(\)|realloc\(\)|munmap_chunk|corrupt|stack smashing/;
const DAMAGE_NOTE =
  'The program has damaged its memory, perhaps long before. Check the size of each malloc and array.';
/** Mixing up the rows and the columns spoils every board of one of these shapes. */
const SHAPES: readonly ((rows: number, cols: number) => boolean)[] = [
  (rows, cols) => cols > rows,
  (rows, cols) => rows > cols,
  (rows, cols) => rows !== cols,
];
/** The rules that show a program to hold the assignment's dialogue at all. */
const PLAY = ['menu', 'marks', 'counts', 'lose'];

const damagesMemory = ({ run }: Attempt): boolean =>
  run.exitCode !== 0 && DAMAGED_MEMORY.test(run.stderr);

/** `assigned` is the way of drawing mines that the cases expect. */
export async function diagnose(
  program: Program,
  assigned: Way,
  reword: Reword,
): Promise<Diagnosis> {
  const { attempts, match, observe } = program;
  const fixed = attempts.filter(
    (each) => isGame(each.case.args) && !each.case.varies && differs(each, match),
  );

  const typing = !fixed[0]
    ? ASSIGNED_TYPING
    : await learnTyping(async (args, input) =>
        plainTurns((await observe([probeCase(fixed[0]!.case, args, input)]))[0]!),
      );
  const read = onceEach((attempt) => readRun(attempt, typing));
  const placement = learnPlacement(
    attempts.filter((each) => isGame(each.case.args) && fixed.length > 0).map(read),
    assigned,
  );
  const compareBy = (attempt: Attempt, how: Match): MinesComparison =>
    compareRun(attempt, read, { typing, reword, match: how }, placement);
  const compare = onceEach((attempt) => compareBy(attempt, match));

  const known = { observe, typing, placement, read };
  const ofTheSuite = (each: Attempt): boolean =>
    each.case.args.length === 4 && !each.case.playthrough;
  const followUps = await playAgain(known, fixed.filter(ofTheSuite));
  // A program that goes wrong at once on some boards has to show the other rules on the rest.
  const started = attempts.filter((each) => ofTheSuite(each) && !compare(each).opensBadly);
  if (fixed.some((each) => compare(each).opensBadly))
    followUps.push(...(await playOwnGames(known, started)));

  const all = [...attempts, ...followUps];
  const plays = all.some(
    (each) =>
      compare(each).tested?.some((rule) => PLAY.includes(rule)) === true &&
      !compare(each).opensBadly,
  );
  const isForeign =
    !plays &&
    fixed.length === attempts.filter(ofTheSuite).length &&
    fixed.every((each) => !each.run.signal && compare(each).opensBadly !== false);
  const weigh = weighAmong(all, compare);
  return {
    followUps,
    compare(each, how) {
      if (isForeign && fixed.length > 0 && differs(each, match)) return otherDialogue(each);
      // A looser match is tried only to see whether the run would pass.
      const mayPass = how !== match && (each.case.varies ?? !differs(each, how));
      return weigh(each, mayPass ? compareBy(each, how) : compare(each));
    },
  };
}

/**
 * On a size of board where the program damages its memory or goes wrong at once, anything may go wrong
 * without being a mistake of its own. A finding there is blamed on its rule only if another size shows it too.
 */
function weighAmong(
  all: readonly Attempt[],
  compare: (attempt: Attempt) => MinesComparison,
): (attempt: Attempt, comparison: MinesComparison) => MinesComparison {
  const games = all.filter((each) => each.case.args.length === 4);
  const sizeIn = ({ case: { args } }: Attempt): [number, number] => [
    sizeOf(args).rows,
    sizeOf(args).cols,
  ];
  const troubled = games
    .filter((each) => compare(each).opensBadly === true || damagesMemory(each))
    .map(sizeIn);
  const sizes = new Set(troubled.map(String));
  const shape = SHAPES.find((fits) => sizes.size > 1 && troubled.every((size) => fits(...size)));
  const isSpoilt = (each: Attempt): boolean =>
    sizes.has(String(sizeIn(each))) || shape?.(...sizeIn(each)) === true;
  const sound = games.filter((each) => !isSpoilt(each));
  const confirmed = new Set(
    sound.flatMap((each) => compare(each).findings.map(({ cause }) => cause)),
  );
  const byPlainFlood = explainedByPlainFlood(all.flatMap((each) => compare(each).findings));
  const finished = games.filter((each) => !compare(each).derailed);
  const endsLikeGames = endsAlike(finished);
  const crashed = games.filter((each) => each.run.signal && compare(each).findings.at(-1)?.stops);
  const crashesIfThin = crashed.every((each) => sizeIn(each).includes(1));
  const alwaysCrashes = finished.every(({ run }) => run.signal);

  const doubt = (attempt: Attempt, finding: MinesFinding): MinesFinding => {
    if (finding.stops && damagesMemory(attempt))
      return { ...finding, ...unclear(), notes: [DAMAGE_NOTE] };
    if (finding.stops && attempt.run.incomplete && attempt.case.args.length === 4)
      return { ...finding, ...unclear() };
    // A crash on boards of one row or column alone is about their size, whatever the move.
    if (finding.stops && crashed.includes(attempt) && crashesIfThin)
      return { ...finding, ...unclear() };
    const isOpening = finding.turn === 0 && finding.rule === 'board';
    const stands =
      isOpening || finding.rule === 'usage' || sound.length === 0 || !isSpoilt(attempt);
    if (!stands && (finding.stops === true || !confirmed.has(finding.cause)))
      return {
        ...finding,
        ...(finding.stops
          ? unclear(finding.cause, ':crash')
          : unclear('board', ':crash', 'ending:crash', 'board:wording')),
      };
    return byPlainFlood(finding) ? { ...finding, yieldsTo: ['flood'] } : finding;
  };
  return (attempt, comparison) => {
    const findings = comparison.findings.map((finding) => doubt(attempt, finding));
    // A crash at the end of only some games is the late effect of something else.
    if (attempt.run.signal && !alwaysCrashes && isGame(attempt.case.args))
      return { ...comparison, findings, ending: undefined };
    return {
      ...comparison,
      findings,
      ...(endsLikeGames(attempt) && { ending: { rule: 'ending' } }),
    };
  };
}
