// More games for a program whose own mines, or way of reading, make the cases miss their point.
import { inputOf } from '@tilegames/transcript';
import type { Layout } from '@tilegames/engine/mines';
import type { Attempt, Case } from '@tilegames/grader';
import { diceOf, probeCase } from '../reference.ts';
import { randomMoves } from './games.ts';
import { draw, layoutOf, reseed } from './placement.ts';
import { retype, type Typing } from './typing.ts';
import { areSame, minesInPlay, type Announced, type Placement } from './wrong-mines.ts';

/** Mines that come from the clock may change before the game that was made for them is run. */
const MAX_TRIES = 3;

/** A program, and what has been learnt about it. */
export interface KnownProgram {
  readonly observe: (cases: readonly Case[]) => Promise<Attempt[]>;
  readonly typing: Typing;
  readonly placement: Placement;
  readonly read: (attempt: Attempt) => Announced;
}

function inputFor({ typing }: KnownProgram, input: string, layout: Layout): string {
  return `${retype(input, layout, typing).flat().join('\n')}\n`;
}

/** The same games again, with a seed that gives the program their layout, and typed in its way. */
export async function playAgain(
  known: KnownProgram,
  failed: readonly Attempt[],
): Promise<Attempt[]> {
  const { placement, read } = known;
  const same: Case[] = [];
  const withoutSeed: Attempt[] = [];
  for (const attempt of failed) {
    const { args } = attempt.case;
    const due = draw(args, placement.assigned);
    const misplaced = !placement.asDue && !areSame(read(attempt).mines, due.mines);
    const suited = misplaced ? placement.way && reseed(args, due, placement.way) : args;
    const input = inputFor(known, inputOf(attempt.case), layoutOf(args, due.mines)!);
    if (!misplaced && inputOf(attempt.case).startsWith(input)) continue;
    if (suited) same.push(probeCase(attempt.case, suited, input));
    else withoutSeed.push(attempt);
  }
  return [...(await known.observe(same)), ...(await playOwnGames(known, withoutSeed))];
}

/** For each of these runs, a random game with the same arguments, made for the mines that it had. */
export async function playOwnGames(
  known: KnownProgram,
  earlier: readonly Attempt[],
  tries = MAX_TRIES,
): Promise<Attempt[]> {
  const title = 'A random game on the mines that the program places';
  const games = earlier.flatMap((attempt, n) => {
    const { args } = attempt.case;
    const layout = layoutOf(args, minesInPlay(known.read(attempt), known.placement) ?? []);
    if (!layout || tries === 0) return [];
    const input = inputFor(
      known,
      randomMoves(diceOf(n + 1), layout)
        .flat()
        .join('\n'),
      layout,
    );
    return [
      {
        mines: String(known.read(attempt).mines),
        game: { ...probeCase(attempt.case, args, input), title },
      },
    ];
  });
  if (games.length === 0) return [];
  const played = await known.observe(games.map(({ game }) => game));
  const moved = played.filter((each, n) => String(known.read(each).mines) !== games[n]!.mines);
  return [
    ...played.filter((each) => !moved.includes(each)),
    ...(await playOwnGames(known, moved, tries - 1)),
  ];
}
