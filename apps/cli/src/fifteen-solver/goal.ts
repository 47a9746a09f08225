// The engine knows one goal, with the blank last. The other is the same puzzle seen upside down.
import { Stop } from '@tilegames/console/trouble';
import { TileGamesError } from '@tilegames/engine';
import { Fifteen, MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';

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

/** The size that was most likely meant, so that a tile too few or too many can be named. */
export function nearestSize(count: number): number {
  return Math.max(MIN_SIZE, Math.min(MAX_SIZE, Math.round(Math.sqrt(count))));
}

/** A missing or repeated tile is exit 2. */
export function checkPuzzle(place: string, tiles: readonly number[], goal: Goal): Puzzle {
  const fault = faultOf(tiles);
  if (fault && fault.code !== 'unsolvable') throw new Stop(2, `${place}: ${fault.message}`);
  const faultFor = (goal: Goal): TileGamesError | undefined =>
    goal === 'blank-last' ? fault : faultOf(turned(tiles, goal));
  const message = faultFor(goal)?.message;
  if (!message) return { tiles };
  const other = GOALS.find((other) => !faultFor(other));
  const advice = other
    ? `. If the goal has the ${other.replace('-', ' ')}, it can be solved: use --goal ${other}`
    : '';
  return { tiles, unsolvable: `${place}: ${message}${advice}` };
}

function faultOf(tiles: readonly number[]): TileGamesError | undefined {
  try {
    new Fifteen({ size: nearestSize(tiles.length) }, tiles);
    return undefined;
  } catch (error) {
    if (error instanceof TileGamesError) return error;
    throw error;
  }
}
