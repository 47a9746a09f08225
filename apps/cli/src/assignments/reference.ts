// Our two exact programs as references: their transcripts, and games played with them in memory.
import { RULES, type RuleName } from '@tilegames/conformance';
import { inputOf, outputOf, type Exchange } from '@tilegames/transcript';
import { Stop } from '@tilegames/console/trouble';
import { srand } from '@tilegames/engine/mines';
import {
  hasWords,
  linesOf,
  type Assignment,
  type Case,
  type Playthrough,
  type RandomGames,
} from '@tilegames/grader';
import gradableCases from 'virtual:gradable-cases';
import type { Io } from '../io.ts';
import type { Reword } from './wording.ts';

/** Plays one game of an exact program, and gives its exit code. `log` takes what goes to log.txt. */
export type Reference = (io: Io, args: readonly string[], log: (text: string) => void) => number;

/** Gives the next line to type, having seen what was printed since the last one. */
export type Player = (printed: string) => string | undefined;

/** Gives a seeded random integer below `limit`. */
export type Dice = (limit: number) => number;

/** A case that is given by its moves. The reference plays them. */
export interface Listed extends Playthrough {
  readonly name: string;
  readonly rule: RuleName;
  readonly title: string;
}

export type Played = Pick<Case, 'args' | 'dialogue' | 'files' | 'exitCode'>;

/** The conformance cases of a program that may be held against others, and the rules that they show. */
export function gradablePart(program: string): Pick<Assignment, 'cases' | 'rules'> {
  const cases = gradableCases.filter((each) => each.program === program);
  const rules = Object.entries(RULES)
    .filter(([name]) => cases.some(({ rule }) => rule === name))
    .map(([name, { text }]) => [name, text] as const);
  return { cases, rules: Object.fromEntries(rules) };
}

/** Gives nothing if the input is not valid, ends too early, or brings more output than `limit`. */
export function playReference(
  reference: Reference,
  args: readonly string[],
  player: Player,
  limit = Infinity,
): Played | undefined {
  const dialogue: Exchange[] = [];
  let output = '';
  let log = '';
  const giveUp = (): never => {
    throw new Stop(1);
  };
  const io: Io = {
    write(data) {
      if ((limit -= data.length) < 0) giveUp();
      output += typeof data === 'string' ? data : Buffer.from(data).toString();
    },
    warn: giveUp,
    read() {
      const input = `${player(output) ?? giveUp()}\n`;
      dialogue.push({ output, input });
      output = '';
      return input;
    },
  };
  try {
    const exitCode = reference(io, args, (text) => (log += text));
    if (output) dialogue.push({ output, input: '' });
    return { args, dialogue, files: log ? { 'log.txt': log } : {}, exitCode };
  } catch (error) {
    if (error instanceof Stop) return undefined;
    throw error;
  }
}

function replay(reference: Reference, testCase: Case, limit: number): Played | undefined {
  // One line at a time, since most cases of other assignments are turned down at once.
  const lines = inputOf(testCase).matchAll(/([^\n]*)(?:\n|$)/g);
  return playReference(reference, testCase.args, () => lines.next().value?.[1], limit);
}

/**
 * A case that expects just what the reference does, in its words or in the course's, is a game of its
 * assignment, whatever files it came from. It gains the turns and the log, which those files may have lacked.
 */
export function recogniseBy(
  reference: Reference,
  testCase: Case,
  reword: Reword,
): Case | undefined {
  const { env, exitCode, files, stderr } = testCase;
  if (Object.keys(env).length > 0 || stderr.length > 0) return undefined;
  const [input, expected] = [inputOf(testCase), outputOf(testCase)];
  const played = replay(reference, testCase, 4 * expected.length);
  if (played?.exitCode !== exitCode) return undefined;
  if (outputOf(played) !== expected && reword(outputOf(played)) !== expected) return undefined;
  if (Object.entries(files).some(([name, text]) => played.files[name] !== text)) return undefined;

  // The program is given the very input of the case, including any that the game leaves unread.
  let typed = 0;
  const dialogue = played.dialogue.map((exchange, index, all) => ({
    output: exchange.output,
    input: input.slice(
      typed,
      index + 1 < all.length ? (typed += exchange.input.length) : undefined,
    ),
  }));
  return { ...testCase, dialogue, files: played.files };
}

/** Whether a case is a game that the reference can play too, with the same boards or some same texts. */
export function resembles(reference: Reference, texts: readonly string[], testCase: Case): boolean {
  const expected = outputOf(testCase);
  const played = replay(reference, testCase, 4 * expected.length);
  if (!played || inputOf(played) === '') return false;
  const boards = (text: string): string =>
    linesOf(text)
      .filter((line) => !hasWords(line))
      .join('')
      .trim();
  const shared = texts.filter((text) => hasWords(text) && expected.includes(text.trim()));
  return shared.length >= 2 || boards(expected) === boards(outputOf(played));
}

/** A case like another, but with an input of its own. Only a diagnosis can say what it should print. */
export function probeCase(like: Case, args: readonly string[], input: string): Case {
  return {
    ...like,
    args,
    dialogue: [{ output: outputOf(like), input }],
    varies: true,
    playthrough: undefined,
  };
}

/** Random games without end. Each has dice of its own, so that none depends on those before it. */
export function randomGamesOf(
  randomGame: (dice: Dice) => Playthrough,
  caseOf: (name: string, playthrough: Playthrough) => Case,
): RandomGames {
  return {
    *draw(seed) {
      for (const seeds = srand(seed); ;) {
        const playthrough = randomGame(diceOf(seeds.next()));
        yield { ...caseOf('random', playthrough), playthrough };
      }
    },
    caseOf: (name, playthrough) => Promise.resolve(caseOf(name, playthrough)),
  };
}

export function diceOf(seed: number): Dice {
  const { next } = srand(seed);
  return (limit) => next() % limit;
}
