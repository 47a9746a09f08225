import { expect, test, vi } from 'vitest';
import { makeCase } from '../model/assignment.ts';
import { updateCases } from './update-cases.ts';

test('a case that varies is neither run nor rewritten', async () => {
  const printed = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const [runner, rewrite] = [vi.fn(), vi.fn()];
  const assignment = { recognise: (testCase) => ({ ...testCase, varies: true }) };
  const stored = [{ case: makeCase('dice', {}), rewrite }];
  expect(await updateCases(stored, runner, [assignment], 5)).toEqual([]);
  expect(runner).not.toHaveBeenCalled();
  expect(rewrite).not.toHaveBeenCalled();
  expect(printed).toHaveBeenCalledWith(expect.stringMatching(/leaving dice as it is/));
});
