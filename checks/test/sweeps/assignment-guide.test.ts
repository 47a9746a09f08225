// Follows docs/writing-an-assignment.md: a block with a file name is saved, and a `bash` block is run.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bash, blocksOf, needsUnix, ROOT, scratch } from '../project.ts';

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

test('the guide builds the example, and gets the report that it shows', async (context) => {
  needsUnix(context);
  const lacking = ['cc', 'make', 'python3'].find((tool) => spawnSync(tool, ['--version']).error);
  context.skip(lacking !== undefined, `the guide needs ${lacking}`);

  const cwd = scratch();
  const blocks = blocksOf('docs/writing-an-assignment.md');
  let printed = '';
  for (const { language, file, code } of blocks) {
    if (file) writeFileSync(join(cwd, file), code);
    // A failed case is exit 1.
    else if (language === 'bash') printed += await bash(`{\n${code}} || test $? = 1`, { cwd });
  }
  expect(contentsOf(join(cwd, 'hw'))).toEqual(contentsOf(join(ROOT, 'examples/vending-machine')));

  const report = blocks.find(({ language }) => language === 'text').code;
  for (const line of report.split('\n')) expect(printed).toContain(line);
  const score = /Score: .*/.exec(report)[0];
  const again = 'cd try && tilegames grade ../handout/assignment.yaml || test $? = 1';
  expect(await bash(again, { cwd })).toContain(score);
}, 300_000);
