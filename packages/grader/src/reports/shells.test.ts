// `npm run test:platforms` gives such lines to PowerShell itself.
import { expect, test } from 'vitest';
import { makeCase } from '../model/assignment.ts';
import { SHELLS } from './shells.ts';

const { powershell } = SHELLS;

test.each([
  ['.\\b.exe', '.\\b.exe'],
  ['--case', '--case'],
  ['--', '"--"'],
  ['', '""'],
  ['-Da.b', '"-Da.b"'],
  ['a,b', '"a,b"'],
  ['C:\\My Work', '"C:\\My Work"'],
  ['node -e "1"', '"node -e ""1"""'],
  ['$(x) `n “', '"`$(x) ``n `“"'],
  ['\x1b[2J', '"$([char]27)[2J"'],
])('PowerShell is given %j as %s', (word, written) => {
  expect(powershell.format([word])).toBe(written);
});

test("a student's own command pipes the input in, a line at a time", () => {
  const dialogue = [{ output: '', input: '0 1\n2\n' }];
  const testCase = makeCase('a', { args: ['3'], env: { A: 'b' }, dialogue });
  expect(powershell.ownCommand(['.\\my game.exe'], testCase)).toBe(
    '${env:A} = "b"; "0 1", "2" | & ".\\my game.exe" 3',
  );
});
