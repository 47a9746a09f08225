// What it costs to observe, blame and shrink the failures of an assignment that has only a solution.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compared } from './grade.ts';
import { profile, ROOT, SCRATCH, time } from './measure.ts';
import type { Figure } from './report.ts';

const SUBMISSIONS = 100;
const CASES = 200;
const EXAMPLE = join(ROOT, 'examples/vending-machine');

/** Some show in nearly every case, and some in a few. */
const MISTAKES = [
  ['value > LIMIT', 'value >= LIMIT'],
  ['item->left--;', ''],
  ['m->credit < item->price', 'm->credit <= item->price'],
  ['m->credit %= VALUES[i];', 'm->credit -= VALUES[i];'],
  ['Credit: %d', 'credit: %d'],
] as const;

export function* randomCases(): Iterable<Figure> {
  const solution = readFileSync(join(EXAMPLE, 'solution/vending.c'), 'utf8');
  const compile = (name: string, source: string): string => {
    mkdirSync(join(SCRATCH, name));
    writeFileSync(join(SCRATCH, name, 'vending.c'), source);
    time('cc', ['-O2', '-w', '-o', `${name}/vending`, `${name}/vending.c`]);
    return join(SCRATCH, name, 'vending');
  };
  compile('solution', solution);
  const silent = solution.replace(/fprintf\(stderr.*?;/, '');
  const right = compile('silent', silent);
  const wrong = MISTAKES.map(([from, to], n) => compile(`wrong-${n}`, silent.replace(from, to)));
  for (let n = 0; n < SUBMISSIONS; n++) {
    const mixed = n % 5 === 0 ? wrong[(n / 5) % wrong.length]! : right;
    for (const [name, program] of Object.entries({ right, mixed })) {
      mkdirSync(join(SCRATCH, `${name}-class/${n}`), { recursive: true });
      copyFileSync(program, join(SCRATCH, `${name}-class/${n}/vending`));
    }
  }

  const generate = { run: `python3 ${join(EXAMPLE, 'generate.py')}`, count: CASES };
  const assignment = { version: 2, run: './vending', solution: 'solution', generate };
  writeFileSync(join(SCRATCH, 'vending.yaml'), JSON.stringify(assignment));
  const seconds = (name: string, exitCode: number) => (): number =>
    profile('tilegames', ['grade', 'vending.yaml', '--class', name], '', exitCode).seconds;
  yield* compared(
    [`${SUBMISSIONS} programs on ${CASES} random cases, a fifth wrong`, seconds('mixed-class', 1)],
    ['the same runs with nothing to diagnose', seconds('right-class', 0)],
    1.5,
  );
}
