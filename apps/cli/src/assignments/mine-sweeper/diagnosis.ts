// Works out which rules a Minesweeper breaks. First it learns the program's style and how it draws its
// mines. If those spoil the cases, it plays them again in a form that suits the program. Then it
// weighs each finding against all the others.
import { outputOf } from '@tilegames/transcript';
import { matches, type Attempt, type Diagnosis, type Match, type Program } from '@tilegames/grader';
import { onceEach } from '../blame.ts';
import { probeCase } from '../reference.ts';
import type { Reword } from '../wording.ts';
import { compareRun, isGame, plainText, readRun, type MinesComparison } from './compare.ts';
import { playAgain, playOwnGames } from './follow-ups.ts';
import type { Way } from './placement.ts';
import { assignedStyle, learnStyle } from './style.ts';
import type { Ask } from './probes.ts';
import { weighAmong } from './weigh.ts';
import { learnDrawing } from './wrong-mines.ts';

/** `assigned` is the way of drawing mines that the cases expect. */
export async function diagnose(
  program: Program,
  assigned: Way,
  reword: Reword,
): Promise<Diagnosis> {
  const { attempts, match } = program;
  const games = attempts.filter((each) => isGame(each.case.args));
  const fixed = games.filter((each) => !each.case.varies);
  const differing = fixed.filter((each) => !matches(outputOf(each.case), each.run.stdout, match));
  const seemsRight = differing.length === 0 && (fixed.length > 0 || games.length === 0);

  const probes: Attempt[] = [];
  const ask: Ask = async (wanted) => {
    const cases = wanted.map(({ args, input }) => probeCase(games[0]!.case, args, input));
    probes.push(...(await program.attempt(cases)));
    return cases.map((each) =>
      plainText(probes.find((one) => one.case === each)?.run.stdout ?? ''),
    );
  };
  const style = seemsRight ? assignedStyle(reword) : await learnStyle(ask, reword);
  const read = onceEach((attempt: Attempt) => readRun(attempt, style));
  const drawing = learnDrawing([...differing, ...probes].map(read), assigned);
  const compareBy = (attempt: Attempt, how: Match): MinesComparison =>
    compareRun(attempt, read, { style, reword, match: how }, drawing);
  const compare = onceEach((attempt: Attempt) => compareBy(attempt, match));

  const ofTheSuite = (each: Attempt): boolean => !each.case.playthrough;
  const known = { program, style, read };
  const followUps = await playAgain(known, differing.filter(ofTheSuite), drawing);
  // A program that goes wrong at once on some boards has to show the other rules on the rest.
  const started = fixed.filter((each) => !compare(each).opensBadly);
  if (started.length < fixed.length)
    followUps.push(...(await playOwnGames(known, started.filter(ofTheSuite))));

  const weigh = weighAmong(
    new Map([...attempts, ...followUps].map((each) => [each, compare(each)])),
  );
  return {
    compare(each, how) {
      // A looser match is tried only to see whether the run would pass.
      const mayPass =
        how !== match && (each.case.varies ?? matches(outputOf(each.case), each.run.stdout, how));
      return weigh(each, mayPass ? compareBy(each, how) : compare(each));
    },
    followUps,
  };
}
