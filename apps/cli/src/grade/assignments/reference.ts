// Cases made by playing our own programs in memory.
import type { Exchange } from '@tilegames/conformance';
import { outputOf } from '@tilegames/conformance';
import { Stop } from '@tilegames/console/trouble';
import { srand, type GeneratorName } from '@tilegames/engine/mines';
import { makeCase, type Case } from '../case.ts';
import type { Assignment, Game, Player } from './assignment.ts';

export type Played = Pick<Case, 'dialogue' | 'files' | 'exitCode'>;

/** Gives nothing if the input is not valid, ends too early, or brings more output than `limit`. */
export function playReference(
  assignment: Assignment,
  args: readonly string[],
  player: Player,
  { rand = 'glibc', limit = Infinity }: { rand?: GeneratorName; limit?: number },
): Played | undefined {
  const dialogue: Exchange[] = [];
  let output = '';
  let log = '';
  const giveUp = (): never => {
    throw new Stop(1);
  };
  try {
    const exitCode = assignment.reference(
      {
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
      },
      { args, rand, log: (text) => (log += text) },
    );
    if (output) dialogue.push({ output, input: '' });
    return { dialogue, files: log ? { 'log.txt': log } : {}, exitCode };
  } catch (error) {
    if (error instanceof Stop) return undefined;
    throw error;
  }
}

export function caseOfGame(
  name: string,
  assignment: Assignment,
  game: Game,
  rand: GeneratorName,
): Case {
  const played = playReference(assignment, game.args, assignment.player(game), { rand });
  if (!played) throw new Stop(2, `the case ${name} cannot be played with the ${rand} rand`);
  return makeCase(name, {
    ...played,
    title: 'A random game',
    program: assignment.program,
    rule: assignment.ruleOf(outputOf(played)),
    args: game.args,
    assignment,
    habit: { rand, columnFirst: false },
    game,
  });
}

/** Random games. The first of them are the same however many are asked for. */
export function generateCases(
  assignment: Assignment,
  { count, seed, rand }: { count: number; seed: number; rand: GeneratorName },
): Case[] {
  const seeds = srand(seed);
  return Array.from({ length: count }, (_, index) => {
    const { next } = srand(seeds.next());
    const game = assignment.randomGame((limit) => next() % limit, rand);
    return caseOfGame(`random-${seed}-${index + 1}`, assignment, game, rand);
  });
}
