import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { profile, SCRATCH, time, type Profiled } from './measure.ts';
import { median, type Figure } from './report.ts';

const SUBMISSIONS = 100;
const ROUNDS = 3;
const BARE_LOOP = join(import.meta.dirname, 'bare-loop.js');

/** A class in which every folder has a copy of `program` as its `a.out`. */
function makeClass(name: string, size: number, program: string): void {
  for (let n = 0; n < size; n++) {
    const folder = join(SCRATCH, name, `student-${n}`);
    mkdirSync(folder, { recursive: true });
    copyFileSync(join(SCRATCH, program), join(folder, 'a.out'));
  }
}

function gradeClass(name: string, exitCode: number, ...flags: string[]): Profiled {
  const args = ['grade', 'mine_sweeper', '--class', name, '--format', 'csv', ...flags];
  return profile('tilegames', [...args, '--', './a.out'], '', exitCode);
}

export function* grade(): Iterable<Figure> {
  const source = readFileSync(join(import.meta.dirname, 'student.c'), 'utf8');
  const compile = (name: string, text: string): void => {
    writeFileSync(join(SCRATCH, `${name}.c`), text);
    time('cc', ['-O2', '-w', '-o', name, `${name}.c`]);
  };
  compile('right', source);
  compile('sloppy', source.replace('Enter row a row', 'Enter a row'));
  compile('endless', '#include <stdio.h>\nint main() { for (;;) puts("There are 2 mines left"); }');
  profile('tilegames', ['cases', 'mine_sweeper', 'suite', '--layout', 'files']);

  for (const [program, exitCode, label] of [
    ['right', 0, 'right C programs'],
    ['sloppy', 1, 'C programs that fail each game'],
  ] as const) {
    makeClass(`all-${program}`, SUBMISSIONS, program);
    const ratios: number[] = [];
    const seconds: number[] = [];
    // The two take turns, so that a busy moment slows both.
    while (ratios.length < ROUNDS) {
      const bare = time(process.execPath, [BARE_LOOP, `all-${program}`, 'suite']).seconds;
      seconds.push(gradeClass(`all-${program}`, exitCode).seconds);
      ratios.push(seconds.at(-1)! / bare);
    }
    yield { work: `Grading ${SUBMISSIONS} ${label}`, value: median(seconds), unit: 's' };
    yield {
      work: '  against a bare loop of the same runs',
      value: median(ratios),
      unit: 'times',
      atMost: 1.5,
    };
  }

  const cases = ['lose-first-move', 'flood-spreads', 'win-by-mark'].flatMap((name) => [
    '--case',
    name,
  ]);
  for (const size of [SUBMISSIONS / 4, SUBMISSIONS, SUBMISSIONS * 4]) {
    makeClass(`endless-${size}`, size, 'endless');
    const { megabytes } = gradeClass(`endless-${size}`, 1, ...cases);
    yield {
      work: `Peak memory while ${size} programs print ${3 * size} MB`,
      value: megabytes,
      unit: 'MB',
    };
  }
}
