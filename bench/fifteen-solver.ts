import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Fifteen } from '@tilegames/engine/fifteen';
import { solve, type Solution } from '@tilegames/engine/fifteen/solver';
import { baseline, profile, SCRATCH, type Profiled } from './measure.ts';
import { median, type Figure } from './report.ts';

const CACHE = join(SCRATCH, 'cache');
const MOST_MOVES = new Map([
  [5, 156],
  [6, 300],
  [7, 520],
  [8, 800],
  [9, 1150],
]);

/** Plays a solution, and gives its length if it wins. */
function lengthOf(tiles: readonly number[], { moves }: Solution): number {
  const game = new Fifteen({ size: Math.sqrt(tiles.length), rules: 'assignment' }, tiles);
  assert.ok(moves.every((tile) => game.play(tile).ok) && game.status === 'won');
  return moves.length;
}

/** Runs the whole command, start-up and reading the cache included. */
function command(
  boards: readonly (readonly number[])[],
  program = 'tilegames',
): Profiled & { lengths: number[] } {
  const run = profile(program, ['fifteen', 'solve', '--batch', '--json'], boards.join('\n'));
  const lines = String(run.stdout).split('\n');
  return {
    ...run,
    lengths: boards.map((tiles, n) => lengthOf(tiles, JSON.parse(lines[n]!) as Solution)),
  };
}

function timed(boards: readonly (readonly number[])[]): { value: number; lengths: number[] } {
  const runs = Array.from({ length: 3 }, () => command(boards));
  return { value: median(runs.map((run) => run.cpuSeconds)), lengths: runs[0]!.lengths };
}

function* building(): Iterable<Figure> {
  rmSync(CACHE, { recursive: true, force: true });
  const { cpuSeconds, megabytes } = command([
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15],
  ]);
  const bytes = readdirSync(CACHE).reduce((sum, file) => sum + statSync(join(CACHE, file)).size, 0);
  yield { work: 'Building the tables', value: cpuSeconds, unit: 'CPU s', atMost: 20 };
  yield { work: '  peak memory', value: megabytes, unit: 'MB', atMost: 500 };
  yield { work: '  on disk', value: bytes / 1e6, unit: 'MB', atMost: 64 };
}

function* korf(): Iterable<Figure> {
  const data = process.env.TILEGAMES_DATA;
  if (!data) {
    console.warn("  TILEGAMES_DATA is not set: skipping Korf's 100 boards.");
    return;
  }
  const lines = readFileSync(join(data, 'solver/korf100.txt'), 'utf8').trim().split('\n');
  const rows = lines.map((line) => line.split(' ').map(Number));
  const boards = rows.map((row) => row.slice(0, 16));
  const { value, lengths } = timed(boards);
  assert.deepEqual(
    lengths,
    rows.map((row) => row[16]),
  );
  yield { work: "Korf's 100 boards, at their optimal lengths", value, unit: 'CPU s', atMost: 6 };

  const checkout = baseline();
  if (!checkout) return;
  const theirs = (): number => command(boards, join(checkout, 'tilegames')).cpuSeconds;
  // Its first run builds its tables. Then the two take turns, so that a busy moment slows both.
  theirs();
  const ratios = Array.from({ length: 15 }, () => command(boards).cpuSeconds / theirs());
  yield { work: '  against the baseline', value: median(ratios), unit: 'times', atMost: 0.667 };
}

function* starts(): Iterable<Figure> {
  const four = timed([new Fifteen({ size: 4 }).layout]);
  assert.deepEqual(four.lengths, [70]);
  yield {
    work: "The assignment's 4 by 4, in 70 moves",
    value: four.value,
    unit: 'CPU s',
    atMost: 3,
  };
  for (const [size, atMost] of MOST_MOVES) {
    const { value, lengths } = timed([new Fifteen({ size }).layout]);
    yield { work: `The assignment's ${size} by ${size}`, value, unit: 'CPU s', atMost: 2 };
    yield { work: '  its solution', value: lengths[0]!, unit: 'moves', atMost };
  }
}

/** What a hint costs: `solve` with no options. */
function* hints(): Iterable<Figure> {
  for (const size of [3, 4, 6, 9]) {
    const runs = Array.from({ length: 15 }, (_, seed) => {
      const { layout } = new Fifteen({ size, seed: seed + 1 });
      const before = process.cpuUsage();
      const solution = solve(layout);
      const { user, system } = process.cpuUsage(before);
      return { seconds: (user + system) / 1e6, length: lengthOf(layout, solution) };
    });
    const value = Math.max(...runs.map((run) => run.seconds));
    yield {
      work: `The slowest hint on 15 shuffles of ${size} by ${size}`,
      value,
      unit: 'CPU s',
      atMost: 1,
    };
    yield {
      work: '  the median solution',
      value: median(runs.map((run) => run.length)),
      unit: 'moves',
    };
  }
}

export function* fifteenSolver(): Iterable<Figure> {
  for (const part of [building, korf, starts, hints]) yield* part();
}
