import { expect, test } from 'vitest';
import { badEnding, wasKilled } from './ending.ts';

const exited = (exitCode, stderr = '') => ({ end: 'exit', exitCode, signal: null, stderr });

test.each([
  [3221225477, '', 'STATUS_ACCESS_VIOLATION (a bad pointer'],
  [3221225725, '', 'STATUS_STACK_OVERFLOW (recursion'],
  [3221225620, '', 'STATUS_INTEGER_DIVIDE_BY_ZERO (a division by zero)'],
  [3221225781, '', 'STATUS_DLL_NOT_FOUND'],
  [3221225622, '', 'the status 0xC0000096'],
  [3, 'Assertion failed: n > 0, file a.c, line 3', 'abort (a failed assertion'],
])("Windows' exit code %i is a crash with a name", (code, stderr, name) => {
  expect(badEnding(exited(code, stderr))).toContain(`crashed with ${name}`);
  expect(wasKilled(exited(code, stderr))).toBe(true);
});

test.each([3, 256, 2 ** 32 - 1])("the exit code %i is the program's own", (code) => {
  expect([badEnding(exited(code)), wasKilled(exited(code))]).toEqual([undefined, false]);
});
