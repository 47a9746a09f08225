import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputOf, outputOf } from '@tilegames/transcript';
import { exportCases } from '@tilegames/grader';
import { describe, expect, test } from 'vitest';
import { pathOf, run, scratch } from '../programs.ts';
import { folderWith, gradeJson } from './cli.ts';
import { load } from './in-memory.ts';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.includes('.'))
    .map((name) => join(folder, name));
const contentsOf = (folder) => filesIn(folder).map((file) => [file, readFileSync(file, 'utf8')]);
const essence = (cases) =>
  cases
    .map((each) =>
      JSON.stringify([
        each.args,
        inputOf(each),
        outputOf(each),
        each.files,
        each.exitCode,
        each.assignment?.suite,
      ]),
    )
    .sort();

describe.each(['transcript', 'files', 'tester'])('the %s form', (layout) => {
  test.each(['mine_sweeper', 'fifteen'])('holds all of %s, however Windows saves it', (suite) => {
    const folder = scratch();
    exportCases(load(suite), folder, layout);
    // Other testers read the two plain layouts, and could not judge a game without a seed.
    const cases = load(suite).filter(({ varies }) => !varies || layout === 'transcript');
    expect(essence(load(folder))).toEqual(essence(cases));

    const savers = [
      (text) => text,
      (text) => `\ufeff${text}`,
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    ];
    for (const [n, [file, text]] of contentsOf(folder).entries()) {
      writeFileSync(file, savers[n % savers.length](text.replaceAll('\n', '\r\n')));
    }
    expect(essence(load(folder))).toEqual(essence(cases));
  });
});

test('cases writes a suite that grade reads, and overwrites nothing', async () => {
  const cwd = scratch();
  const args = 'cases mine_sweeper out --layout tester --generate 2 --seed 9'.split(' ');
  const count = load('mine_sweeper').filter(({ varies }) => !varies).length + 2;
  expect(await run('tilegames', args, { cwd })).toMatchObject({
    stdout: `Wrote ${count} cases to out.\n`,
    exitCode: 0,
  });
  const last = await gradeJson(`out/Tests/${count - 1}-test.txt`, [pathOf('mine_sweeper.out')], {
    cwd,
  });
  expect(last).toMatchObject({ passed: 1, failed: 0 });
  expect(await run('tilegames', args, { cwd })).toMatchObject({
    stderr: expect.stringMatching(/not empty/),
    exitCode: 2,
  });
});

test.each([
  [{ 'notes.txt': '' }, /holds no cases/],
  [{ '1.in': '', '1.out': '', '1.args': 'a\n"b' }, /1\.args:2: a quote is never closed/],
  [{ '1.in': '', '1.out': '', '1.args': 'ab\0' }, /zero byte/],
  [{ '1.in': '', '1.out': '', '1.exit': '300' }, /1\.exit:1: expected an exit code/],
  [
    { 'Tests/1-test.txt': 'two\n', 'has-arguments.txt': 'yes' },
    /1-test\.txt:1: expected the number of arguments/,
  ],
  [
    { 'Tests/1-test.txt': '3\na\n', 'has-arguments.txt': 'yes' },
    /1-test\.txt:2: the file ends after 1 of its 3/,
  ],
  [{ 'Tests/1-test.txt': '0\n', 'has-arguments.txt': 'maybe' }, /txt:1: expected yes or no/],
  [{ '1.in': '', '1.out': '', '1.args': Buffer.from('café', 'latin1') }, /1\.args:1: .* not UTF-8/],
  [
    { 'a.transcript': Buffer.from('tilegames transcript 1\ntitle: It\x92s', 'latin1') },
    /a\.transcript:2: .* not UTF-8/,
  ],
  [
    { '1.run': './wcat tests/1.in', '1.in': '', '1.out': '', '1.rc': '0' },
    /1\.run is a whole command line/,
  ],
  [
    { 'Tests/1-test.txt': 'a', 'tester.py': "Tester('./a', Tester.INPUT_CMDLINE)" },
    /INPUT_CMDLINE/,
  ],
  [{ 'a.transcript': 'tilegames transcript 1\nexit: x\n--- dialogue\n' }, /a\.transcript:2: /],
])('the suite %j is refused', (files, words) => {
  const refusal = expect.objectContaining({ exitCode: 2, message: expect.stringMatching(words) });
  expect(() => load(folderWith(files))).toThrow(refusal);
});

test("another assignment's rule does not get the sentence of ours that has its name", async () => {
  const text = 'tilegames transcript 1\ntitle: Three in a row\nrule: win\n--- dialogue\nX wins\n';
  const cwd = folderWith({ 's/row.transcript': text });
  expect(await gradeJson('s', ['echo', 'O wins'], { cwd })).toMatchObject({
    rules: [{ name: 'win', text: 'Three in a row', status: 'broken' }],
    failures: [{ rule: 'win', ruleText: null }],
  });
});

test('layouts mix, in any case, and a program or a hidden file among them is no case', () => {
  const folder = folderWith({
    '10.IN': '',
    '10.OUT': '',
    '10.args': `a 'b c' ""`,
    'a.out': '\x7fELF',
    '._10.in': '',
    'old/tests/2-test.txt': '1\nx y\n',
    'old/solutions/2-sol.txt': '',
    'old/has-arguments.txt': 'yes',
    '9.transcript': 'tilegames transcript 1\n--- dialogue\n',
  });
  expect(load(folder).map(({ name, args }) => [name, args])).toEqual([
    ['9', []],
    ['10', ['a', 'b c', '']],
    ['old/2', ['x y']],
  ]);
});

const data = process.env.TILEGAMES_DATA;
if (!data)
  console.warn("TILEGAMES_DATA is not set: skipping grading with the courses' own suites.");

test.runIf(data)("the courses' own suites are read, and known as Minesweeper", async () => {
  const folder = join(data, 'mine-sweeper');
  expect(load(folder).map(({ assignment }) => assignment.suite)).toEqual(
    Array(10).fill('mine_sweeper'),
  );
  expect(await gradeJson('.', [pathOf('mine_sweeper.out')], { cwd: folder })).toMatchObject({
    passed: 10,
  });
});
