import { refuse } from '../../check.ts';
import { checkLayout, sizeOf } from '../layout.ts';
import { follow, Geometry, type Route } from './geometry.ts';
import { search } from './search.ts';
import { sweep } from './sweep.ts';
import { searchWithTables } from './table-search.ts';
import { checkTables } from './tables.ts';

export interface SolveOptions {
  /**
   * The work to spend on a short solution, from 0 to 20. Time and memory grow in step with it.
   * The default, 1, takes a fraction of a second; 0.1 suits a page's main thread.
   */
  readonly effort?: number | undefined;
  /** What `buildTables` gave. With it, 4 by 4 is optimal, however long that takes. */
  readonly tables?: Uint8Array | undefined;
}

export interface Solution {
  /** The tiles to slide, each beside the blank at its turn. */
  readonly moves: number[];
  /** Whether it is proven that no solution is shorter. */
  readonly optimal: boolean;
}

const MAX_EFFORT = 20;

/** For each unit of effort, the boards that the full search sees, and the tiles that the beam holds. */
const SEARCH_WORK = 500_000;
const BEAM_WORK = 100_000;

/**
 * Solves a board, given row by row with 0 for the blank. The same call always gives the same moves,
 * and on 3 by 3 the fewest. Throws `invalid-layout`, `unsolvable` or, for options, `invalid-setup`.
 *
 * ```ts
 * solve([1, 2, 3, 4, 0, 6, 7, 5, 8]); // { moves: [5, 8], optimal: true }
 * ```
 */
export function solve(
  tiles: ArrayLike<number>,
  { effort = 1, tables }: SolveOptions = {},
): Solution {
  const size = sizeOf(tiles);
  const start = Uint8Array.from(checkLayout(size, Array.from(tiles)));
  if (!Number.isFinite(effort) || effort < 0 || effort > MAX_EFFORT) {
    refuse('effort', effort, `a number from 0 to ${MAX_EFFORT}`);
  }
  const solution = (route: Route, optimal: boolean): Solution => ({
    moves: follow(start, route),
    optimal,
  });
  if (size === 4 && tables) return solution(searchWithTables(start, checkTables(tables)), true);

  const geometry = new Geometry(size);
  const { route, atLeast } = search(geometry, start, size === 3 ? Infinity : effort * SEARCH_WORK);
  if (route) return solution(route, true);

  const swept = sweep(size, start, Math.floor((effort * BEAM_WORK) / geometry.area) + 1);
  return solution(swept, swept.length === atLeast);
}
