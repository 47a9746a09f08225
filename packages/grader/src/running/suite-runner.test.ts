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

/** Runs 40 small cases on a program that needs so many seconds for each. Gives the ends and the time. */
async function play(secondsOf) {
  const assignment = { smallCases: true };
  const cases = Array.from({ length: 40 }, (_, n) =>
    makeCase(String(n), { assignment, dialogue: [{ output: '', input: 'x'.repeat(n) }] }),
  );
  let total = 0;
  const runCase = async ({ name }, { seconds, workLimit = seconds }) => {
    const needed = secondsOf(Number(name));
    total += Math.min(needed, workLimit);
    const ending = needed > workLimit ? { end: 'timeout', tooLong: 'work' } : { end: 'exit' };
    return { ...CRASH, signal: null, exitCode: 0, ...ending, cpuSeconds: needed };
  };
  const ends = await new SuiteRunner(runCase, 5).run(cases, ({ run }) => run.end);
  return { hung: ends.flatMap((end, n) => (end === 'timeout' ? [n] : [])), total };
}

test('a program that always hangs gets the full time only three times', async () => {
  const { hung, total } = await play(() => Infinity);
  expect(hung).toHaveLength(40);
  expect(total).toBeLessThan(25);
});

test('one that is slow in some cases and hangs in a few loses only those few', async () => {
  const hangs = [5, 12, 20, 31];
  const { hung } = await play((n) => (hangs.includes(n) ? Infinity : n > 3 ? 4 : 0.01));
  expect(hung).toEqual(hangs);
});
