// Works out which rules a Game of Fifteen breaks.
import { stripVTControlCharacters } from 'node:util';
import { inputOf, outputOf } from '@tilegames/transcript';
import { Fifteen } from '@tilegames/engine/fifteen';
import { solve } from '@tilegames/engine/fifteen/solver';
import {
  compareText,
  type Attempt,
  type Case,
  type Diagnosis,
  type Match,
  type Program,
} from '@tilegames/grader';
import { behaviour, endsAlike, onceEach, settleAmong } from '../blame.ts';
import { probeCase } from '../reference.ts';
import type { Reword } from '../wording.ts';
import { assignedPrompt, learnPrompt, Messages, textsIn } from './messages.ts';
import { OwnGame } from './own-game.ts';
import { FifteenReferee, type Followed } from './referee.ts';
import type { Tiles } from './turns.ts';

const isGame = ({ exitCode }: Case): boolean => exitCode === 0;

export async function diagnose(program: Program, reword: Reword): Promise<Diagnosis> {
  const texts = textsIn(reword);
  const games = program.attempts.filter((each) => isGame(each.case));
  const prompt = await promptOf(program, games, assignedPrompt(texts));
  const follow = (attempt: Attempt, match: Match): Followed =>
    isGame(attempt.case)
      ? new FifteenReferee(attempt, new Messages(texts, prompt, match)).follow()
      : compareRefusal(attempt, match);
  const followed = onceEach((attempt: Attempt) => follow(attempt, program.match));

  const again = games.flatMap((each) => {
    const { ownStart } = followed(each);
    return ownStart && !each.case.playthrough ? suitedTo(ownStart, each.case) : [];
  });
  const followUps = await program.attempt(again);
  const all = [...program.attempts, ...followUps];
  const settle = settleAmong(all.flatMap((each) => followed(each).findings));
  const endsLikeQuit = endsAlike(all.filter((each) => followed(each).endRule === 'fifteen-quit'));
  return {
    followUps,
    compare(attempt, match) {
      const { findings, endRule, ...rest } =
        match === program.match ? followed(attempt) : follow(attempt, match);
      const sameEnd = endRule === 'fifteen-win' && endsLikeQuit(attempt);
      return {
        ...rest,
        findings: findings.map(settle),
        endRules: endRule && [sameEnd ? 'fifteen-quit' : endRule],
      };
    },
  };
}

/** The program's prompt: the assigned one if it ever prints that, and otherwise whatever it does print. */
async function promptOf(
  program: Program,
  games: readonly Attempt[],
  assigned: string,
): Promise<string | undefined> {
  const plain = ({ run }: Attempt): string => stripVTControlCharacters(run.stdout);
  if (games.length === 0 || games.some((each) => new RegExp(assigned).test(plain(each))))
    return assigned;
  const probes = ['0\n', '1\n0\n'].map((input) => probeCase(games[0]!.case, ['3'], input));
  const [quit = '', moved = ''] = (await program.attempt(probes)).map(plain);
  // A program that does the same whatever is typed never asked.
  return quit !== moved ? learnPrompt(quit, moved) : assigned;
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

function compareRefusal({ case: testCase, run }: Attempt, match: Match): Followed {
  const endRule = testCase.args.length === 1 ? 'fifteen-size' : 'fifteen-usage';
  const found = compareText(outputOf(testCase), stripVTControlCharacters(run.stdout), match);
  const summary = 'The program should print just this message, and end.';
  const findings = found ? [{ ...found, ...behaviour(endRule), summary }] : [];
  return { findings, derailed: found !== undefined, tested: [endRule], endRule };
}
