// Works out which rules a Game of Fifteen breaks.
import { stripVTControlCharacters } from 'node:util';
import { inputOf, outputOf } from '@tilegames/transcript';
import { Fifteen } from '@tilegames/engine/fifteen';
import { solve } from '@tilegames/engine/fifteen/solver';
import {
  compareText,
  hasWords,
  linesOf,
  observedTurns,
  otherDialogue,
  type Attempt,
  type Case,
  type Diagnosis,
  type Match,
  type Program,
} from '@tilegames/grader';
import { behaviour, endsAlike, onceEach, wording } from '../blame.ts';
import { probeCase } from '../reference.ts';
import { anyOf, questionsIn } from '../questions.ts';
import type { Reword } from '../wording.ts';
import { Messages, textsIn } from './messages.ts';
import { OwnGame } from './own-game.ts';
import { FifteenReferee, type Followed } from './referee.ts';
import { promptIn, type Tiles } from './turns.ts';

const isGame = ({ case: { exitCode } }: Attempt): boolean => exitCode === 0;
const plain = ({ run }: Attempt): string => stripVTControlCharacters(run.stdout);

export async function diagnose(program: Program, reword: Reword): Promise<Diagnosis> {
  const texts = textsIn(reword);
  const quick = program.attempts.filter(isGame);
  const prompts = await promptsOf(program, quick, texts.prompt);
  const attempt = prompts ? program.attempt : program.observe;
  const games = prompts ? quick : await program.observe(quick.map((each) => each.case));
  const opening = games[0] ? plain(games[0]) : texts.greeting;
  const follow = (each: Attempt, match: Match): Followed =>
    isGame(each)
      ? new FifteenReferee(
          games[quick.indexOf(each)] ?? each,
          new Messages(texts, match),
          prompts,
        ).follow()
      : compareRefusal(each, opening, match);
  const followed = onceEach((each) => follow(each, program.match));

  const followUps = await attempt(
    quick.flatMap((each) => {
      const { ownStart } = followed(each);
      return ownStart && !each.case.playthrough ? suitedTo(ownStart, each.case) : [];
    }),
  );
  const quitters = [...quick, ...followUps].filter(
    (each) => followed(each).ending?.rule === 'fifteen-quit',
  );
  const endsLikeQuit = endsAlike(quitters);
  const isForeign =
    quick.length > 0 &&
    quick.every(
      (each) =>
        !each.run.signal &&
        !followed(each).tested?.includes('fifteen-start') &&
        !/fifteen|tile/i.test(plain(each)),
    );
  return {
    followUps,
    compare(each, match) {
      const comparison = match === program.match ? followed(each) : follow(each, match);
      if (isForeign && comparison.findings.length > 0) return otherDialogue(each);
      const sameEnd = comparison.ending?.rule === 'fifteen-win' && endsLikeQuit(each);
      return sameEnd ? { ...comparison, ending: { rule: 'fifteen-quit' } } : comparison;
    },
  };
}

/** A pattern for the program's prompts, if it has any. They are observed, unless they are the assigned one. */
async function promptsOf(
  program: Program,
  games: readonly Attempt[],
  assigned: string,
): Promise<RegExp | undefined> {
  const asksEachTime = (each: Attempt): boolean => {
    const lines = linesOf(inputOf(each.case)).length;
    return lines > Number(games.length > 1) && plain(each).split(assigned).length > lines;
  };
  let prompts = [assigned];
  if (games[0] && 2 * games.filter(asksEachTime).length <= games.length) {
    const [probe] = await program.observe([probeCase(games[0].case, ['3'], '1\n8\n0\n')]);
    const asked = observedTurns(probe!.run)?.filter(({ input }) => input);
    const own = asked ? asked.map(promptIn) : questionsIn(plain(probe!));
    if (own.includes(undefined)) return undefined;
    prompts = [...prompts, ...own.map((prompt) => prompt!)];
  }
  return anyOf(prompts);
}

/** A case's game from another start: the same places are played, or for a win, a solution. */
function suitedTo(start: Tiles, testCase: Case): Case[] {
  const size = Math.sqrt(start.length);
  const typed = (inputOf(testCase).match(/[+-]?\d+/g) ?? []).map(Number);
  const assigned = new Fifteen({ size }).tiles;
  const wins = !typed.includes(0);
  const moves =
    wins && OwnGame.from(start)?.solvable
      ? solve(start, { effort: 0.1 }).moves
      : typed.map((tile) => (tile === 0 ? tile : (start[assigned.indexOf(tile)] ?? tile)));
  if (String(moves) === String(typed) && !wins) return [];
  return [probeCase(testCase, testCase.args, `${[...moves, 0].join('\n')}\n`)];
}

/** `opening` is how the program starts a game. */
function compareRefusal(attempt: Attempt, opening: string, match: Match): Followed {
  const rule = attempt.case.args.length === 1 ? 'fifteen-size' : 'fifteen-usage';
  const [expected, actual] = [outputOf(attempt.case), plain(attempt)];
  const [first = ''] = linesOf(actual.trimStart());
  const greets =
    hasWords(first) &&
    opening.trimStart().startsWith(first) &&
    linesOf(actual.trim()).length === 2 &&
    !expected.startsWith(first);
  const early = { ...wording('fifteen-dialogue'), indirect: true, expected, actual };
  const found = compareText(expected, greets ? actual.replace(first, '') : actual, match);
  const summary = 'The program should print just this message, and end.';
  const findings = [
    ...(greets
      ? [{ ...early, summary: 'The program greets before it has checked its arguments.' }]
      : []),
    ...(found
      ? [
          {
            ...found,
            ...behaviour(rule),
            misprint: false,
            summary,
            ...(greets && { expected, actual }),
          },
        ]
      : []),
  ];
  return { findings, derailed: found !== undefined, tested: [rule], ending: { rule } };
}
