import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { LEVELS } from '@tilegames/engine/mines';
import { analyze, placeMinesNoGuess } from '@tilegames/engine/mines/solver';
import type { Figure } from './report.ts';

const FIRST_SEED = 1_000_000;
const MIDDLE = 7 * 30 + 14;

/** The mean CPU time, which includes that of the compiler's threads. */
function meanMs<Item>(items: readonly Item[], work: (item: Item) => unknown): number {
  const before = process.cpuUsage();
  for (const item of items) work(item);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / items.length;
}

function* probabilities(): Iterable<Figure> {
  const data = process.env.TILEGAMES_DATA;
  if (!data) {
    console.warn('  TILEGAMES_DATA is not set: probabilities are not timed.');
    return;
  }
  const positions = readFileSync(join(data, 'solver/expert-positions.txt'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => ({
      ...LEVELS.hard,
      tiles: Int8Array.from(line, (tile) => (tile === '#' ? -1 : Number(tile))),
    }));
  const pass = (): number => meanMs(positions, (position) => assert.ok(analyze(position).exact));
  const work = `Probabilities, mean of ${positions.length} hard positions, with compiling`;
  yield { work, value: pass(), unit: 'CPU ms', atMost: 0.3 };
  yield { work: '  a second pass', value: pass(), unit: 'CPU ms', atMost: 0.3 };
}

function noGuess(mineCount: number, boards: number): number {
  const seeds = Array.from({ length: boards }, (_, n) => FIRST_SEED + n);
  return meanMs(seeds, (seed) => placeMinesNoGuess({ ...LEVELS.hard, mineCount, seed }, MIDDLE));
}

/** Simon Tatham's Mines, which Debian has in `sgt-puzzles`, prints the CPU time of each board. */
function* tatham(): Iterable<Figure> {
  const env = { ...process.env, PATH: [process.env.PATH, '/usr/games'].join(delimiter) };
  const args = ['--generate', '100', '--time-generation', '30x16n170'];
  const { error, stdout } = spawnSync('sgt-mines', args, { env, encoding: 'utf8' });
  if (error) {
    console.warn('  sgt-mines is not installed: it is not compared.');
    return;
  }
  const seconds = [...stdout.matchAll(/: ([\d.]+)$/gm)].map((match) => Number(match[1]));
  assert.equal(seconds.length, 100);
  const value = (1000 * seconds.reduce((sum, one) => sum + one)) / seconds.length;
  yield { work: '  sgt-mines, mean of 100', value, unit: 'CPU ms' };
}

export function* minesSolver(): Iterable<Figure> {
  yield* probabilities();
  yield {
    work: 'A uniform no-guess hard board, mean of 1,000',
    value: noGuess(LEVELS.hard.mineCount, 1000),
    unit: 'CPU ms',
    atMost: 3,
  };
  yield {
    work: 'A no-guess 16 by 30 board with 170 mines, mean of 100',
    value: noGuess(170, 100),
    unit: 'CPU ms',
    atMost: 50,
  };
  yield* tatham();
}
