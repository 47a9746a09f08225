// The results folder, from a download to the final gradebook, and what is never lost on the way.
// All students are made up.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { pathOf, Piped, run } from '../../programs.ts';
import { HALF_RIGHT, RIGHT, textOf, zip } from '../../grade/archives.ts';
import { echoSuite, folderWith, grade } from '../../grade/cli.ts';

// Each build says when it ran, as a warning, so a kept grade can be told from a new one.
const MAKEFILE =
  'prog: main.sh\n\tcp main.sh prog; chmod +x prog; echo warning: $$(date +%s%N) >&2\n';
const SPACES = MAKEFILE.replace('\t', '    ');
const ASSIGNMENT = `version: 2
title: Echo
suite: s
build: make
run: ./prog
points: { 1: 30, 2: 20 }
manual: { design: 30 }
late: 10%
total: 100
`;

function courseWith(files) {
  const cwd = folderWith({ ...echoSuite(2), 'a.yaml': ASSIGNMENT, ...files });
  const write = (path, text) => writeFileSync(join(cwd, path), text);
  const command = (flags) => ['grade', 'a.yaml', ...flags.split(' '), '--results', 'r'];
  return {
    cwd,
    write,
    command,
    read: (path) => textOf(cwd, path),
    /** Gives the JSON report too, with the time of each submission's build in `builds`. */
    async grade(flags) {
      const result = await run('tilegames', [...command(flags), '--format', 'json'], { cwd });
      const { submissions = [] } = JSON.parse(result.stdout || '{}');
      return { ...result, submissions, builds: submissions.map((each) => each.buildWarnings) };
    },
    unzip() {
      const entries = Object.entries(unzipSync(readFileSync(join(cwd, 'r/feedback.zip'))));
      return Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)]));
    },
  };
}

test('a class from Canvas and a class of groups from Moodle reach their final gradebooks', async () => {
  const canvas = courseWith({
    'class.zip': zip({
      ashann_0011_90001_Makefile: MAKEFILE,
      'ashann_0011_90002_main.sh': RIGHT,
      'bébo_LATE_12_90003_hw.zip': zip({ Makefile: MAKEFILE, 'main.sh': HALF_RIGHT }),
      cycal_13_90004_Makefile: SPACES,
      'cycal_13_90005_main.sh': RIGHT,
    }),
    'export.csv': `Student,ID,SIS User ID,Section,Lab (7),Echo (8),Current Score
    Points Possible,,,,10.00,50.00,(read only)
"Ash, Ann",0011,a1,A,9.00,,90
"Bé, Bo",12,b2,A,8.00,,80
"Cy, Cal",13,c3,B,7.00,,70
"Day, Dee",14,d4,B,6.00,,60
`,
  });
  const gradeCanvas = (more = '') => canvas.grade(`--class class.zip --roster export.csv${more}`);
  const column = () =>
    canvas
      .read('r/grades.csv')
      .trimEnd()
      .split('\n')
      .map((row) => row.split(',').at(-2));

  const first = await gradeCanvas();
  expect(first.stderr).toMatch(
    /no final mark yet for 3 .*: Ash, Ann; Bé, Bo; Cy, Cal\n.*no submission found: Day, Dee/,
  );
  expect(column()).toEqual(['Echo (8)', '50.00', '', '', '', '']);
  expect(canvas.read('r/marks.csv')).toBe(
    '\ufeffid,name,design,late,adjust,comment\n0011,"Ash, Ann",,no,,\n12,"Bé, Bo",,yes,,\n13,"Cy, Cal",,no,,\n',
  );

  const marks =
    'Name;ID;Late;Comment;Design;Adjust\r\nAsh, Ann;11;no;"Clear.\r\n<Neat>";27,6;\r\n;;;;;\r\n' +
    'Bé, Bo;12;YES;;10;-2\r\nCy, Cal;13;no;;30;\r\n';
  canvas.write('r/marks.csv', marks);
  const second = await gradeCanvas();
  expect(second.builds).toEqual(first.builds);
  expect(column().slice(2)).toEqual(['48.5', '21.5', '18.75', '']);
  expect(canvas.read('r/feedback/ashann_0011.html')).toMatch(
    /<b>48\.5<\/b> \/ 50[^]*Clear\.\n&#60;Neat/,
  );

  canvas.write('r/work/cycal_13/Makefile', MAKEFILE);
  await canvas.grade('--class r/work --roster export.csv --only 13');
  expect(column().slice(2)).toEqual(['48.5', '21.5', '50', '']);
  const last = await gradeCanvas();
  expect(last.stderr).toMatch(/graded as mended .*: Cy, Cal\n/);
  expect(last.builds.slice(0, 2)).toEqual(first.builds.slice(0, 2));
  expect(canvas.read('r/grades.csv').split('\n').slice(3)).toEqual([
    '"Bé, Bo",12,b2,A,8.00,21.5,80',
    '"Cy, Cal",13,c3,B,7.00,50,70',
    '"Day, Dee",14,d4,B,6.00,,60',
    '',
  ]);
  expect([canvas.read('r/marks.csv'), canvas.read('r/work/cycal_13/Makefile')]).toEqual([
    marks,
    MAKEFILE,
  ]);
  expect(readdirSync(join(canvas.cwd, 'r')).sort().join(' ')).toBe(
    '.tilegames class.html feedback feedback.zip grades.csv marks.csv work',
  );
  expect(canvas.unzip()).toEqual({
    'ashann_0011_90002_feedback.txt': expect.stringContaining('Mark: 48.5 of 50'),
    'bébo_12_90003_feedback.txt': expect.stringContaining(
      'Points: 30 of 50\ndesign: 10 of 30\n40 of 80, scaled to 100: 50\nLate, less 10%: −5\n' +
        'Adjustment: −2\n43 of 100, scaled to 50: 21.5\nMark: 21.5 of 50\n',
    ),
    'cycal_13_90005_feedback.txt': expect.stringContaining('changed by hand'),
  });

  const work = (folder, source, makefile = MAKEFILE) => ({
    [`${folder}_assignsubmission_file/Makefile`]: makefile,
    [`${folder}_assignsubmission_file/main.sh`]: source,
  });
  const moodle = courseWith({
    'class.zip': zip({
      ...work('Red Pandas_21', RIGHT),
      ...work('Blue_Jays_22', RIGHT, SPACES),
      ...work('Default group', RIGHT),
    }),
    'sheet.csv': `\ufeffIdentifier,"Full name",Group,Grade,"Maximum Grade","Last modified (grade)"
"Participant 21","Ann Ash","Blue Jays",,100.00,-
"Participant 22","Bo Bé","Red Pandas",,100.00,-
"Participant 23","Cal Cy","Red Pandas",,100.00,-
"Participant 24","Dee Day","Default group",,100.00,-
"Participant 25","Eve Elm","Default group",,100.00,-
`,
  });
  const without = await moodle.grade('--class class.zip');
  expect(without.stderr).toMatch(/no mark in the gradebook, as Moodle names a group/);
  expect(moodle.read('r/grades.csv')).toBe('Identifier,Full name,Grade,Last modified (grade)\n');

  moodle.write('r/marks.csv', 'id\tdesign\tlate\n21\t14\tyes\n22\t30\t\nDefault group\t5\t\n');
  moodle.write('r/work/Blue_Jays_22/Makefile', MAKEFILE);
  const { stderr } = await moodle.grade('--class r/work --roster sheet.csv');
  expect(stderr).toMatch(/no group share this one submission: Default group/);
  expect(
    moodle
      .read('r/grades.csv')
      .replace(/20\d\d-.*Z/g, 'DATE')
      .split('\n')
      .slice(1),
  ).toEqual([
    'Participant 21,Ann Ash,Blue Jays,100,100.00,DATE',
    'Participant 22,Bo Bé,Red Pandas,72,100.00,DATE',
    'Participant 23,Cal Cy,Red Pandas,72,100.00,DATE',
    'Participant 24,Dee Day,Default group,,100.00,-',
    'Participant 25,Eve Elm,Default group,,100.00,-',
    '',
  ]);
  expect(moodle.unzip()).toEqual({
    'Blue Jays_22_assignsubmission_file/feedback.html': expect.stringContaining('Ann Ash'),
    'Red Pandas_21_assignsubmission_file/feedback.html': expect.stringContaining('Bo Bé, Cal Cy'),
  });
});

const studentsOf = (sources) =>
  Object.fromEntries(
    Object.entries(sources).flatMap(([name, source]) => [
      [`c/${name}/Makefile`, MAKEFILE],
      [`c/${name}/main.sh`, source],
    ]),
  );

test('a kept grade is used until the submission, a case, a supplied file or an option changes', async () => {
  const course = courseWith({
    ...studentsOf({ ann: RIGHT, bob: HALF_RIGHT }),
    'a.yaml': `${ASSIGNMENT}files: given\n`,
    'given/data': '1',
  });
  let { builds } = await course.grade('--class c');
  const areNewAfter = async (path, text, flags = '') => {
    course.write(path, text);
    const before = builds;
    ({ builds } = await course.grade(`--class c${flags}`));
    return builds.map((each, place) => each !== before[place]);
  };
  const otherPoints = `${ASSIGNMENT.replace('1: 30', '1: 5')}files: given\n`;
  expect(await areNewAfter('a.yaml', otherPoints, ' --jobs 1')).toEqual([false, false]);
  expect(await areNewAfter('c/bob/main.sh', RIGHT)).toEqual([false, true]);
  expect(course.read('r/work/bob/main.sh')).toBe(RIGHT);
  expect(await areNewAfter('r/.tilegames/grades/ann.json', '{"vers')).toEqual([true, false]);
  expect(await areNewAfter('s/1.out', 'other\n')).toEqual([true, true]);
  expect(await areNewAfter('given/data', '2')).toEqual([true, true]);
  expect(await areNewAfter('note', '', ' --match trim')).toEqual([true, true]);
});

test('an interrupted class goes on where it stopped', async () => {
  const course = courseWith(studentsOf({ ann: RIGHT, bob: '#!/bin/sh\nsleep 60' }));
  const [kept, flags] = ['r/.tilegames/grades/ann.json', '--class c --jobs 1'];
  const first = new Piped(process.execPath, [pathOf('tilegames'), ...course.command(flags)], {
    cwd: course.cwd,
  });
  await expect.poll(() => existsSync(join(course.cwd, kept)), { timeout: 20_000 }).toBe(true);
  first.child.kill('SIGINT');
  await first.finish();
  const { buildWarnings } = JSON.parse(course.read(kept)).grade;

  course.write('c/bob/main.sh', RIGHT);
  const { exitCode, builds } = await course.grade(flags);
  expect([exitCode, builds[0]]).toEqual([0, buildWarnings]);
});

test('new work never replaces a mended copy, and a kept grade stays small', async () => {
  const course = courseWith(studentsOf({ ann: HALF_RIGHT }));
  await course.grade('--class c');
  course.write('r/work/ann/main.sh', RIGHT);
  course.write('c/ann/main.sh', '#!/bin/sh\nyes | tee /dev/stderr');
  course.write('c/ann/huge.txt', 'x\n'.repeat(1e6));
  const { submissions, stderr } = await course.grade('--class c');
  expect(submissions).toMatchObject([
    { score: 0, doubts: expect.arrayContaining([expect.stringMatching(/changed by hand/)]) },
  ]);
  expect(stderr).toMatch(/check their rows in .*marks\.csv: ann/);
  expect(course.read('r/work/ann/main.sh')).toBe(RIGHT);
  expect(course.read('r/class.html')).toMatch(/Need a look.*ann.*changed by hand/);
  expect(statSync(join(course.cwd, 'r/.tilegames/grades/ann.json')).size).toBeLessThan(100_000);

  course.write('r/marks.csv', 'id,design\nann,31\n');
  expect(await course.grade('--class c')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/marks\.csv:2: /),
  });
  course.write('a.yaml', ASSIGNMENT.replace('Echo', 'Next week'));
  course.write('s/1.out', '');
  expect((await course.grade('--class c')).stderr).toMatch(/has the results of "Echo"/);
});

describe('without a results folder', () => {
  const FILES = '--gradebook g.csv --out class.html --out class.csv --feedback f';
  async function graded(names) {
    const programs = names.map((name) => [`c/${name}/prog`, HALF_RIGHT]);
    const cwd = folderWith({ ...echoSuite(2), ...Object.fromEntries(programs) });
    const again = (more = '', suite = 's') =>
      grade(`${suite} --class c ${FILES}${more}`, ['./prog'], { cwd });
    await again();
    for (const [path] of programs) writeFileSync(join(cwd, path), RIGHT);
    const asides = () =>
      readdirSync(cwd, { recursive: true })
        .filter((name) => name.includes('.old-'))
        .sort();
    return { cwd, again, asides, read: (path) => textOf(cwd, path) };
  }

  test('regrades at once change their students in every file, and leave the rest', async () => {
    const { again, asides, read } = await graded(['ann', 'bob', 'cy', 'dee']);
    await Promise.all(['ann', 'bob', 'dee'].map((name) => again(` --only ${name}`)));
    expect(read('g.csv')).toBe('\ufeffname,id,score\nann,,2\nbob,,2\ncy,,1\ndee,,2\n');
    expect(read('class.csv').match(/^\w+,\d/gm)).toEqual(['ann,2', 'bob,2', 'cy,1', 'dee,2']);
    expect(read('class.html').match(/(?<=data-rank=")\d/g)).toEqual(['2', '2', '1', '2']);
    expect(asides()).toEqual([]);
  });

  test('an edited mark, or an edited page, is kept', async () => {
    const { cwd, again, asides, read } = await graded(['007', '=zoë', 'bob']);
    const saved = '"name";"id";"score"\r\n=zoë;;1\r\n7;;1\r\nbob;;1,5\r\n;;\r\n';
    writeFileSync(join(cwd, 'g.csv'), saved);
    await again(' --only 007 --only =zoë');
    const updated = "\ufeffname,id,score\n'=zoë,,2\n007,,2\nbob,,1.5\n";
    expect([read('g.csv'), read('g.old-1.csv')]).toEqual([updated, saved]);

    writeFileSync(join(cwd, 'f/bob.html'), read('f/bob.html').replace('</main>', 'See me.$&'));
    expect((await again()).stderr).toMatch(
      /kept the old file .*: g\.old-2\.csv; f.bob\.old-1\.html/,
    );
    expect([read('g.old-2.csv'), read('g.csv')]).toEqual([updated, updated.replace('1.5', '2')]);
    expect(read('f/bob.old-1.html')).toContain('See me.');
    expect(asides()).toHaveLength(3);
  });

  test("another assignment's or another section's gradebook is kept", async () => {
    const { cwd, again, read } = await graded(['ann', 'bob']);
    const first = read('g.csv');
    for (const path of ['s/1.in', 's/1.out']) writeFileSync(join(cwd, path), 'another week\n');
    await again();
    const second = read('g.csv');
    rmSync(join(cwd, 'c/bob'), { recursive: true });
    await again();
    expect([read('g.old-1.csv'), read('g.old-2.csv')]).toEqual([first, second]);
  });

  test('a report on the class is replaced neither by a part of the suite nor by one program', async () => {
    const { cwd, read } = await graded(['ann', 'bob']);
    const page = read('class.html');
    for (const flags of ['--class c --only ann --case 1 --out class.html', '--out class.html']) {
      expect((await grade(`s ${flags}`, ['cat'], { cwd })).exitCode).toBe(2);
    }
    expect(read('class.html')).toBe(page);
  });
});

test('where the names do not settle who is meant, there is no row until a roster does', async () => {
  const cwd = folderWith({
    ...echoSuite(),
    'c.zip': zip({ team_3_4714_90216_prog: RIGHT, ash_ann11_question_55_7_prog: RIGHT }),
    'export.csv': 'Student,ID,Section,Week 1 (8)\nAnn,11,,\nBo,4714,,\n',
  });
  const gradeWith = (flags) => grade(`s --class c.zip ${flags} --out c.txt`, ['./prog'], { cwd });
  expect((await gradeWith('--gradebook g.csv')).stderr).toMatch(/may be 3 or 4714.*: team_3/);
  expect(textOf(cwd, 'g.csv').split('\n').slice(2)).toEqual(['ash_ann,11,,1', '']);
  await gradeWith('--gradebook h.csv --roster export.csv');
  expect(textOf(cwd, 'h.csv')).toBe('Student,ID,Section,Week 1 (8)\nAnn,11,,1\nBo,4714,,1\n');
});
