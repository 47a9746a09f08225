// What a suite says besides its cases: a Kattis problem's settings, and the data files that cases name.
import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { exportCases, load } from '@tilegames/grader';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { loadBuiltIn } from '../../src/commands/grade.ts';
import { scratch } from '../programs.ts';
import { folderWith, grade } from './cli.ts';

beforeEach(() => void vi.spyOn(process.stderr, 'write').mockReturnValue(true));

async function loadIn(files, suite, given = {}) {
  const folder = realpathSync(folderWith(files));
  const rubric = 'a.yaml' in files ? join(folder, 'a.yaml') : undefined;
  const call = { suites: [join(folder, suite)], command: ['cat'], rubric, ...given };
  return { folder, ...(await load(call, await loadBuiltIn())) };
}

describe('a Kattis problem', () => {
  const DATA = {
    'p/data/sample/1.in': 'Yes  0.3334\n',
    'p/data/sample/1.ans': 'YES 0.3333\n',
    'p/data/secret/big/2.in': 'sesame\n',
    'p/data/secret/big/2.ans': 'open\n',
  };
  const withProblem = (yaml, more) => ({ ...DATA, 'p/problem.yaml': yaml, ...more });

  test('is compared as it says, and its secret data is not shown', async () => {
    const cwd = folderWith(withProblem('validator_flags: float_tolerance 1e-3'));
    const { stdout } = await grade('p', ['cat'], { cwd });
    expect(stdout).toContain('1 of 2');
    expect(stdout).not.toMatch(/sesame|open/);
  });

  test.each(['p', 'p/data', 'p/data/secret/big', 'p/data/secret/big/2.in'])(
    'has its tolerance and its secrets when it is named as %s',
    async (suite) => {
      const files = withProblem('validator_flags: float_tolerance 1e-3');
      const { options, course } = await loadIn(files, suite);
      expect([options.tolerance, course.cases.at(-1).hidden]).toEqual([1e-3, true]);
    },
  );

  test.each([
    ['', {}, {}, ['words', true, undefined]],
    [
      'validator_flags: case_sensitive space_change_sensitive',
      {},
      {},
      ['exact', undefined, undefined],
    ],
    [
      '',
      { 'p/data/testdata.yaml': 'output_validator_flags: float_tolerance 2' },
      {},
      ['words', true, 2],
    ],
    [
      'validator_flags: float_absolute_tolerance 1',
      {},
      { tolerance: 3, match: 'trim' },
      ['trim', true, 3],
    ],
    ['validation: custom', { 'a.yaml': 'checker: "true"' }, {}, ['exact', undefined, undefined]],
  ])('with %j, %j and %j', async (yaml, files, given, expected) => {
    const { options } = await loadIn(withProblem(yaml, files), 'p', given);
    expect([options.match, options.ignoreCase, options.tolerance]).toEqual(expected);
  });

  test.each([
    ['name: x\nvalidation: custom interactive', {}, /problem\.yaml:2: this problem is interactive/],
    ['type: [scoring, interactive]', {}, /interactive/],
    ['validation: custom', {}, /custom validator.*checker/],
    ['name: x', { 'p/output_validator/v.py': '' }, /custom validator in output_validator/],
    ['validator_flags: float_relative_tolerance 1e-6', {}, /choose it with --tolerance/],
    ['validator_flags: float_tolerance', {}, /needs a number/],
    [
      '',
      { 'p/data/secret/test_group.yaml': 'output_validator_args: [case_sensitive]' },
      /another way/,
    ],
  ])('with %j and %j is refused', async (yaml, files, words) => {
    await expect(loadIn(withProblem(yaml, files), 'p')).rejects.toThrow(words);
  });
});

describe('a file that a case names', () => {
  const naming = (args, input = '') => ({ 's/1.args': args, 's/1.in': input, 's/1.out': 'o' });

  test.each([
    [{ ...naming('d.txt'), 's/d.txt': '' }, { 'd.txt': 's/d.txt' }],
    [{ ...naming('--from=./s/d.txt'), 's/d.txt': '' }, { 's/d.txt': 's/d.txt' }],
    [{ ...naming('', 'open my.csv\n'), 's/my.csv': '' }, { 'my.csv': 's/my.csv' }],
    [{ ...naming('maps'), 's/maps/a/b': '' }, { 'maps/a/b': 's/maps/a/b' }],
    [naming('s/1.in'), { 's/1.in': 's/1.in' }],
    [naming('1.out . s'), {}],
    [
      {
        's/tester.py': "Tester('./a', True)",
        's/Tests/tfiles/0-test.txt': '1\nTests/0-test.txt\n',
        's/Tests/0-test.txt': 'data',
        's/Solutions/0-sol.txt': '',
      },
      { 'Tests/0-test.txt': 's/Tests/0-test.txt' },
    ],
  ])('is its data, unless it is an answer: %j', async (files, expected) => {
    const { folder, course } = await loadIn(files, 's');
    const data = Object.entries(course.cases[0].dataFiles ?? {});
    expect(Object.fromEntries(data.map(([name, path]) => [name, relative(folder, path)]))).toEqual(
      expected,
    );
    expect(course.secrets.filter((path) => data.flat().includes(path))).toEqual([]);
    expect([course.cases.length, course.warnings]).toEqual([1, []]);
  });

  test('goes along when the suite is exported', async () => {
    const { course } = await loadIn({ ...naming('d.txt'), 's/d.txt': '' }, 's');
    const copy = scratch();
    exportCases(course.cases, copy, 'transcript');
    const again = await loadIn({}, '', { suites: [copy] });
    expect(again.course.cases[0].dataFiles).toEqual({ 'd.txt': join(copy, 'd.txt') });
  });

  test('is an error if only the instructor has it', async () => {
    const files = { ...naming('data/d.txt'), 'data/d.txt': '', 'c/ann/main.py': '' };
    expect(await grade('s --class c', ['cat'], { cwd: folderWith(files) })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/the case 1 names "data\/d\.txt", and programs will not have/),
    });
    const supplied = { ...files, 'given/data/d.txt': '', 'a.yaml': 'files: given' };
    expect((await loadIn(supplied, 's', { class: 'c' })).course.warnings).toEqual([]);
  });

  test('is warned of if nobody has it, unless the case expects that', async () => {
    const warningsOf = async (files) => (await loadIn(files, 's')).course.warnings;
    expect(await warningsOf(naming('d.txt'))).toEqual([expect.stringMatching(/no such file/)]);
    expect(await warningsOf({ ...naming('d.txt'), 's/1.exit': '1' })).toEqual([]);
  });
});
