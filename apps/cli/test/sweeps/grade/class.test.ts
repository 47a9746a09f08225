// From each course system's download to its gradebook and the feedback. All students are made up.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Terminal } from '../../terminal.ts';
import { HALF_RIGHT, patched, RIGHT, tarball, textOf, zip } from '../../grade/archives.ts';
import { echoSuite, folderWith, grade, gradeJson } from '../../grade/cli.ts';
import { needs, works } from '../../grade/machine.ts';

const MAKEFILE = 'prog: main.sh\n\trm -f prog; cp main.sh prog; chmod +x prog\n';
const STALE = [readFileSync('/usr/bin/false'), { mtime: new Date('2090-01-01') }];
const work = (source, folder = '') => ({
  [`${folder}Makefile`]: MAKEFILE,
  [`${folder}main.sh`]: source,
});

const HAND_BACK = '--gradebook grades.csv --feedback feedback';

async function gradeDownload(download) {
  const cwd = folderWith({
    ...echoSuite(2),
    'class.zip': download,
    'rubric.yaml': 'title: Echo\npoints: { 1: 1.5, 2: 3 }',
  });
  const flags = `s --class class.zip --build make --rubric rubric.yaml ${HAND_BACK}`;
  const result = await grade(`${flags} --out class.html --out class.json`, ['./prog'], { cwd });
  expect(result).toMatchObject({ exitCode: 1, stdout: '' });
  expect(textOf(cwd, 'class.html')).toContain('<h1>Echo</h1>');
  const pages = readdirSync(join(cwd, 'feedback')).map((name) => [
    name,
    textOf(cwd, 'feedback', name),
  ]);
  return {
    ...JSON.parse(textOf(cwd, 'class.json')),
    stderr: result.stderr,
    gradebook: textOf(cwd, 'grades.csv').split('\n'),
    pages: Object.fromEntries(pages),
  };
}

test('a download from Canvas', async () => {
  const { gradebook, pages, submissions, stderr, warnings } = await gradeDownload(
    zip({
      'núñezinés_LATE_11_501_Makefile-2': MAKEFILE,
      'núñezinés_LATE_11_502_main-1.sh': RIGHT,
      'doe_jo_12_503_work-1.zip': zip({
        'outer/inner.zip': zip({ ...work(RIGHT, 'hw/'), 'hw/prog': STALE }),
        '__MACOSX/outer/._inner.zip': '',
      }),
      'doe_jo_13_504_work.tar.gz': tarball(work(HALF_RIGHT, 'hw/')),
      partspat_14_505_Makefile: 'prog:\n\tcat part-1.sh part-2.sh > prog; chmod +x prog\n',
      'partspat_14_506_part-1.sh': '#!/bin/sh\n',
      'partspat_14_507_part-2-3.sh': 'cat\n',
      'twicetom_15_510_main.sh': HALF_RIGHT,
      'twicetom_15_511_main-1.sh': RIGHT,
      'twicetom_15_512_Makefile-0b1f6c1e-7a52-4c1d-9d3e-5f2a8c7b6e40': MAKEFILE,
      'typedtia_16_text.html': '<p>Sorry</p>',
      'notes.txt': '',
    }),
  );
  expect(gradebook).toEqual([
    'Student,ID,Section,Echo',
    'Points Possible,,,4.5',
    'doe_jo,12,,4.5',
    'doe_jo,13,,1.5',
    'núñezinés,11,,4.5',
    'partspat,14,,4.5',
    'twicetom,15,,4.5',
    'typedtia,16,,0',
    '',
  ]);
  expect(submissions.slice(0, 3)).toMatchObject([
    { name: 'doe_jo (12)', late: false },
    { name: 'doe_jo (13)' },
    { students: [{ name: 'núñezinés', id: '11' }], late: true },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/no student: notes\.txt$/)]);
  expect(stderr).toContain(warnings[0]);

  expect(Object.keys(pages)).toHaveLength(6);
  expect(pages['núñezinés_11.html']).toMatch(/>late<[^]*Renamed main-1\.sh to main\.sh/);
  expect(pages['doe_jo_12.html']).toMatch(/Unpacked work\.zip.*__MACOSX.*inner\.zip.*folder hw/);
  expect(pages['doe_jo_13.html']).toMatch(/<b>1\.5<\/b> \/ 4\.5[^]*<mark>two/);
  expect(pages['doe_jo_13.html']).not.toMatch(/núñez|partspat|\(12\)|notes\.txt/);
  expect(pages['typedtia_16.html']).toContain('No file was handed in.');
});

test('a download from Moodle', async () => {
  const before = Math.floor(Date.now() / 1000) * 1000;
  const { gradebook, pages } = await gradeDownload(
    zip({
      ...work(RIGHT, 'Echo/Zoë Lee_21_assignsubmission_file_/'),
      'Echo/Zoë Lee_21_assignsubmission_file_/prog': STALE,
      'Echo/Zoë Lee_21_assignsubmission_onlinetext_/onlinetext.html': 'Hello',
      'Echo/=1+1, Eve_22_assignsubmission_file/hw.zip': zip(work(HALF_RIGHT, 'hw/')),
      ...work(RIGHT, 'Echo/. Flat_23_assignsubmission_file_'),
      '__MACOSX/Echo/._x': '',
    }),
  );
  expect(gradebook.map((line) => line.replace(/,20\d\d-.*Z$/, ',DATE'))).toEqual([
    'Identifier,Full name,Grade,Last modified (grade)',
    'Participant 23,. Flat,4.5,DATE',
    `Participant 22,"'=1+1, Eve",1.5,DATE`,
    'Participant 21,Zoë Lee,4.5,DATE',
    '',
  ]);
  expect(Date.parse(gradebook[1].split(',').at(-1))).toBeGreaterThanOrEqual(before);
  expect(Object.keys(pages).sort()).toEqual([
    '=1+1, Eve_22.html',
    'Zoë Lee_21.html',
    '_ Flat_23.html',
  ]);
  expect(pages['Zoë Lee_21.html']).toMatch(/Every case passed[^]*typed in/);
});

test('a download from Gradescope', async () => {
  const metadata = `---
submission_1:
  :submitters:
  - :name: Åsa Berg
    :sid: '007'
  - :name: 李明
    :email: ming@example.edu
  :created_at: &1 2026-10-01 10:00:00.000000000 Z
---
submission_2:
  :submitters:
  - :name: Bo
    :sid: 0012
  :created_at: *1
`;
  const { gradebook, pages, warnings } = await gradeDownload(
    zip({
      'assignment_9_export/submission_metadata.yml': metadata,
      ...work(RIGHT, 'assignment_9_export/submission_1/berg-lab/'),
      'assignment_9_export/submission_1/berg-lab/prog': STALE,
      'assignment_9_export/submission_2/hw.zip': zip(work(HALF_RIGHT)),
      ...work(RIGHT, 'assignment_9_export/submission_3/'),
    }),
  );
  expect(gradebook).toEqual([
    '\ufeffname,id,score',
    'Åsa Berg,007,4.5',
    '李明,ming@example.edu,4.5',
    'Bo,0012,1.5',
    'submission_3,,4.5',
    '',
  ]);
  expect(warnings).toEqual([expect.stringMatching(/names no student for submission_3/)]);
  expect(pages['Åsa Berg_007.html']).toMatch(/Åsa Berg and 李明[^]*Entered the folder berg-lab/);
});

test('names that are no UTF-8, or that look alike, stay apart', async () => {
  const onUnix = [RIGHT, { os: 3 }];
  let download = zip({
    'all/rene1/prog': onUnix,
    'all/rene2/prog': onUnix,
    'all/dos3\\prog': RIGHT,
    'all/Zoe\u0308/prog': RIGHT,
    'all/Zoë/prog': RIGHT,
    'all/zoë/prog': RIGHT,
    'all/packed.zip': zip({ prog: RIGHT }),
  });
  for (const [from, to] of [
    ['rene1', 'rene\xe9'],
    ['rene2', 'rene\xe8'],
    ['dos3', 'dos\x82'],
  ]) {
    download = patched(download, from, to);
  }
  const cwd = folderWith({ ...echoSuite(2), 'c.zip': download });
  const report = await gradeJson(`s --class c.zip ${HAND_BACK}`, ['./prog'], { cwd });
  expect(report.exitCode).toBe(0);
  expect(report.submissions.map(({ name }) => name).sort()).toEqual([
    'Zoë',
    'Zoë (2)',
    'dosé',
    'packed',
    'rene\\xe8',
    'rene\\xe9',
    'zoë',
  ]);
  const files = readdirSync(join(cwd, 'feedback')).map((name) => name.toLowerCase());
  expect(new Set(files).size).toBe(7);
});

test('--only regrades some, and keeps the rows and pages of the others', async () => {
  const cwd = folderWith({ ...echoSuite(2), 'c/ann/prog': HALF_RIGHT, 'c/bob/prog': HALF_RIGHT });
  await grade(`s --class c ${HAND_BACK}`, ['./prog'], { cwd });
  for (const name of ['ann', 'bob']) writeFileSync(join(cwd, 'c', name, 'prog'), RIGHT);
  const { exitCode } = await grade(`s --class c --only ANN ${HAND_BACK}`, ['./prog'], { cwd });
  expect(exitCode).toBe(0);
  expect(textOf(cwd, 'grades.csv')).toBe('\ufeffname,id,score\nann,,2\nbob,,1\n');
  expect(textOf(cwd, 'feedback/ann.html')).toContain('<b>2</b>');
  expect(textOf(cwd, 'feedback/bob.html')).toContain('<b>1</b>');
});

test.each([
  ['--class c --only anne', /no student "anne" in the class\. Did you mean ann\?/],
  ['--only ann', /--only needs --class/],
  ['--class c --gradebook roster.csv', /roster\.csv: it is there already/],
  ['--class c --only ann --gradebook old.csv', /--only cannot update it/],
  ['--class c --case 1 --only ann --gradebook g.csv', /part of each score/],
  ['--class c --case 1 --results r', /part of each score/],
  ['--class c --out site/ann.html', /ann\.html: it is there already/],
  ['--class c --out roster.csv', /roster\.csv: it is there already/],
  ['--class c --out s/1.out --format text', /1\.out: it is there already/],
  ['--class c --roster site/ann.html', /no headings of a gradebook/],
  ['--class c --out a.csv --gradebook ./a.csv', /named twice/],
  ['--class c --out a.html --out a.csv --format junit', /fits the extension of no --out/],
  ['--class c --feedback site', /ann\.html: it is there already/],
  ['--class c --feedback roster.csv/x', /cannot write into roster\.csv.x/],
  ['--class roster.csv', /neither a folder nor a zip/],
  ['--class cut.zip', /cut\.zip: it is damaged or cut short/],
])('%s is refused before anything runs', async (flags, words) => {
  const files = {
    ...echoSuite(),
    'c/ann/prog': '',
    'roster.csv': 'Student,ID,SIS User ID\n',
    'old.csv': 'Student,ID,Section,s\nPoints Possible,,,9\n',
    'site/ann.html': '<!doctype html>',
    'cut.zip': zip({ 'ann/prog': RIGHT }).subarray(0, 60),
  };
  const cwd = folderWith(files);
  const before = readdirSync(cwd, { recursive: true });
  const result = await grade(`s ${flags}`, ['touch', join(cwd, 'ran')], { cwd });
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(words) });
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  expect(textOf(cwd, 'roster.csv')).toBe(files['roster.csv']);
});

test('a terminal shows a progress bar', async () => {
  const cwd = folderWith({ ...echoSuite(), 'c/ann/prog': RIGHT, 'c/bob/prog': RIGHT });
  const terminal = new Terminal('tilegames', '"$0" grade s --class c -- ./prog', { cwd });
  await terminal.shows(/2 of 2 submissions passed/);
  expect(terminal.raw).toMatch(/Grading 2 submissions ░+ 0%/);
  expect(terminal.screen).not.toContain('Grading');
});

const canDoItAll =
  works('cc', '--version') && works('bwrap', '--unshare-all', '--ro-bind', '/', '/', 'true');

test.runIf(needs(canDoItAll, 'cc and a bubblewrap that works', 'a class in the sandbox'))(
  "the instructor's whole command grades the source, and hands back the compiler's warnings",
  async () => {
    const source = readFileSync(
      join(import.meta.dirname, '../../grade/students/mine-sweeper.c'),
      'utf8',
    );
    const handIn = (text, flags) =>
      zip({
        'hw/Makefile': `mine_sweeper.out: main.c\n\tcc -Wall ${flags} -o $@ main.c\n`,
        'hw/main.c': text,
        'hw/mine_sweeper.out': STALE,
      });
    const cwd = folderWith({
      'rubric.yaml': 'points: { flood: 3 }',
      'class.zip': zip({
        'amy_1_1_hw.zip': handIn(source.replace('static Board b;', '$& int spare;'), ''),
        'ben_2_2_hw.zip': handIn(source, '-DONE_DIAGONAL_SHORT'),
        'cal_3_3_hw.zip': handIn('int main( {', ''),
      }),
    });
    const flags = `mine_sweeper --class class.zip --build make --sandbox --rubric rubric.yaml --out class.html`;
    const result = await grade(`${flags} ${HAND_BACK}`, ['./mine_sweeper.out'], { cwd });
    expect(result).toMatchObject({ exitCode: 1 });
    expect(textOf(cwd, 'grades.csv').split('\n').slice(2)).toEqual([
      'amy,1,,20',
      'ben,2,,17',
      'cal,3,,0',
      '',
    ]);
    expect(textOf(cwd, 'feedback/amy_1.html')).toMatch(/unused variable.*spare/);
    expect(textOf(cwd, 'feedback/amy_1.html')).toMatch(/were removed.*mine_sweeper\.out/);
    expect(textOf(cwd, 'feedback/cal_3.html')).toMatch(/build failed[^]*main\.c:1/);
  },
);
