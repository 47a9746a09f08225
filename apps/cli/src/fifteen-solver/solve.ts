import { join } from 'node:path';
import { isatty } from 'node:tty';
import { readFifteenBatch, readFifteenBoard } from '@tilegames/boards/fifteen';
import { startProgress } from '@tilegames/console/display';
import { decodeText, nameOf, readInput } from '@tilegames/console/files';
import { plural } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { Fifteen } from '@tilegames/engine/fifteen';
import {
  buildTables,
  solve,
  TABLES_VERSION,
  type Solution,
  type SolveOptions,
} from '@tilegames/engine/fifteen/solver';
import { homeFolder } from '../machine.ts';
import { orStop } from '../refusals.ts';
import { END_OF_INPUT_KEYS } from '../system.ts';
import { cached } from './cache.ts';
import { puzzleOf, renumbered, turned, type Goal, type Puzzle } from './goal.ts';

export interface SolveFlags {
  readonly size?: number;
  readonly goal: Goal;
  readonly fast?: boolean;
  readonly batch?: boolean;
  readonly json?: boolean;
}

const MAX_MEGABYTES = 1;
/** More than a hint's, and still about a second on the largest board. */
const EFFORT = 2;

export async function runSolve(file: string | undefined, flags: SolveFlags): Promise<void> {
  const { size, batch, goal } = flags;
  if (size !== undefined) {
    if (file !== undefined)
      throw new Stop(2, "give a file or --size, which is the assignment's start, but not both");
    return solveOne(puzzleOf(`--size ${size}`, new Fifteen({ size }).layout, goal), flags);
  }
  file ??= '-';
  if (file === '-' && isatty(0)) {
    warn(
      `type ${batch ? 'a board' : 'a row'} a line, with _ for the blank, and then ${END_OF_INPUT_KEYS}`,
    );
  }
  const text = decodeText(readInput(file, MAX_MEGABYTES));
  const name = nameOf(file);
  const read = orStop(() => (batch ? readFifteenBatch(text) : readFifteenBoard(text)), name);
  for (const note of read.notes) warn(`${name}: ${note}`);
  if ('tiles' in read) return solveOne(puzzleOf(name, read.tiles, goal), flags);
  const puzzles = read.boards.map(({ line, tiles }) =>
    puzzleOf(`${name}, line ${line}`, tiles, goal),
  );
  return solveAll(puzzles, flags);
}

function solveFor(goal: Goal, tiles: readonly number[], options: SolveOptions): Solution {
  const { moves, optimal } = solve(turned(tiles, goal), options);
  return { moves: renumbered(moves, tiles.length, goal), optimal };
}

async function solveOne(board: Puzzle, flags: SolveFlags): Promise<void> {
  if (board.unsolvable) throw new Stop(1, board.unsolvable);
  const solution = solveFor(flags.goal, board.tiles, optionsFor([board], flags));
  if (flags.json) return print([JSON.stringify(solution)]);
  const { moves, optimal } = solution;
  await print(moves);
  if (moves.length === 0) warn('the board is already solved');
  else warn(`${plural(moves.length, 'move')}, ${optimal ? 'optimal' : 'not known to be optimal'}`);
}

/** An unsolvable board has its line too, so that the nth line always answers the nth board. */
async function solveAll(boards: readonly Puzzle[], flags: SolveFlags): Promise<void> {
  for (const { unsolvable } of boards) if (unsolvable) warn(unsolvable);
  const solvable = boards.filter(({ unsolvable }) => !unsolvable);
  const options = optionsFor(solvable, flags);
  // Where the solutions go to the terminal, they are the progress.
  const progress = process.stdout.isTTY ? undefined : startProgress('Solving', boards.length);
  let optimal = 0;
  for (const [n, { tiles, unsolvable }] of boards.entries()) {
    const result = unsolvable
      ? { moves: null, optimal: false }
      : solveFor(flags.goal, tiles, options);
    await print([flags.json ? JSON.stringify(result) : (result.moves?.join(' ') ?? 'unsolvable')]);
    optimal += Number(result.optimal);
    progress?.update(n + 1);
  }
  progress?.stop();
  if (!flags.json)
    warn(`${plural(solvable.length, 'board')} solved, ${optimal} known to be optimal`);
  if (solvable.length < boards.length) throw new Stop(1);
}

function optionsFor(boards: readonly Puzzle[], { fast }: SolveFlags): SolveOptions {
  if (fast || boards.every(({ tiles }) => tiles.length !== 16)) return { effort: EFFORT };
  const file = join(homeFolder('cache'), `fifteen-tables-${TABLES_VERSION}.bin`);
  return { effort: EFFORT, tables: cached(file, buildWithProgress) };
}

function buildWithProgress(): Uint8Array {
  const progress = startProgress('Building the tables for 4 by 4, once', 1);
  const tables = buildTables((share) => progress.update(share));
  progress.stop();
  return tables;
}

/** Waits until the lines are written, which lets a reader that has gone, such as `head`, end the run. */
function print(lines: readonly (string | number)[]): Promise<void> {
  const text = lines.map((line) => `${line}\n`).join('');
  return new Promise((resolve) => process.stdout.write(text, () => setImmediate(resolve)));
}
