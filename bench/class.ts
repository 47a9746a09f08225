import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync, type Zippable } from 'fflate';
import { launchBrowser } from '../scripts/browser.js';
import { profile, ROOT, SCRATCH, time } from './measure.ts';
import { median, type Figure } from './report.ts';

const SIZES = [250, 1000];
const CASES = ['usage-no-arguments', 'flood-spreads', 'flood-leaves-marks', 'win-by-mark'];
const REPORTS = ['class.json', 'class.xml', 'class.csv', 'class.txt'];

/** A program that fails each of the cases, so that every student has failures to report. */
const SOURCE = readFileSync(join(import.meta.dirname, 'student.c'), 'utf8')
  .replace('Enter row a row', 'Enter a row')
  .replace('[seed])', '[seed]')
  .replace('c <= col + 1; c++) reveal', 'c <= col; c++) reveal');

function compile(): Buffer {
  writeFileSync(join(SCRATCH, 'careless.c'), SOURCE);
  time('cc', ['-O2', '-w', '-o', 'careless', 'careless.c']);
  return readFileSync(join(SCRATCH, 'careless'));
}

/** A Canvas download, in which each student has handed in a zip of a folder. */
function makeDownload(file: string, size: number, program: Buffer): void {
  const files: Zippable = {};
  for (let n = 0; n < size; n++) {
    const source = Buffer.from(`/* Student ${n} */\n${SOURCE}`);
    const work = zipSync({ 'work/a.out': program, 'work/main.c': source });
    files[`student${n}_${1000 + n}_${n}_work.zip`] = work;
  }
  writeFileSync(join(SCRATCH, file), zipSync(files, { level: 0 }));
}

/** From the request until the page has been painted, and its script has run. */
async function secondsToOpen(file: string): Promise<number> {
  const browser = await launchBrowser();
  try {
    const seconds: number[] = [];
    for (let round = 0; round < 5; round++) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      await page.goto(pathToFileURL(file).href);
      const painted = 'requestAnimationFrame(() => setTimeout(() => done(performance.now())))';
      seconds.push((await page.evaluate<number>(`new Promise((done) => ${painted})`)) / 1000);
      await page.close();
    }
    return median(seconds);
  } finally {
    await browser.close();
  }
}

/** From a download to a results folder and every other report. */
export async function* wholeClass(): AsyncIterable<Figure> {
  const program = compile();
  const suite = CASES.map((name) =>
    join(ROOT, 'packages/conformance/cases/mine-sweeper', `${name}.transcript`),
  );
  const peaks: number[] = [];
  for (const size of SIZES) {
    const folder = `download-${size}`;
    mkdirSync(join(SCRATCH, folder));
    makeDownload(`${folder}.zip`, size, program);
    const args = [
      ...['grade', ...suite, '--class', `${folder}.zip`, '--results', folder],
      ...REPORTS.flatMap((name) => ['--out', join(folder, name)]),
      ...['--', './a.out'],
    ];
    const { seconds, megabytes } = profile('tilegames', args, '', 1);
    const work = `A download of ${size} students, ${CASES.length} cases each, to every report`;
    yield { work, value: seconds, unit: 's' };
    yield { work: '  peak memory', value: megabytes, unit: 'MB' };
    const again = profile('tilegames', args, '', 1).seconds;
    yield { work: '  the same command again', value: again, unit: 's' };
    peaks.push(megabytes);
  }
  yield {
    work: `Peak memory for ${SIZES[1]!} students against ${SIZES[0]!}`,
    value: peaks[1]! / peaks[0]!,
    unit: 'times',
    atMost: 1.15,
  };
  const page = join(SCRATCH, `download-${SIZES[1]!}`, 'class.html');
  const value = await secondsToOpen(page);
  yield { work: `Opening the page on ${SIZES[1]!} students`, value, unit: 's', atMost: 2 };
  yield { work: '  its size', value: statSync(page).size / 1e6, unit: 'MB' };
}
