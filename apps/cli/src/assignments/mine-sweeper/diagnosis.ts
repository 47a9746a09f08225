// Works out which rules a Minesweeper breaks. First it learns the program's style and how it draws its
// mines. If those spoil the cases, it plays them again in a form that suits the program. Then it
// weighs each finding against all the others.
import { inputOf, outputOf } from '@tilegames/conformance';
import {
  matches,
  type Attempt,
  type Case,
  type Compare,
  type Diagnosis,
  type Program,
} from '@tilegames/grader';
import { endsAlike, settleAmong, unclear } from '../blame.ts';
import { diceOf, trialCase } from '../reference.ts';
import type { Reword } from '../wording.ts';
import {
  announcedIn,
  compareRun,
  isGame,
  NO_START,
  plainText,
  type MinesComparison,
} from './compare.ts';
import { randomMoves } from './games.ts';
import { ASSIGNED_TYPING, retype } from './moves.ts';
import { draw, layoutOf, reseed, type Way } from './placement.ts';
import type { MinesFinding } from './referee.ts';
import { assignedStyle, learnStyle, type Style } from './style.ts';
import type { Ask } from './trials.ts';
import { learnDrawing, type Announced, type Drawing } from './wrong-mines.ts';
import { explainedByPlainFlood } from './wrong-tiles.ts';

/** How the C library reports memory that was damaged at some earlier time. */
const DAMAGED_MEMORY = /malloc|free\(\)|realloc\(\)|munmap_chunk|corrupt|stack smashing/;
const DAMAGE_NOTE =
  'The program has damaged its memory, perhaps long before. Check the size of each malloc and array, and try valgrind.';
const OWN_GAME = 'A random game on the mines that the program places';
/** Mines that come from the clock may change before the game that was made for them is run. */
const MAX_ROUNDS = 3;

export async function diagnose(
  program: Program,
  assigned: Way,
  reword: Reword,
): Promise<Diagnosis> {
  const { attempts, match } = program;
  const games = attempts.filter((each) => isGame(each.case.args));
  const differs = ({ case: testCase, run }: Attempt): boolean =>
    !testCase.varies && !matches(outputOf(testCase), run.stdout, match);

  const trials: Attempt[] = [];
  const ask: Ask = async (wanted) => {
    const cases = wanted.map(({ args, input }) => trialCase(games[0]!.case, args, input));
    const made = await program.attempt(cases);
    trials.push(...made);
    return cases.map((each) => plainText(made.find((one) => one.case === each)?.run.stdout ?? ''));
  };
  const needsTrials =
    games.some(differs) || (games.length > 0 && games.every((each) => each.case.varies));
  const style = needsTrials ? await learnStyle(ask, reword) : assignedStyle(reword);
  const announced = (each: Attempt): Announced => announcedIn(each, style);
  const drawing = learnDrawing(needsTrials ? [...games, ...trials].map(announced) : [], assigned);

  const compared = new Map<Attempt, MinesComparison>();
  const compare = (each: Attempt): MinesComparison =>
    compared.get(each) ??
    compared.set(each, compareRun(each, { style, reword, match }, drawing)).get(each)!;

  const spoilt = games.filter((each) => !each.case.playthrough && differs(each));
  const followUps = await playAgain(program, spoilt, style, drawing);
  // A program that cannot start on some boards has to show the other rules on those where it can.
  const stuck = (each: Attempt): boolean =>
    compare(each).findings.some(({ cause }) => cause === NO_START);
  if (games.some(stuck)) {
    const started = games.filter(
      (each) => !stuck(each) && !each.case.varies && !each.case.playthrough,
    );
    followUps.push(...(await playOwnGames(program, started, style)));
  }

  const all = [...attempts, ...followUps];
  const weigh = weigher(all, compare);
  const final: Compare = (each, how) =>
    weigh(
      each,
      how === match ? compare(each) : compareRun(each, { style, reword, match: how }, drawing),
    );
  return { compare: final, followUps };
}

/** The games of some cases once more, with a seed and an input that suit the program. */
async function playAgain(
  program: Program,
  spoilt: readonly Attempt[],
  style: Style,
  drawing: Drawing,
): Promise<Attempt[]> {
  const { assigned, way } = drawing;
  const typesAsAssigned =
    style.reading === ASSIGNED_TYPING.reading && style.choices === ASSIGNED_TYPING.choices;
  const same: Case[] = [];
  const others: Attempt[] = [];
  for (const each of spoilt) {
    const { args } = each.case;
    const due = draw(args, assigned);
    const { mines } = announcedIn(each, style);
    const misplaced = !drawing.placesRightly && due.mines.some((mine) => !mines.includes(mine));
    if (!misplaced && typesAsAssigned) continue;
    const suited = misplaced ? way && reseed(args, due, way) : args;
    const moves = retype(inputOf(each.case), layoutOf(args, due.mines)!, style);
    if (suited) same.push(trialCase(each.case, suited, `${moves.flat().join('\n')}\n`));
    else others.push(each);
  }
  return [...(await program.attempt(same)), ...(await playOwnGames(program, others, style))];
}

/** For each of these runs, a random game with the same arguments, made for the mines that it announced. */
async function playOwnGames(
  program: Program,
  earlier: readonly Attempt[],
  style: Style,
): Promise<Attempt[]> {
  const played: Attempt[] = [];
  for (const [index, first] of earlier.entries()) {
    for (let [last, round] = [first, 0]; round < MAX_ROUNDS; round++) {
      const { args, mines } = announcedIn(last, style);
      const layout = layoutOf(args, mines);
      if (!layout) break;
      const moves = retype(
        randomMoves(diceOf(index + 1), layout)
          .flat()
          .join('\n'),
        layout,
        style,
      );
      const [next] = await program.attempt([
        { ...trialCase(first.case, args, `${moves.flat().join('\n')}\n`), title: OWN_GAME },
      ]);
      if (!next) break;
      const fits = String(announcedIn(next, style).mines) === String(mines);
      if (fits) played.push(next);
      if (fits) break;
      last = next;
    }
  }
  return played;
}

/** Gives a function that settles the blame for one run's findings, in the light of all the runs. */
function weigher(
  all: readonly Attempt[],
  compare: (attempt: Attempt) => MinesComparison,
): (attempt: Attempt, comparison: MinesComparison) => MinesComparison {
  const boardOf = ({ case: { args } }: Attempt): string => args.slice(0, 2).join(' ');
  const games = all.filter((each) => each.case.args.length === 4);
  const damages = ({ run }: Attempt): boolean =>
    run.exitCode !== 0 && DAMAGED_MEMORY.test(run.stderr);
  const doubtful = new Set(
    games
      .filter(
        (each) => damages(each) || compare(each).findings.some(({ cause }) => cause === NO_START),
      )
      .map(boardOf),
  );
  const sound = games.filter((each) => !doubtful.has(boardOf(each)));
  const onSoundBoards = new Set(
    sound.flatMap((each) => compare(each).findings.map(({ cause }) => cause)),
  );

  /** On a board where memory gets damaged, anything may go wrong without being a mistake of its own. */
  const doubt = (attempt: Attempt, finding: MinesFinding): MinesFinding => {
    const byDamage =
      sound.length > 0 && doubtful.has(boardOf(attempt)) && !onSoundBoards.has(finding.cause);
    if (finding.stops && damages(attempt))
      return { ...finding, ...unclear('damage'), notes: [DAMAGE_NOTE] };
    if (byDamage && finding.cause !== NO_START)
      return { ...finding, ...unclear('damage'), yieldsTo: [NO_START] };
    const unseen =
      finding.stops &&
      attempt.run.incomplete &&
      isGame(attempt.case.args) &&
      attempt.case.args.length === 4;
    return unseen ? { ...finding, ...unclear(NO_START) } : finding;
  };
  const found = all.flatMap((each) =>
    compare(each).findings.map((finding) => doubt(each, finding)),
  );
  const byPlainFlood = explainedByPlainFlood(found);
  const settle = settleAmong(found);
  const endsLikeGames = endsAlike(
    all.filter((each) => isGame(each.case.args) && !compare(each).derailed),
  );
  const damagedEarlier = found.some(({ cause }) => cause === 'damage');

  return (attempt, comparison) => {
    const findings = comparison.findings
      .map((finding) => doubt(attempt, finding))
      .map((finding) => (byPlainFlood(finding) ? { ...finding, yieldsTo: ['flood'] } : finding))
      .map(settle);
    let { endRule } = comparison;
    if (endsLikeGames(attempt)) endRule = 'ending';
    if (damagedEarlier && damages(attempt)) endRule = undefined;
    return { ...comparison, findings, endRule };
  };
}
