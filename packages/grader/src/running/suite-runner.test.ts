import { expect, test } from 'vitest';
import { makeCase } from '../model/assignment.ts';
import { SuiteRunner } from './suite-runner.ts';

const CASE = makeCase('one', { dialogue: [{ output: 'abc', input: '1\n' }] });
const CRASH = {
  end: 'exit',
  exitCode: null,
  signal: 'SIGSEGV',
  stdout: 'a',
  stderr: '',
  seconds: 0,
  files: new Map(),
};

test.each([
  ['crashes in the same way', { stdout: 'ab' }, 'ab', undefined],
  ['does not crash', { stdout: 'abc', signal: null, exitCode: 0 }, 'a', true],
  ['dies of something else', { stdout: 'ab', signal: 'SIGABRT' }, 'a', true],
  ['prints something else', { stdout: 'xy' }, 'a', true],
  ['could not be unbuffered', { incomplete: true }, 'a', true],
])('the output of a crash, if the second run %s', async (_, second, stdout, incomplete) => {
  const runner = async (_, { unbuffered }) => ({ ...CRASH, ...(unbuffered && second) });
  const [run] = await new SuiteRunner(runner, 5).run([CASE], ({ run }) => run);
  expect([run.signal, run.stdout, run.incomplete]).toEqual(['SIGSEGV', stdout, incomplete]);
});
