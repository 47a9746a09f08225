import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { inputOf, outputOf } from '@tilegames/transcript';
import { exportCases, loadCases, makeCase } from '@tilegames/grader';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { assignments } from '../../src/assignments/index.ts';
import { scratch } from '../programs.ts';
import { folderWith, grade, gradeJson } from './cli.ts';
import { load } from './in-memory.ts';

let printed;
beforeEach(() => {
  printed = [];
  vi.spyOn(process.stderr, 'write').mockImplementation((line) => printed.push(line));
});

/** The cases as `name: [args, input, output]`, and the warnings without the folder's path. */
function read(folder, known = assignments()) {
  const { cases, warnings } = loadCases(known, { suites: [folder], seed: 1 });
  expect(printed.splice(0)).toEqual(warnings.map((each) => `tilegames: ${each}\n`));
  return {
    cases: Object.fromEntries(
      cases.map((each) => [each.name, [each.args, inputOf(each), outputOf(each)]]),
    ),
    warnings: warnings.map((each) => each.replaceAll(`${folder}/`, '')),
  };
}

const GOOD = { 'ok.in': 'i', 'ok.out': 'o' };
const TRANSCRIPT = 'tilegames transcript 1\n--- dialogue\n';

describe('no case is lost in silence', () => {
  test.each([
    [{ '1.in': '' }, /1\.in: there is no 1\.out; --update writes one/],
    [{ '1.out': '' }, /1\.out: there is no 1\.in/],
    [{ '2.args': '', '2.out': '' }, /2\.args and 2\.out: there is no 2\.in/],
    [{ 'a.in': '', 'a.out': '#!/bin/sh' }, /a\.in: a\.out is a program/],
    [{ 'Tests/1-test.txt': 'x' }, /1-test\.txt: there is no Solutions\/1-sol\.txt/],
    [{ 'Solutions/1-sol.txt': '' }, /1-sol\.txt: there is no Tests\/1-test\.txt/],
    [{ 'Tests/2-sol.txt': '' }, /Tests\/2-sol\.txt: .* should be 2-test\.txt/],
    [{ 'Tests/3.txt': '' }, /Tests\/3\.txt: a case is/],
    [{ '4-test.txt': '' }, /4-test\.txt: a case is/],
    [{ 'b.in.txt': '' }, /b\.in\.txt: .* rename it b\.in$/],
    [{ 'b.transcript.txt': '' }, /rename it b\.transcript$/],
    [{ 'b.in ': '' }, /b\.in : a case is/],
    [{ 'b.expected': '' }, /b\.expected: a case is/],
    [{ 'input1.txt': '' }, /input1\.txt: a case is/],
    [{ 'inputs/1.txt': '' }, /inputs\/1\.txt: a case is/],
    [{ '.b.in': '' }, /\.b\.in: its name starts with a dot/],
    [{ '.more/b.in': '' }, /\.more: it is a hidden folder/],
    [{ 'b.transcript': TRANSCRIPT.replace('---', 'gradable: no\n---') }, /"gradable: no"/],
  ])('%j is named, and the rest is read', (files, warning) => {
    expect(read(folderWith({ ...GOOD, ...files }))).toEqual({
      cases: { ok: [[], 'i', 'o'] },
      warnings: [expect.stringMatching(warning)],
    });
  });

  test('a link to a folder is named', () => {
    const folder = folderWith(GOOD);
    symlinkSync(folderWith(GOOD), join(folder, 'more'));
    expect(read(folder).warnings).toEqual([expect.stringMatching(/more: it is a link/)]);
  });

  test('what is plainly no case is not', () => {
    const others = [
      'main.c',
      'input.h',
      'sum.test.js',
      'README.md',
      'log.txt',
      '.git/HEAD',
      '._ok.in',
    ];
    const files = { ...GOOD, 'ok.args': 'input.txt', 'input.txt': '', 'a.out': '#!/bin/sh' };
    const folder = folderWith({
      ...files,
      ...Object.fromEntries(others.map((name) => [name, ''])),
    });
    expect(read(folder).warnings).toEqual([]);
  });

  const tellsCapitals = () => readdirSync(folderWith({ a: '', A: '' })).length === 2;

  test('names that differ only in capitals are two cases, or else one', ({ skip }) => {
    skip(!tellsCapitals(), 'this file system takes a and A for one name');
    const files = {
      'a.in': '1',
      'a.out': '2',
      'A.in': '3',
      'A.out': '4',
      'b.in': '5',
      'B.OUT': '6',
    };
    expect(read(folderWith({ ...files, 'a.IN': '7' }))).toEqual({
      cases: { a: [[], '1', '2'], A: [[], '3', '4'], b: [[], '5', '6'] },
      warnings: ['leaving out a.IN: its case has a.in already'],
    });
  });

  test('cases never share a name', () => {
    const pair = (name) => ({ [`s/${name}.in`]: '', [`s/${name}.out`]: '' });
    const folder = folderWith({ ...pair('a'), ...pair('s/a'), 's/a.transcript': TRANSCRIPT });
    expect(load(join(folder, 's')).map(({ name }) => name)).toEqual(['s/a-2', 's/a-3', 's/a']);
  });

  test('with nothing left to grade, the program stops', async () => {
    expect(await grade('s', ['true'], { cwd: folderWith({ 's/1.in': '' }) })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/there is no s\/1\.out[^]*no case with an expected output/),
    });
  });
});

describe("the instructor's folders", () => {
  const tests = { 'Tests/1-test.txt': '1\n2\n1\n', 'Solutions/1-sol.txt': 'o' };
  const [withArguments, without] = [{ 1: [['2'], '1\n', 'o'] }, { 1: [[], '1\n2\n1\n', 'o'] }];

  test.each([
    [{ 'tester.py': "Tester('./a', True)" }, withArguments],
    [{ 'tester.py': "Tester('./a', False)" }, without],
    [{ 'tester.py': "Tester('./a', True)", 'has-arguments.txt': 'No\r\n' }, without],
  ])('%j says whether there are arguments', (files, cases) => {
    expect(read(folderWith({ ...tests, ...files }))).toEqual({ cases, warnings: [] });
  });

  test('where nothing says so, the folder is refused, unless a test rules arguments out', () => {
    expect(() => read(folderWith(tests))).toThrow(/cannot tell.*tester\.py.*has-arguments\.txt/);

    const warnings = [expect.stringMatching(/input alone, since Tests\/2-test.*has-arguments/)];
    const mixed = folderWith({ ...tests, 'Tests/2-test.txt': 'x', 'Solutions/2-sol.txt': '' });
    expect(read(mixed)).toEqual({ cases: { ...without, 2: [[], 'x', ''] }, warnings });
    expect(read(join(mixed, 'Tests/1-test.txt')).cases).toEqual(without);
  });

  test('tests may be in tfiles, and be named by their folder', () => {
    const folder = folderWith({ 'Tests/tfiles/1-test.txt': 'x\n', 'Solutions/1-sol.txt': 'o' });
    for (const suite of ['', 'Tests', 'Solutions', 'Tests/tfiles']) {
      expect(read(join(folder, suite))).toEqual({ cases: { 1: [[], 'x\n', 'o'] }, warnings: [] });
    }
  });

  test.each([
    ['a built-in suite', () => load('fifteen')],
    ['any other', () => [makeCase('a', { args: ['1'] })]],
  ])('an export of %s leaves no doubt', (_, cases) => {
    const folder = scratch();
    exportCases(cases(), folder, 'tester');
    expect(read(folder).warnings).toEqual([]);
  });
});

test('a Kattis problem is graded by its answers, with a tolerance and in any case', async () => {
  const cwd = folderWith({
    'p/data/sample/1.in': 'Yes 0.3334\n',
    'p/data/sample/1.ans': 'YES 3.333e-1\n',
    'p/data/sample/1.out': 'an illustration',
    'p/data/secret/big/2.in': 'Yes 0.34\n',
    'p/data/secret/big/2.ans': 'YES 0.333\n',
    'p/data/invalid_input/3.in': '',
    'p/data/old/4.in': '',
    'p/data/old/4.ans': '',
  });
  const { cases } = await gradeJson('p --tolerance 1e-3 --ignore-case', ['cat'], { cwd });
  expect(cases).toMatchObject([
    { name: 'data/sample/1', status: 'passed' },
    { name: 'data/secret/big/2', status: 'failed' },
  ]);
  expect(read(join(cwd, 'p')).warnings).toEqual([expect.stringMatching(/leaving out data\/old:/)]);
});

test.each([
  ['input/input00.txt', 'output/output00.txt', '00'],
  ['Inputs/a.txt', 'Outputs/a.txt', 'a'],
  ['input/index.in', 'output/index.out', 'index'],
  ['input/2_input.txt', 'output/2_output.txt', '2'],
])('%s goes with %s', (input, output, name) => {
  const folder = folderWith({ [input]: 'i', [output]: 'o' });
  for (const suite of ['', input, join(input, '..')]) {
    expect(read(join(folder, suite))).toEqual({ cases: { [name]: [[], 'i', 'o'] }, warnings: [] });
  }
});

test('--update puts the answer to input/input00.txt in output', async () => {
  const cwd = folderWith({ 's/input/input00.txt': 'i' });
  await grade('s --update', ['cat'], { cwd });
  expect(readdirSync(join(cwd, 's/output'))).toEqual(['output00.txt']);
});

test("an assignment's cases in other words get one warning, which points to the rubric", () => {
  const greeter = {
    suite: 'greeter',
    rules: {},
    cases: [],
    resembles: (each) => outputOf(each) === 'Hi',
  };
  const folder = folderWith({ ...GOOD, '1.in': '', '1.out': 'Hi', '2.in': '', '2.out': 'Hi' });
  expect(read(folder, [greeter]).warnings).toEqual([
    expect.stringMatching(/2 cases as plain text.*greeter.*--rubric.*"wording"/),
  ]);
});

describe('an export', () => {
  test.each([
    ['transcript', 2],
    ['files', 1],
    ['tester', 1],
  ])('in the %s form has a case that varies only if it is ours to read', (layout, count) => {
    const folder = scratch();
    const cases = [makeCase('dice', { varies: true }), makeCase('sum', {})];
    expect(exportCases(cases, folder, layout)).toBe(count);
    expect(load(folder)).toHaveLength(count);
    expect(printed).toEqual(count === 2 ? [] : [expect.stringMatching(/leaving out dice: /)]);
  });

  test('leaves nothing if a later case cannot be written', () => {
    const folder = scratch();
    const cases = [makeCase('a', {}), makeCase('b', { args: [' '] })];
    expect(() => exportCases(cases, folder, 'tester')).toThrow(/whitespace in the arguments of b/);
    expect(readdirSync(folder)).toEqual([]);
  });
});
