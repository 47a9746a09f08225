// The engine knows one goal, with the blank last. The other is the same puzzle seen upside down.
import { TileGamesError } from '@tilegames/engine';
import { Fifteen } from '@tilegames/engine/fifteen';

export const GOALS = ['blank-last', 'blank-first'] as const;
export type Goal = (typeof GOALS)[number];

/** A board to solve. It has each of its tiles once. */
export interface Puzzle {
  readonly tiles: readonly number[];
  /** Why it cannot be solved, and where it was read, if it cannot. */
  readonly unsolvable?: string;
}

/** The board that is as far from the engine's goal as `tiles` are from `goal`. */
export function turned(tiles: readonly number[], goal: Goal): readonly number[] {
  return goal === 'blank-last' ? tiles : renumbered(tiles, tiles.length, goal).toReversed();
}

/** The numbers that tiles have on the turned board. It also takes moves on that board back. */
export function renumbered(tiles: readonly number[], area: number, goal: Goal): number[] {
  return tiles.map((tile) => (tile && goal === 'blank-first' ? area - tile : tile));
}

/** A board that cannot reach `goal` is told which of the other usual goals it can reach. */
export function puzzleOf(place: string, tiles: readonly number[], goal: Goal): Puzzle {
  const fault = faultOf(turned(tiles, goal));
  if (!fault) return { tiles };
  const other = GOALS.find((other) => !faultOf(turned(tiles, other)));
  const sentences = [`${place}: ${fault}`];
  if (other)
    sentences.push(
      `If the goal has the ${other.replace('-', ' ')}, it can be solved: use --goal ${other}`,
    );
  // Slides join any two boards of the same parity.
  if (!faultOf(tiles) === !faultOf(spiral(Math.sqrt(tiles.length))))
    sentences.push(
      'It can reach the spiral goal, in which the tiles run clockwise round the blank, but this solver does not have that goal',
    );
  return { tiles, unsolvable: sentences.join('. ') };
}

/** The tiles in order, clockwise from the top left corner inwards, and then the blank. */
function spiral(size: number): number[] {
  const tiles = Array<number>(size * size).fill(0);
  const steps = [1, size, -1, -size];
  for (let side = 0, at = -1, tile = 1; tile < tiles.length; side++) {
    for (let left = size - Math.ceil(side / 2); left > 0; left--)
      tiles[(at += steps[side % 4]!)] = tile++ % tiles.length;
  }
  return tiles;
}

function faultOf(tiles: readonly number[]): string | undefined {
  try {
    new Fifteen({ size: Math.sqrt(tiles.length) }, tiles);
    return undefined;
  } catch (error) {
    if (error instanceof TileGamesError) return error.message;
    throw error;
  }
}
