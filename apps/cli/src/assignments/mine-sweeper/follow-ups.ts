// More games for a program whose own mines, or way of reading, make the cases miss their point.
import { inputOf } from '@tilegames/transcript';
import type { Layout } from '@tilegames/engine/mines';
import type { Attempt, Case, Program } from '@tilegames/grader';
import { diceOf, probeCase } from '../reference.ts';
import { randomMoves } from './games.ts';
import { ASSIGNED_TYPING, retype, type Typing } from './moves.ts';
import { draw, layoutOf, reseed } from './placement.ts';
import type { Announced, Drawing } from './wrong-mines.ts';

/** Mines that come from the clock may change before the game that was made for them is run. */
const MAX_TRIES = 3;

/** A program, and what has been learnt about it. */
export interface KnownProgram {
  readonly program: Program;
  readonly style: Typing;
  readonly read: (attempt: Attempt) => Announced;
}

function inputFor({ style }: KnownProgram, input: string, layout: Layout): string {
  return `${retype(input, layout, style).flat().join('\n')}\n`;
}

/** The same games again, with a seed that gives the program their layout, and typed in its way. */
export async function playAgain(
  known: KnownProgram,
  failed: readonly Attempt[],
  drawing: Drawing,
): Promise<Attempt[]> {
  const { program, style, read } = known;
  const { assigned, way, placesRightly } = drawing;
  const typesAsAssigned =
    style.order === ASSIGNED_TYPING.order && style.choices === ASSIGNED_TYPING.choices;
  const same: Case[] = [];
  const withoutSeed: Attempt[] = [];
  for (const attempt of failed) {
    const { args, mines } = read(attempt);
    const due = draw(args, assigned);
    const misplaced = !placesRightly && due.mines.some((mine) => !mines.includes(mine));
    if (!misplaced && typesAsAssigned) continue;
    const suited = misplaced ? way && reseed(args, due, way) : args;
    const input = inputFor(known, inputOf(attempt.case), layoutOf(args, due.mines)!);
    if (suited) same.push(probeCase(attempt.case, suited, input));
    else withoutSeed.push(attempt);
  }
  return [...(await program.attempt(same)), ...(await playOwnGames(known, withoutSeed))];
}

/** For each of these runs, a random game with the same arguments, made for the mines that it announced. */
export async function playOwnGames(
  known: KnownProgram,
  earlier: readonly Attempt[],
): Promise<Attempt[]> {
  const played: Attempt[] = [];
  for (const [index, attempt] of earlier.entries()) {
    const game = await playOwnGame(known, attempt, index + 1, MAX_TRIES);
    if (game) played.push(game);
  }
  return played;
}

async function playOwnGame(
  known: KnownProgram,
  earlier: Attempt,
  seed: number,
  tries: number,
): Promise<Attempt | undefined> {
  const { args, mines } = known.read(earlier);
  const layout = layoutOf(args, mines);
  if (!layout || tries === 0) return undefined;
  const input = inputFor(known, randomMoves(diceOf(seed), layout).flat().join('\n'), layout);
  const title = 'A random game on the mines that the program places';
  const [played] = await known.program.attempt([
    { ...probeCase(earlier.case, args, input), title },
  ]);
  const fits = !played || String(known.read(played).mines) === String(mines);
  return fits ? played : playOwnGame(known, played, seed, tries - 1);
}
