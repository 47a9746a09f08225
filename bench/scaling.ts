// Each reader of input at its usual size and at ten times that. In step means a ratio near 10 or below.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { profile, SCRATCH } from './measure.ts';
import type { Figure } from './report.ts';

/** A command line and its input, for a given amount of work. */
type Work = (size: number) => readonly [program: string, args: readonly string[], input?: string];

const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');

function folderOf(
  name: string,
  count: number,
  file: (n: number) => readonly [string, string],
): string {
  const folder = join(SCRATCH, name);
  mkdirSync(folder, { recursive: true });
  for (let n = 0; n < count; n++) writeFileSync(join(folder, file(n)[0]), file(n)[1]);
  return folder;
}

const SCORE = {
  version: 1,
  game: 'mines',
  level: 'hard',
  name: 'a',
  won: true,
  ranked: true,
  date: '2026-01-01',
};
const TRANSCRIPT = 'tilegames transcript 1\n--- dialogue\n';

const WORK: readonly (readonly [what: string, usual: number, work: Work])[] = [
  ['moves to fifteen', 10_000, (size) => ['fifteen', ['4'], `${lines(size, () => '2')}0\n`]],
  [
    'moves to mines play',
    200,
    (size) => ['tilegames', ['mines', 'play', '--level', 'hard'], lines(size, () => 'flag 1 1')],
  ],
  [
    'moves in a record',
    2000,
    (size) => {
      const moves = Array.from({ length: size }, (_, ms) => [ms, 1]);
      const record = {
        version: 1,
        game: 'fifteen',
        setup: { size: 3 },
        layout: [8, 7, 6, 5, 4, 3, 2, 1, 0],
        moves,
        ms: size,
        assists: [],
      };
      return ['tilegames', ['replay'], JSON.stringify(record)];
    },
  ],
  [
    'scores',
    1000,
    (size) => {
      folderOf('scores', size, (n) => [`${n}.json`, JSON.stringify({ ...SCORE, ms: n, score: n })]);
      return ['tilegames', ['scores', '--all']];
    },
  ],
  [
    'lines in a transcript',
    20_000,
    (size) => {
      const folder = folderOf(`long-${size}`, 1, () => [
        'a.transcript',
        TRANSCRIPT + lines(size, (n) => `> {{${n}}}`),
      ]);
      return ['tilegames', ['cases', folder, `${folder}-out`]];
    },
  ],
  [
    'cases in a suite',
    300,
    (size) => {
      const folder = folderOf(`suite-${size}`, size, (n) => [
        `${n}.transcript`,
        `${TRANSCRIPT}> {{${n}}}\n`,
      ]);
      return ['tilegames', ['cases', folder, `${folder}-out`]];
    },
  ],
  [
    'tiles to mines analyze',
    50_000,
    (size) => [
      'tilegames',
      ['mines', 'analyze', '--mines', `${size / 10}`],
      lines(size / 1000, (row) => (row % 4 === 1 ? '#1##' : '####').repeat(250)),
    ],
  ],
  [
    'boards to fifteen solve',
    500,
    (size) => [
      'tilegames',
      ['fifteen', 'solve', '--batch'],
      lines(size, () => '4 1 3 7 2 6 0 5 8'),
    ],
  ],
];

export function* scaling(): Iterable<Figure> {
  for (const [what, usual, work] of WORK) {
    const [small, large] = [usual, 10 * usual].map((size) => profile(...work(size)));
    const label = `From ${usual.toLocaleString('en')} ${what} to ten times that: CPU`;
    yield { work: label, value: large!.cpuSeconds / small!.cpuSeconds, unit: 'times', atMost: 10 };
    yield {
      work: '  peak memory',
      value: large!.megabytes / small!.megabytes,
      unit: 'times',
      atMost: 10,
    };
  }
}
