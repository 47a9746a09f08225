// The instructor's solution, which gives the expected output of any input.
import { Stop } from '@tilegames/console/trouble';
import { inputOf, outputOf } from '@tilegames/transcript';
import { makeCase, type Case, type Playthrough } from '../model/assignment.ts';
import type { SolutionHabits } from '../model/course.ts';
import { linesOf } from '../model/lines.ts';
import { MEGABYTE } from '../model/run.ts';
import type { RunCase } from '../running/case-runner.ts';
import { apart } from '../suites/form.ts';
import { answerOnce, BadAnswer, checkSame, RULE_LINE, type Answer } from './answer.ts';

/** The shorter cases that are remembered. Students who make one mistake ask for the same ones. */
const MAX_REMEMBERED = 2000;
/** A shorter case may be no valid input, on which the solution is free to loop. */
const SHORTER = { seconds: 1, maxOutput: MEGABYTE };

export class Solution {
  readonly habits: SolutionHabits;
  readonly #runCase: RunCase;
  readonly #timeout: number;
  readonly #shorter = new Map<string, Promise<Case | undefined>>();

  constructor(runCase: RunCase, timeout: number, habits?: SolutionHabits) {
    this.habits = habits ?? { rules: [], exitCodes: [], endedItself: 0, askedForMore: 0 };
    this.#runCase = runCase;
    this.#timeout = timeout;
  }

  /** A stored case with the solution's turns and rules, and with its answer if the case has none. */
  async complete(stored: Case): Promise<Case> {
    const answer = await this.#answer(stored);
    const { run } = answer;
    if (stored.unanswered) return { ...withAnswer(stored, answer), unanswered: undefined };
    const isSame = run.stdout === outputOf(stored) && inputOf(answer) === inputOf(stored);
    return isSame ? { ...withAnswer(stored, answer), exitCode: stored.exitCode } : stored;
  }

  /** The case that a generator's arguments and input make, without what the solution leaves unread. */
  async randomCase(blank: Case, args: readonly string[], input: string): Promise<Case> {
    const answer = await this.#answer({ ...blank, args, dialogue: apart(input, '') });
    const { exitCode, stdout, askedForMore } = answer.run;
    if (exitCode !== 0 && stdout === '') {
      throw trouble(blank, `printed nothing, and exited with ${String(exitCode)}`);
    }
    this.habits.exitCodes = [...new Set([...this.habits.exitCodes, exitCode!])];
    this.habits[askedForMore ? 'askedForMore' : 'endedItself']++;
    return withPlaythrough(withAnswer({ ...blank, args }, answer));
  }

  /** Gives nothing unless the solution ends on these moves as it does in the random cases. */
  readonly caseOf = async (name: string, playthrough: Playthrough): Promise<Case | undefined> => {
    const key = JSON.stringify(playthrough);
    if (this.#shorter.size >= MAX_REMEMBERED) this.#shorter.clear();
    if (!this.#shorter.has(key)) this.#shorter.set(key, this.#tryMoves(playthrough));
    const made = await this.#shorter.get(key);
    return made && { ...made, name };
  };

  async #tryMoves({ args, moves }: Playthrough): Promise<Case | undefined> {
    const input = moves.flat().map((line) => `${line}\n`);
    const asked = makeCase('', { args, dialogue: apart(input.join(''), '') });
    const briefly: RunCase = (testCase, request) =>
      this.#runCase(testCase, { ...request, ...SHORTER });
    try {
      const answer = await answerOnce(asked, briefly, this.#timeout);
      const { exitCode, askedForMore } = answer.run;
      const { exitCodes, endedItself } = this.habits;
      const isValid = exitCodes.includes(exitCode!) && !(askedForMore && endedItself > 0);
      return isValid ? withPlaythrough(withAnswer(asked, answer)) : undefined;
    } catch (error) {
      if (error instanceof BadAnswer) return undefined;
      throw error;
    }
  }

  async #answer(testCase: Case): Promise<Answer> {
    try {
      const answer = await answerOnce(testCase, this.#runCase, this.#timeout);
      if (!testCase.varies) await checkSame(testCase, answer.run, this.#runCase, this.#timeout);
      this.habits.rules = [...new Set([...this.habits.rules, ...rulesIn(answer.run.stderr)])];
      return answer;
    } catch (error) {
      throw error instanceof BadAnswer ? trouble(testCase, error.message) : error;
    }
  }
}

function trouble({ name }: Case, what: string): Stop {
  return new Stop(2, `nobody was graded: in the case ${name}, the solution ${what}`);
}

function rulesIn(stderr: string): string[] {
  return [...new Set(Array.from(stderr.matchAll(RULE_LINE), ([, name]) => name!))];
}

function withAnswer(testCase: Case, { run, dialogue }: Answer): Case {
  const turnRules = (run.turnErrors ?? ['', run.stderr]).map(rulesIn);
  // The last turn is kept even if nothing is printed in it, since a rule may be applied there.
  const isLastMissing =
    run.turns && turnRules.length > dialogue.length && turnRules.at(-1)!.length > 0;
  const turns = isLastMissing ? [...dialogue, { output: '', input: '' }] : dialogue;
  const rules = run.turns ? turnRules.slice(0, turns.length) : turnRules.slice(-turns.length);
  return { ...testCase, dialogue: turns, turnRules: rules, exitCode: run.exitCode! };
}

function withPlaythrough(testCase: Case): Case {
  const moves = linesOf(inputOf(testCase)).map((line) => [line.replace(/\n$/, '')]);
  return { ...testCase, playthrough: { args: testCase.args, moves } };
}
