// Programs in three languages, graded on Windows and on the system that runs these tests.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gradeJson, student } from '../grade/cli.ts';
import { rulesThatAre } from '../grade/in-memory.ts';
import { scratch } from '../programs.ts';
import { compiler, python } from './tools.ts';
import { compileForWindows, gradeJsonOnWindows, useWindows, windowsPath } from './windows.ts';

useWindows();

const inC = (name) => join(import.meta.dirname, `../grade/students/${name}.c`);
const IN_PYTHON = join(import.meta.dirname, 'programs/fifteen.py');

/** Each gives the command on Windows, and the same program's command here. */
const PROGRAMS = {
  MinGW(cwd) {
    const flags = ['-DNO_CHECK_FOR_FOUND', '-DSWAPS_ON_ODD_SIZES'];
    compileForWindows(inC('fifteen'), join(cwd, 'b.exe'), ...flags);
    execFileSync(compiler(), ['-w', ...flags, '-o', 'here', inC('fifteen')], { cwd });
    return [['.\\b.exe'], ['./here']];
  },
  Python: () => [
    ['python', windowsPath(IN_PYTHON)],
    [python(), IN_PYTHON],
  ],
  Node() {
    const here = student('fifteen', 'slides-diagonally');
    return [['node', windowsPath(here[1]), ...here.slice(2)], here];
  },
};

const verdictsOf = ({ score, rules, cases, failures }) => ({
  score,
  rules,
  cases: cases.map(({ name, status }) => [name, status]),
  failures: failures.map(({ rule, summary }) => [rule, summary]),
});

test.each([
  ['MinGW', ['fifteen-start', 'fifteen-illegal']],
  ['Python', ['fifteen-start']],
  ['Node', ['fifteen-illegal']],
])('a %s program breaks just %j, as it does here', async (language, broken) => {
  const options = { cwd: scratch(), env: { MISTAKE: 'swap' } };
  const [there, here] = PROGRAMS[language](options.cwd);
  const flags = 'fifteen --match trim --timeout 30';
  const report = await gradeJsonOnWindows(flags, there, options);
  expect(rulesThatAre('broken', report)).toEqual(broken);
  expect(verdictsOf(report)).toEqual(verdictsOf(await gradeJson(flags, here, options)));
});

test('a right Minesweeper that is built there gets full marks with no flag', async () => {
  const cwd = scratch();
  compileForWindows(inC('mine-sweeper'), join(cwd, 'a.exe'), '-DFGETS');
  const report = await gradeJsonOnWindows('mine_sweeper --timeout 30', ['.\\a.exe'], { cwd });
  expect(report).toMatchObject({ failed: 0, score: 18 });
});
