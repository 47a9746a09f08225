import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { profile, ROOT, SCRATCH, time, type Profiled } from './measure.ts';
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

/** Each is over ten thousand runs, so it is measured once. */
export function* compared(
  [work, measure]: readonly [string, () => number],
  [against, measureOther]: readonly [string, () => number],
  atMost: number,
): Iterable<Figure> {
  const [other, own] = [measureOther(), measure()];
  yield { work, value: own, unit: 's' };
  yield { work: `  against ${against}`, value: own / other, unit: 'times', atMost };
}

function againstBareLoop(name: string, exitCode: number, label: string): Iterable<Figure> {
  return compared(
    [
      `Grading ${SUBMISSIONS} ${label}, unconfined`,
      () => gradeClass(name, exitCode, '--no-sandbox').seconds,
    ],
    [
      'a bare loop of the same runs',
      () => time(process.execPath, [BARE_LOOP, name, 'suite']).seconds,
    ],
    1.5,
  );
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
  compile('hanging', 'int main() { for (;;); }');
  profile('tilegames', ['cases', 'mine_sweeper', 'suite', '--layout', 'files']);

  for (const program of ['right', 'sloppy']) makeClass(`all-${program}`, SUBMISSIONS, program);
  yield* againstBareLoop('all-right', 0, 'right C programs');
  yield* againstBareLoop('all-sloppy', 1, 'C programs that fail each game');
  yield* compared(
    [`Grading ${SUBMISSIONS} right C programs, confined`, () => gradeClass('all-right', 0).seconds],
    ['the same, unconfined', () => gradeClass('all-right', 0, '--no-sandbox').seconds],
    1.8,
  );
  makeClass('all-hanging', 2, 'hanging');
  const { seconds: hanging } = gradeClass('all-hanging', 1);
  yield { work: 'Grading a program that never ends, in a class', value: hanging / 2, unit: 's' };

  for (const [suite, command, label] of [
    ['mine_sweeper', ['./a.out'], 'a C program'],
    ['mine_sweeper', [join(ROOT, 'mine_sweeper.out')], 'a Node program'],
    ['fifteen', [join(ROOT, 'fifteen')], 'a Node program'],
  ] as const) {
    const args = [join(ROOT, 'tilegames'), 'grade', suite, '--', ...command];
    // In a folder of its own, as the current folder is copied.
    const inFolder = ['-c', 'cd all-right/student-0 && exec "$@"', 'sh', process.execPath, ...args];
    const seconds = Array.from({ length: ROUNDS }, () => time('sh', inFolder).seconds);
    yield { work: `The built-in suite ${suite}, on ${label}`, value: median(seconds), unit: 's' };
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
