// Calls of `grade` as they arrive from PowerShell, which drops the `--`.
import { expect, test } from 'vitest';
import { run } from '../programs.ts';
import { echoSuite, folderWith } from './cli.ts';

const FILES = {
  ...echoSuite(),
  't/2.in': 'two\n',
  't/2.out': 'two\n',
  'echo.js': 'process.stdin.pipe(process.stdout);',
};
const grade = (line, files) =>
  run('tilegames', ['grade', ...line.split(' ')], { cwd: folderWith({ ...FILES, ...files }) });

test('a failing program that was given a flag of the grader is told so', async () => {
  const { stderr } = await grade('s -- node mute.js --watch', { 'mute.js': '' });
  expect(stderr).toContain('--watch stands after --, so it went to the program');
  expect(await grade('s -- node echo.js --watch')).toMatchObject({ exitCode: 0, stderr: '' });
});

test.each([
  ['s node echo.js', '1 of 1'],
  ['s t node echo.js', '2 of 2'],
  ['s t/2.in node echo.js', '2 of 2'],
  ['--match trim s --ignore-case --timeout=20 t node --no-warnings echo.js -V t', '2 of 2'],
])('%s needs no --', async (line, passed) => {
  expect(await grade(line)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(passed) });
});

test("a program called a.out is not taken for a case's answer", async () => {
  const foreign = Buffer.from('7f454c46'.padEnd(256, '0'), 'hex');
  const { stdout } = await grade('s ./a.out', { 'a.out': foreign });
  expect(stdout).toContain('./a.out cannot be started');
});

test.each([
  ['s node echo.js --match trim', {}, 'whether --match is for the grader or for node'],
  ['s node echo.js', { 'node/1.in': '' }, 'whether node is a suite or the program'],
  ['s t', {}, 'give a suite, then -- and a program'],
  ['s', {}, 'give a suite, then -- and a program'],
])('%s is told what to type', async (line, files, words) => {
  const { exitCode, stderr } = await grade(line, files);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(stderr).toContain('"--"');
});

test('a second -- belongs to the program', async () => {
  const files = { 'args.js': 'console.log(process.argv[2] === "--" ? "line 1" : "no");' };
  expect(await grade('s -- node args.js --', files)).toMatchObject({ exitCode: 0 });
});
