import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { Piped } from '../programs.ts';
import { actionlint, INSTALL_MS } from './tools.ts';

beforeAll(() => void actionlint(), INSTALL_MS);

test("actionlint finds nothing wrong with GitHub's workflow", async () => {
  const workflow = join(import.meta.dirname, '../../../../.github/workflows/ci.yml');
  expect(await new Piped(actionlint(), [workflow]).finish()).toMatchObject({
    stdout: '',
    exitCode: 0,
  });
});
