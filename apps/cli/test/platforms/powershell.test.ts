// The docs' `powershell` blocks and the grader's own lines, in PowerShell and through npm's scripts.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../../../package.json' with { type: 'json' };
import { zip } from '../grade/archives.ts';
import { folderWith } from '../grade/cli.ts';
import { Piped, scratch } from '../programs.ts';
import { compiler, INSTALL_MS, onWindows, powerShell } from './tools.ts';
import { gradeOnWindows, runOnWindows, useWindows, windowsPath } from './windows.ts';

useWindows();
beforeAll(() => void [powerShell(), compiler()], INSTALL_MS);

const ROOT = join(import.meta.dirname, '../../../..');
const TARBALL = `tilegames-${manifest.version}.tgz`;
const sourceOf = (name) => join(import.meta.dirname, `../grade/students/${name}.c`);

const [INSTALL, ...EXAMPLES] = ['README.md', 'docs/windows-and-macos.md'].flatMap((page) =>
  [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```powershell\n([^]*?)^```$/gm)].map(
    ([, code]) => code,
  ),
);

/** Where npm for Windows installs the package, with a .ps1 script for each program. */
const prefix = mkdtempSync(join(tmpdir(), 'tilegames-'));
afterAll(() => rmSync(prefix, { recursive: true, force: true }));

/** Stops at the first command that fails. */
function inPowerShell(code, { cwd, env } = {}) {
  const script = join(scratch(), 'typed.ps1');
  const strict =
    "$ErrorActionPreference = 'Stop'; $PSNativeCommandUseErrorActionPreference = $true";
  writeFileSync(script, `${strict}\n${code}\nexit $LASTEXITCODE`);
  const PATH = [prefix, process.env.PATH].join(delimiter);
  const own = { PATH, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off', ...env };
  return new Piped(powerShell(), ['-NoProfile', '-File', script], { cwd, env: own }).finish();
}

test("the manual's lines pack the project, and npm for Windows installs that", async () => {
  onTestFinished(() => rmSync(join(ROOT, TARBALL), { force: true }));
  // Without pnpm's mark, as a user has it, packing builds first.
  const env = { npm_config_prefix: scratch(), npm_config_user_agent: undefined };
  expect(await inPowerShell(INSTALL, { cwd: ROOT, env })).toMatchObject({ exitCode: 0 });

  const cwd = scratch();
  copyFileSync(join(ROOT, TARBALL), join(cwd, TARBALL));
  const npm = ['npm', 'install', '--global', '--offline', '--prefix', windowsPath(prefix), TARBALL];
  expect(await runOnWindows(['cmd', '/c', ...npm], { cwd })).toMatchObject({ exitCode: 0 });
  // On Linux alone, PowerShell would prefer the scripts that npm writes for Git's shell.
  if (!onWindows) for (const name of Object.keys(manifest.bin)) rmSync(join(prefix, name));
  expect((await inPowerShell('(Get-Command tilegames).Name')).stdout.trim()).toBe('tilegames.ps1');
});

describe('once it is installed', () => {
  /** What the examples speak of. */
  function studentsFolder() {
    const cwd = folderWith({
      'submissions.zip': zip({ 'ann/fifteen.c': readFileSync(sourceOf('fifteen')) }),
    });
    execFileSync(compiler(), ['-w', '-o', 'a.exe', sourceOf('mine-sweeper')], { cwd });
    return cwd;
  }

  test.each(EXAMPLES)('%s', async (code) => {
    const { stdout, stderr, exitCode } = await inPowerShell(code, { cwd: studentsFolder() });
    expect({ exitCode, said: stdout + stderr }).toEqual({
      exitCode: 0,
      said: expect.stringMatching(/passed|win!/),
    });
  });

  test('a bare -- is dropped, and "--" is not', async () => {
    const cwd = folderWith({ 's/1.in': '', 's/1.out': '--seed\n' });
    writeFileSync(join(cwd, 'echo.js'), 'console.log(process.argv[2]);');
    const grade = (dashes) =>
      inPowerShell(`tilegames grade s ${dashes} node echo.js --seed`, { cwd });
    expect((await grade('--')).stderr).toContain('then "--" and the program');
    expect(await grade('"--"')).toMatchObject({ exitCode: 0 });
  });

  test('the Reproduce line of a report from Windows gives the program the same words', async () => {
    const words = [
      'a b',
      '',
      "it's",
      'say "hi"',
      '$HOME `n',
      '“x”',
      '-Da.b',
      'a,b',
      '@a',
      '--',
      '\t',
    ];
    const cwd = folderWith({
      's/1.in': '',
      's/1.out': 'other\n',
      'words.json': JSON.stringify(words),
      'same.js': `const same = String(require('fs').readFileSync('words.json')) === JSON.stringify(process.argv.slice(2));
        console.log(same ? 'the same words' : process.argv);`,
    });
    const { stdout } = await gradeOnWindows('s', ['node', 'same.js', ...words], {
      cwd,
      path: [prefix],
    });
    expect(stdout).toContain('the same words');
    const [, line] = /Reproduce +(tilegames .*)/.exec(stdout);
    expect((await inPowerShell(line, { cwd })).stdout).toContain('the same words');
  });

  test("the command on a student's page plays the case", async () => {
    const cwd = folderWith({
      's/1.in': 'a "b"\n$c\n',
      's/1.out': 'other\n',
      'c/ann/echo.js': 'process.stdin.pipe(process.stdout);',
    });
    await gradeOnWindows('s --class c --no-sandbox --feedback pages', ['node', 'echo.js'], { cwd });
    const [, html] = /<pre class="command">(.*?)<\/pre>/.exec(
      readFileSync(join(cwd, 'pages/ann.html'), 'utf8'),
    );
    const line = html.replace(/<.*?>/g, '').replace(/&quot;|&#34;/g, '"');
    const { stdout } = await inPowerShell(line, { cwd: join(cwd, 'c/ann') });
    expect(stdout.replaceAll('\r', '')).toBe('a "b"\n$c\n');
  });

  test('a suite and a board that were saved as UTF-16, as Windows PowerShell does, are read', async () => {
    const cwd = folderWith({ 's/.keep': '', 'echo.js': 'process.stdin.pipe(process.stdout);' });
    const code = `$PSDefaultParameterValues['Out-File:Encoding'] = 'unicode'
      'one', 'two' > s/1.in; 'one', 'two' > s/1.out; '1 2 3', '4 5 6', '7 _ 8' > board.txt
      tilegames fifteen solve board.txt; tilegames grade s -- node echo.js`;
    const { stdout } = await inPowerShell(code, { cwd });
    expect(readFileSync(join(cwd, 's/1.in')).subarray(0, 2)).toEqual(Buffer.of(0xff, 0xfe));
    expect(stdout).toMatch(/^8\s+1 of 1 case passed/);
  });
});
