import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { profile, SCRATCH } from './measure.ts';
import type { Figure } from './report.ts';

const LINES = 1_000_000;
const GAMES = 10_000;

export function* suites(): Iterable<Figure> {
  const numbers = Array.from({ length: LINES }, (_, n) => `${n}\n`).join('');
  mkdirSync(join(SCRATCH, 'long'));
  for (const [name, text] of Object.entries({
    'files.in': numbers,
    'files.out': numbers,
    'one.transcript': `tilegames transcript 1\n--- dialogue\n${numbers}`,
  })) {
    writeFileSync(join(SCRATCH, 'long', name), text);
  }
  // Right but for its last line, so that all of the output has to be compared.
  const program = ['sed', '$s/$/!/', join(SCRATCH, 'long/files.in')];
  for (const [work, ...args] of [
    ['One failing case of a million lines', 'long/files.in'],
    ['  with --match trim', 'long/files.in', '--match', 'trim'],
    ['  with --tolerance', 'long/files.in', '--tolerance', '1e-9'],
    ['  as a transcript', 'long/one.transcript'],
  ] as const) {
    const { megabytes } = profile('tilegames', ['grade', ...args, '--', ...program], '', 1);
    yield { work, value: megabytes, unit: 'MB', atMost: 250 };
  }

  for (const layout of ['transcript', 'files', 'tester']) {
    const flags = ['--generate', String(GAMES), '--layout', layout];
    const { megabytes } = profile('tilegames', ['cases', 'mine_sweeper', layout, ...flags]);
    yield { work: `cases ${flags.join(' ')}`, value: megabytes, unit: 'MB', atMost: 200 };
  }
}
