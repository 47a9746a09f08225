// What is peculiar to macOS. Any other system imitates it, as far as it can.
import { execFileSync } from 'node:child_process';
import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { echoSuite, folderWith, grade, gradeJson } from '../grade/cli.ts';
import { needs } from '../grade/machine.ts';
import { scratch } from '../programs.ts';
import { compiler, INSTALL_MS, python } from './tools.ts';

beforeAll(() => void [python(), compiler()], INSTALL_MS);

test('a traceback names main.py, though /var leads to /private/var', async () => {
  // The link's whole path is then the end of the real one, as on macOS.
  const link = join(realpathSync(scratch()), 'var');
  const real = join(dirname(link), 'private', link.replace(':', ''));
  mkdirSync(real, { recursive: true });
  symlinkSync(real, link, 'junction');
  const cwd = folderWith({ ...echoSuite(), 'main.py': '1 / 0' });
  const env = { TMPDIR: link, TEMP: link };
  const { failures } = await gradeJson('s', [python(), 'main.py'], { cwd, env });
  expect(failures[0].example.stderr).toContain('File "main.py", line 1');
});

test.runIf(needs(process.platform === 'darwin', 'macOS', 'its own rand'))(
  'a C program is led to --rand macos, and then passes',
  async () => {
    const cwd = scratch();
    const source = join(import.meta.dirname, '../grade/students/mine-sweeper.c');
    execFileSync(compiler(), ['-w', source], { cwd });
    expect((await grade('mine_sweeper', ['./a.out'], { cwd })).stdout).toContain(
      'add --rand macos',
    );
    expect(await grade('mine_sweeper --rand macos', ['./a.out'], { cwd })).toMatchObject({
      exitCode: 0,
    });
  },
);
