// The manual's scripts, run as they stand, in a folder that stands in for the machine's root.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pathOf, Piped } from '../programs.ts';
import { folderWith } from './cli.ts';
import { needs } from './machine.ts';

const REPOSITORY = join(import.meta.dirname, '../../../..');
const manual = readFileSync(join(REPOSITORY, 'docs/grading.md'), 'utf8');
const scriptOf = (name) => new RegExp(`\`\`\`bash\n(#!.*\n# ${name}\n[^]*?)\`\`\``).exec(manual)[1];

/** Gives the results of a submission. Its `root.mk` says where the stand-in is. */
async function autograde(files) {
  const root = folderWith({
    // What would be downloaded is on this machine already.
    'stubs/apt-get': '#!/bin/sh\n',
    'stubs/curl': '#!/bin/sh\ntar -cJ -T /dev/null',
    'usr/local/bin/.keep': '',
    'autograder/results/.keep': '',
    'autograder/source/secret': 'the answers',
    ...Object.fromEntries(files.map(([name, text]) => [`autograder/submission/${name}`, text])),
  });
  chmodSync(root, 0o755);
  chmodSync(join(root, 'autograder/results'), 0o777);
  writeFileSync(join(root, 'autograder/submission/root.mk'), `ROOT=${root}\n`);
  symlinkSync(process.execPath, join(root, 'usr/local/bin/node'));
  const dist = dirname(pathOf('tilegames'));
  execFileSync('tar', ['-czf', join(root, 'autograder/source/tilegames.tgz'), '-C', dist, '.']);

  const env = { PATH: `${root}/stubs:${root}/usr/local/bin:/usr/bin:/bin` };
  for (const name of ['setup.sh', 'run_autograder']) {
    const script = scriptOf(name).replace(/ \/(autograder|opt|usr\/local)\b/g, ` ${root}/$1`);
    const { exitCode, stderr } = await new Piped('bash', ['-c', script], { env }).finish();
    expect(exitCode, stderr).toBe(0);
  }
  return JSON.parse(readFileSync(join(root, 'autograder/results/results.json'), 'utf8'));
}

const isRoot = process.platform === 'linux' && process.getuid() === 0;

describe.runIf(needs(isRoot, 'root on Linux', 'the Gradescope recipe'))('the recipe', () => {
  test('gives a right program full marks', async () => {
    const { tests } = await autograde([
      ['Makefile', 'mine_sweeper.out: main.c\n\tcc -w -o $@ main.c\n'],
      ['main.c', readFileSync(join(REPOSITORY, 'bench/student.c'))],
    ]);
    expect(tests.map(({ score }) => score)).toEqual(Array(18).fill(1));
  });

  test("keeps a student's code from the source and the results, and reports a failed build", async () => {
    const { output, tests } = await autograde([
      [
        'Makefile',
        'include root.mk\nall:\n\t@id -un; cat $(ROOT)/autograder/source/secret; ' +
          'touch $(ROOT)/autograder/results/results.json\n',
      ],
    ]);
    expect(output).toMatch(/The build failed[^]*nobody/);
    expect(output).toMatch(/secret: Permission denied\n.*results\.json': Permission denied/);
    expect(tests.map(({ score }) => score)).toEqual(Array(18).fill(0));
  });
});
