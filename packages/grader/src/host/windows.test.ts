import { expect, test } from 'vitest';
import { WINDOWS } from './windows.ts';

test.each([
  ['aux.c', 'aux_.c'],
  ['NUL', 'NUL_'],
  ['auxiliary.c', 'auxiliary.c'],
  ['notes: final?.txt', 'notes_ final_.txt'],
  ['end.', 'end_'],
  ['Icon\r', 'Icon_'],
  ['caf\udce9 é😀.c', 'caf_ é😀.c'],
])('a file called %j is %j on Windows', (name, allowed) => {
  expect(WINDOWS.allowedName(name)).toBe(allowed);
});

test('a variable overrides one that differs only in its case', () => {
  const layers = [{ PATH: 'a', Temp: 'b', PythonUtf8: '0' }, { path: 'c' }, { TEMP: 'd' }];
  expect(WINDOWS.environment(...layers)).toEqual({ path: 'c', TEMP: 'd', PythonUtf8: '0' });
});
