import assert from 'node:assert/strict';
import { join } from 'node:path';
import { placeMines } from '@tilegames/engine/mines';
import { profile, ROOT, time, type Profiled } from './measure.ts';
import { median, type Figure } from './report.ts';

const MINES = 'mine_sweeper.out';

/** Each mine as it is typed: `ROW COL`. */
function minesOf(side: number, mineCount: number): string[] {
  const { mines } = placeMines({ rows: side, cols: side, mineCount, seed: 7, rules: 'assignment' });
  return mines.map((mine) => `${Math.floor(mine / side)} ${mine % side}`);
}

function play(args: string, input: string, ending: string): Profiled[] {
  return Array.from({ length: 7 }, () => {
    const run = profile(MINES, args.split(' '), input);
    assert.ok(run.stdout.subarray(-20).includes(ending));
    return run;
  });
}

/** Bare Node and the game take turns, so that a busy moment slows both. */
function startUp(program: string, args: string, input: string): Figure {
  const ratios = Array.from({ length: 101 }, () => {
    const bare = time(process.execPath, ['-e', ''], input);
    return (
      time(process.execPath, [join(ROOT, program), ...args.split(' ')], input).seconds /
      bare.seconds
    );
  });
  return {
    work: `A short game of ${program}, against node -e ''`,
    value: median(ratios),
    unit: 'times',
    atMost: 1.1,
  };
}

export function* exact(): Iterable<Figure> {
  yield startUp(MINES, '4 5 2 2', '3 0\n0\n0 0\n2\n3 4\n0\n2 4\n2\n');
  yield startUp('fifteen', '3', '1\n4\n3\n1\n0\n');

  const flood = play('2000 2000 1 7', `0 0\n0\n${minesOf(2000, 1).join()}\n2\n`, 'You Won');
  yield {
    work: 'Flooding 2000 by 2000',
    value: median(flood.map((run) => run.seconds)),
    unit: 's',
    atMost: 2,
  };
  yield {
    work: '  peak memory',
    value: Math.max(...flood.map((run) => run.megabytes)),
    unit: 'MB',
    atMost: 200,
  };

  const moves = minesOf(100, 2000).map((mine, n) => `${mine}\n${n < 1999 ? 2 : 0}\n`);
  const long = play('100 100 2000 7', moves.join(''), 'You Lost');
  yield {
    work: `2,000 turns on 100 by 100, printing ${Math.round(long[0]!.stdout.length / 1e6)} MB`,
    value: median(long.map((run) => run.cpuSeconds)),
    unit: 'CPU s',
    atMost: 0.25,
  };

  const starts = Array.from(
    { length: 5 },
    () => time('npm', ['start', '--prefix', ROOT], '1\nquit\n').seconds,
  );
  yield { work: 'npm start, once built', value: median(starts), unit: 's', atMost: 2 };
}
