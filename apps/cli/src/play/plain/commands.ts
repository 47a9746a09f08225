import { quote, suggest } from '@tilegames/console/text';
import { isInteger } from '../../exact/scanner.ts';

export interface Command {
  /** The word, then any short forms. A command with the form `''` needs only its numbers. */
  readonly words: readonly [string, ...string[]];
  /** The names of the numbers that follow. */
  readonly takes?: readonly string[];
  readonly help: string;
  /** Says whether the board should be shown again. */
  readonly run: (...numbers: number[]) => boolean;
}

/** A game as the plain dialogue needs it. */
export interface PlainGame {
  /** How to make a move, in a sentence. */
  readonly intro: string;
  /** What the signs on the board mean. */
  readonly legend: string;
  readonly commands: readonly Command[];
  board(): string;
}

function usageOf({ words, takes = [] }: Command): string {
  return [...(words.includes('') ? [] : [words[0]]), ...takes].join(' ');
}

export function helpFor(commands: readonly Command[]): string {
  const width = Math.max(...commands.map((command) => usageOf(command).length));
  return commands.map((command) => `${usageOf(command).padEnd(width)}  ${command.help}`).join('\n');
}

/** A line's command word, which may come before its numbers, after them, or not at all; and the rest. */
function split(line: readonly string[], commands: readonly Command[]): [string, readonly string[]] {
  const [first = '', ...others] = line;
  if (!/^[+-]?\d/.test(first)) return [first, others];
  const last = line.at(-1)!;
  const endsInWord = commands.some(({ words, takes }) => takes && words.includes(last));
  return endsInWord ? [last, line.slice(0, -1)] : ['', line];
}

/** The command on a line, or what is wrong with the line. */
export function readCommand(
  line: readonly string[],
  commands: readonly Command[],
): { command: Command; numbers: number[] } | string {
  const [word, rest] = split(line, commands);
  const command = commands.find(({ words }) => words.includes(word));
  if (!command) {
    const near = suggest(
      word,
      commands.map(({ words }) => words[0]),
    );
    return `${quote(word)} is not a command. ${near ? `Did you mean ${near}?` : 'Type help to see them all.'}`;
  }
  const bad = rest.find((each) => !isInteger(each));
  const wanted = command.takes?.length ?? 0;
  if (wanted > 0 && bad !== undefined)
    return `${quote(bad)} is not a whole number. Type ${usageOf(command)}.`;
  if (rest.length !== wanted) {
    return `That is too ${rest.length < wanted ? 'little' : 'much'}. Type ${usageOf(command)}${wanted > 0 ? '' : ' alone'}.`;
  }
  return { command, numbers: rest.map(Number) };
}
