import { inputOf } from '@tilegames/transcript';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeCase } from '../model/assignment.ts';
import { turnsByPrefix } from './turns-by-prefix.ts';

/** Doubles numbers until one is 0. At the end of its input, it complains. */
async function doubler(testCase) {
  const turns = [{ output: 'Number: ', input: '' }];
  let exitCode = 1;
  for (const line of inputOf(testCase).match(/.*\n/g) ?? []) {
    turns.at(-1).input = line;
    turns.push({ output: line === '0\n' ? 'Bye\n' : `${2 * line}\nNumber: `, input: '' });
    if (line === '0\n') exitCode = 0;
    if (line === '0\n') break;
  }
  const stdout = turns.map(({ output }) => output).join('') + (exitCode ? 'No input\n' : '');
  return { stdout, stderr: '', end: 'exit', exitCode, seconds: 0, trueTurns: turns };
}

test('runs on the first lines of the input give the true turns, and the lines that are read', async () => {
  const holds = async (before, after) => {
    const input = [...before, 0, ...after].map((n) => `${n}\n`).join('');
    const testCase = makeCase('a', { dialogue: [{ output: '', input }] });
    const whole = await doubler(testCase);
    const { turns, read } = await turnsByPrefix(testCase, whole, doubler);
    expect([turns, read]).toEqual([whole.trueTurns, after.length > 0 ? 'some' : 'all']);
  };
  const numbers = fc.array(fc.integer({ min: 1, max: 99 }));
  await fc.assert(fc.asyncProperty(numbers, numbers, holds), { seed: 23 });
});
