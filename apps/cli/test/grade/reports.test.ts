import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../programs.ts';
import { textOf } from './archives.ts';
import { echoSuite, folderWith, grade, installed, student } from './cli.ts';

test('a failure gives the rule, the turn, the input and the tiles', async () => {
  const cwd = folderWith({
    'mine_sweeper.out': `#!/bin/sh\nexec '${student('mine-sweeper', 'flood-clears-marks').join("' '")}' "$@"`,
  });
  const { stdout } = await grade('mine_sweeper --case flood-leaves-marks', ['./mine_sweeper.out'], {
    cwd,
    env: installed(),
  });
  const manual = readFileSync(join(import.meta.dirname, '../../../../docs/grading.md'), 'utf8');
  expect(stdout).toMatch(/^✗ flood-marks: Row 0, column 2 shows 0 and should show !/);
  expect(manual).toContain(stdout.slice(0, stdout.lastIndexOf('\n\n')));
});

test('whitespace is made visible, and a looser match is offered', async () => {
  const { stdout } = await grade('s', ['sed', 's/$/ \t/'], { cwd: folderWith(echoSuite(3)) });
  expect(stdout).toContain('line 1   │ line 1·→\n');
  expect(stdout).toContain('With --match trim, these cases would pass.');
  expect(stdout.match(/✗/g)).toHaveLength(1);
});

test("a student's command is cut short only for the run that never stops printing", async () => {
  const cwd = folderWith({
    ...echoSuite(2),
    'c/ann/prog': '#!/bin/sh\nread line; [ "$line" = "line 1" ] && yes; kill -SEGV $$',
  });
  await grade('s --class c --feedback f', ['./prog'], { cwd });
  const commands = [
    ...textOf(cwd, 'f/ann.html').matchAll(/class="command">.*(line \d).*prog([^<]*)</g),
  ];
  expect(commands.map((each) => each.slice(1))).toEqual([
    ['line 1', ' | head -c 10000'],
    ['line 2', ''],
  ]);
});

test('when nearly everyone fails in one way, that is said first', async () => {
  const cwd = folderWith({
    ...echoSuite(2),
    's/2.out': 'line 2',
    ...Object.fromEntries(['ann', 'bob', 'cy'].map((name) => [`c/${name}/prog`, '#!/bin/sh\ncat'])),
    'c/dan/note': '',
  });
  const alert = /^(tilegames: )?Nearly everyone, 3 of 4, .* case 2: .* no newline at its end/;
  expect((await grade('s --class c', ['./prog'], { cwd })).stdout).toMatch(alert);
  const { stderr } = await grade('s --class c --out r.html --out r.json', ['./prog'], { cwd });
  expect(stderr).toMatch(alert);
  expect(JSON.parse(textOf(cwd, 'r.json')).warnings[0]).toMatch(alert);
  expect(textOf(cwd, 'r.html')).toContain('alert">Nearly everyone');
});

test('an assignment with checks and no cases is told in every format', async () => {
  const cwd = folderWith({
    'a.yaml': 'version: 2\nchecks: { readme: { run: test -f Readme.txt } }',
    'c/ann/Readme.txt': '',
    'c/bob/main.c': '',
  });
  const flags = 'grade a.yaml --class c --results r --out - --out r.json --out r.xml'.split(' ');
  expect(await run('tilegames', flags, { cwd })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/✓ ann.*\n✗ bob .* readme\n\n1 of 2 submissions kept every rule/),
  });
  expect(JSON.parse(textOf(cwd, 'r.json'))).toMatchObject({
    cases: [],
    submissions: [{ score: 1 }, { score: 0, failures: [{ reproduce: null }] }],
  });
  expect(textOf(cwd, 'r.xml')).toContain('<testsuite name="bob" tests="1" failures="1"');
  expect(textOf(cwd, 'r/feedback/bob.html')).toMatch(/What to fix[^]*readme/);
});

test("Gradescope's results have a test for each rule", async () => {
  const flags = 'fifteen --case start-3 --case start-4 --case quit-at-once --format gradescope';
  const { tests } = JSON.parse((await grade(flags, student('fifteen', 'never-swaps'))).stdout);
  const common = { max_score: 1, output_format: 'text', visibility: 'visible' };
  expect(tests).toEqual([
    {
      ...common,
      name: 'fifteen-start',
      score: 0,
      status: 'failed',
      output: expect.stringContaining('Row 4, column 2 holds 2'),
    },
    {
      ...common,
      name: 'fifteen-quit',
      score: 1,
      status: 'passed',
      output: expect.stringContaining('exit 0'),
    },
  ]);
});

test('what cannot be seen is spelt out, in every format', async () => {
  const cwd = folderWith({ 's/1.in': '', 's/1.out': 'a b é\n' });
  const outs = ['r.txt', 'r.html', 'r.xml', 'r.json'].map((name) => `--out ${name}`).join(' ');
  const command = ['printf', 'a\u200b\u00a0b \u{e0041}é\\351 and so on\\n'];
  await grade(`s ${outs}`, command, { cwd });
  await grade('s --format gradescope --out g.json', command, { cwd });
  for (const name of ['r.txt', 'r.html', 'r.xml', 'r.json', 'g.json']) {
    expect(textOf(cwd, name)).toMatch(/\\u200b.*\\xe9/);
    expect(textOf(cwd, name)).not.toMatch(/\p{Cf}|\ufffd/u);
  }
  expect(textOf(cwd, 'r.txt')).toContain('│ a\\u200b\\u00a0b \\U000e0041é\\xe9');
});

test('JUnit has times, and a class name that Jenkins does not split', async () => {
  const cwd = folderWith({ ...echoSuite(), 'a.out': '#!/bin/sh\nsleep 0.05; cat' });
  const { stdout } = await grade('s --format junit', ['./a.out'], { cwd });
  const [, seconds] = /<testcase name="1" classname="a_out" time="(.*)"\/>/.exec(stdout);
  expect(Number(seconds)).toBeGreaterThanOrEqual(0.05);
});

test("a class's table keeps its columns, and has no sentence among the rules", async () => {
  const cwd = folderWith({
    ...echoSuite(2),
    'c/ann/prog': '#!/bin/sh\nkill -SEGV $$',
    'c/山田太郎/prog': '#!/bin/sh\ncat',
  });
  expect((await grade('s --class c', ['./prog'], { cwd })).stdout.split('\n', 3)).toEqual([
    '  Submission  Score    Cases  Broken',
    '✗ ann           0/2      0/2  1, 2 (2 crashed)',
    '✓ 山田太郎      2/2      2/2',
  ]);
});
