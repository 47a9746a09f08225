import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import { profile, SCRATCH, time } from './measure.ts';
import type { Figure } from './report.ts';

const SIZES = [250, 1000];
const CASES = ['usage-no-arguments', 'flood-spreads', 'flood-leaves-marks', 'win-by-mark'];
const REPORTS = ['class.html', 'class.json', 'class.xml', 'class.csv', 'class.txt'];

/** A program that fails each of the cases, so that every student has failures to report. */
function compileSloppy(): Buffer {
  const source = readFileSync(join(import.meta.dirname, 'student.c'), 'utf8')
    .replace('Enter row a row', 'Enter a row')
    .replace('[seed])', '[seed]')
    .replace('c <= col + 1; c++) reveal', 'c <= col; c++) reveal');
  writeFileSync(join(SCRATCH, 'careless.c'), source);
  time('cc', ['-O2', '-w', '-o', 'careless', 'careless.c']);
  return readFileSync(join(SCRATCH, 'careless'));
}

/** A Canvas download, in which each student has handed in a zip of a folder. */
function makeDownload(file: string, size: number, program: Buffer): void {
  const work = zipSync({ 'work/a.out': program });
  const files: Zippable = {};
  for (let n = 0; n < size; n++) files[`student${n}_${1000 + n}_${n}_work.zip`] = work;
  writeFileSync(join(SCRATCH, file), zipSync(files, { level: 0 }));
}

/** From a download to every report, the gradebook and the feedback. */
export function* wholeClass(): Iterable<Figure> {
  const program = compileSloppy();
  const peaks: number[] = [];
  for (const size of SIZES) {
    const folder = `download-${size}`;
    mkdirSync(join(SCRATCH, folder));
    makeDownload(`${folder}.zip`, size, program);
    const args = [
      ...['grade', 'mine_sweeper', '--class', `${folder}.zip`],
      ...CASES.flatMap((name) => ['--case', name]),
      ...REPORTS.flatMap((name) => ['--out', join(folder, name)]),
      ...['--gradebook', join(folder, 'grades.csv'), '--feedback', join(folder, 'feedback')],
    ];
    const { seconds, megabytes } = profile('tilegames', [...args, '--', './a.out'], '', 1);
    const work = `A download of ${size} students, ${CASES.length} cases each, to every report`;
    yield { work, value: seconds, unit: 's' };
    yield { work: '  peak memory', value: megabytes, unit: 'MB' };
    peaks.push(megabytes);
  }
  yield {
    work: `Peak memory for ${SIZES[1]!} students against ${SIZES[0]!}`,
    value: peaks[1]! / peaks[0]!,
    unit: 'times',
    atMost: 1.15,
  };
}
