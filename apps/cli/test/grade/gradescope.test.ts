import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Piped } from '../programs.ts';
import { folderWith, installed } from './cli.ts';

test("the manual's run_autograder gives results, for a failed build too", async () => {
  const manual = readFileSync(join(import.meta.dirname, '../../../../docs/gradescope.md'), 'utf8');
  const script = /```bash\n(#!.*\n# run_autograder[^]*?)```/.exec(manual)[1];
  const root = folderWith({ 'submission/main.c': '', 'results/.keep': '' });
  const line = script.replaceAll('/autograder', root);
  expect(await new Piped('bash', ['-c', line], { env: installed() }).finish()).toMatchObject({
    exitCode: 0,
  });
  const { output, tests } = JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
  expect(output).toMatch(/The build failed/);
  expect(tests.map(({ score }) => score)).toEqual(Array(18).fill(0));
});
