import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../../programs.ts';
import { bash, echoSuite, folderWith, grade, gradeJson } from '../../grade/cli.ts';
import { needs, onLinux, works } from '../../grade/machine.ts';

const hasBubblewrap = works('bwrap', '--unshare-all', '--ro-bind', '/', '/', 'true');

test.runIf(onLinux).each([
  ['is missing', {}, /needs bubblewrap/],
  [
    'is refused',
    { bwrap: '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1' },
    /No permissions/,
  ],
])('where bubblewrap %s, --sandbox runs nothing', async (_, programs, words) => {
  const cwd = folderWith(echoSuite());
  for (const flags of ['s --sandbox', 's --sandbox --update']) {
    const command = ['/bin/sh', '-c', `: > ${cwd}/ran`];
    const result = await grade(flags, command, { cwd, env: { PATH: folderWith(programs) } });
    expect(result).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(words) });
  }
  expect(readdirSync(cwd)).toEqual(['s']);
});

describe.runIf(needs(hasBubblewrap, 'a bubblewrap that works', '--sandbox'))('--sandbox', () => {
  /** What a line of bash prints without the sandbox, and in it. */
  async function both(flags, line, options) {
    const printed = [];
    for (const more of [' --no-sandbox', ' --sandbox']) {
      const { stdout } = await grade(
        `${flags}${more} --format json`,
        bash(`{ ${line}; } 2> /dev/null | xargs >&2`),
        options,
      );
      const report = JSON.parse(stdout);
      printed.push((report.submissions?.[0] ?? report).failures[0].example.stderr);
    }
    return printed;
  }

  test('has no network', async () => {
    const server = createServer((socket) => socket.end('reached\n')).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const line = `cat < /dev/tcp/127.0.0.1/${server.address().port}`;
    expect(await both('s', line, { cwd: folderWith(echoSuite()) })).toEqual(['reached', '']);
  });

  test("hides the suite, other submissions, the user's home and variables", async () => {
    const HOME = folderWith({ diary: 'home\n', 'bin/tool': '#!/bin/sh\necho tool' });
    const cwd = folderWith({ ...echoSuite(), 'c/a/own': 'own\n', 'c/b/work': 'other\n' });
    const env = { HOME, PATH: `${HOME}/bin:${process.env.PATH}`, TOKEN: 'token' };
    const line = `tool; cat own ${cwd}/s/1.out ${cwd}/c/b/work ${HOME}/diary; echo $TOKEN`;
    expect(await both('s --class c', line, { cwd, env })).toEqual([
      'tool own line 1 other home',
      'tool own',
    ]);
  });

  test.each([
    ['s', 's/1.out', echoSuite()],
    ['s --build true', 's/1.out', echoSuite()],
    ['.', '1.out', { '1.in': '', '1.out': 'line 1\n' }],
    ['1.in', '1.out', { '1.in': '', '1.out': 'line 1\n' }],
  ])('hides the suite %s inside the folder that is copied', async (flags, answer, suite) => {
    const cwd = folderWith({ ...suite, own: 'own\n' });
    symlinkSync(join(cwd, answer), join(cwd, 'link'));
    // Not even an unconfined copy holds the answer, though its program can reach the original.
    expect(await both(flags, `cat own ${answer} link ${cwd}/${answer}`, { cwd })).toEqual([
      'own line 1',
      'own',
    ]);
  });

  test('hides an earlier report, and a suite inside a toolchain', async () => {
    const tools = folderWith({ 'bin/tool': '', 'lib/s/1.in': '', 'lib/s/1.out': '1', 'lib/x': '' });
    const cwd = folderWith({ 'grades.txt': '0 of 1 case passed, 1 failed. Score: 0 of 1.\n' });
    const line = `[ ! -e grades.txt -a ! -e ${tools}/lib/s/1.out -a -e ${tools}/lib/x ] && printf 1`;
    const env = { PATH: `${tools}/bin:${process.env.PATH}` };
    const result = await grade(`${tools}/lib/s --sandbox --out grades.txt`, bash(line), {
      cwd,
      env,
    });
    expect(result).toMatchObject({ exitCode: 0 });
  });

  test('lets neither the build nor the program write outside their copy', async () => {
    const tools = folderWith({ 'bin/tool': '' });
    const cwd = folderWith(echoSuite());
    const script = `#!/bin/sh\ntouch ${cwd}/made ${tools}/bin/made; echo "$1" >> made; cat`;
    const program = join(folderWith({ script }), 'script');
    const env = { PATH: `${tools}/bin:${process.env.PATH}` };
    const command = bash(`[ -s made ] && ! touch /made /dev/made 2> /dev/null && { ${script}\n}`);
    const report = await gradeJson(`s --sandbox --build ${program}`, command, { cwd, env });
    expect(report).toMatchObject({ passed: 1 });
    expect([cwd, `${tools}/bin`].filter((each) => existsSync(join(each, 'made')))).toEqual([]);
  });

  test("does not open the kernel's settings, even to a grader that is root", async () => {
    const line = '[ -w /proc/sys/kernel/core_pattern ] || cat';
    const cwd = folderWith(echoSuite());
    expect(await gradeJson('s --sandbox', bash(line), { cwd })).toMatchObject({ passed: 1 });
  });

  test('lets no run find anything of an earlier one', async () => {
    const line = `[ -z "$(ls /tmp/left 2> /dev/null; tail -n +2 /proc/sysvipc/shm; grep -ls sleep /proc/*/comm)" ] &&
      ! cat /proc/1/environ 2> /dev/null && cat
      touch /tmp/left; ipcmk -M 1 > /dev/null; setsid sleep 60 & sleep 0.05`;
    const cwd = folderWith(echoSuite(3));
    const report = await gradeJson('s --sandbox --jobs 1', bash(line), { cwd });
    expect(report).toMatchObject({ passed: 3 });
  });

  test('leaves no process behind', async () => {
    const name = scratch();
    const line = `cd /; env -i setsid bash -c 'sleep 60; :' ${name} & sleep 0.1; cat`;
    const report = await gradeJson('s --sandbox', bash(line), { cwd: folderWith(echoSuite()) });
    expect(report).toMatchObject({ passed: 1 });
    const hasName = (pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(name);
      } catch {
        return false;
      }
    };
    await expect.poll(() => readdirSync('/proc').filter(hasName)).toEqual([]);
  });

  test('gives the verdicts that are given without it', async () => {
    const lines = {
      right: 'cat /dev/stdin',
      segv: 'kill -SEGV $$',
      killed: 'kill -KILL $$',
      code: 'cat; exit 3',
      deaf: 'echo "$PWD/main.c" >&2; echo hello',
      writer: 'exec truncate -s 300M log',
      glutton: 'printf -v text %80000000s; sleep 60',
      forger: 'echo "bwrap: no" >&2; exit 1',
    };
    const programs = Object.entries(lines).map(([name, line]) => [
      `c/${name}/run`,
      `#!/bin/bash\n${line}`,
    ]);
    const cwd = folderWith({
      ...echoSuite(),
      ...Object.fromEntries(programs),
      'c/missing/other': '',
      'c/plain/run': 'cat',
      'c/lost/run': '#!/no/where\n',
    });
    const flags = 's --class c --memory 64 --timeout 20';
    const [open, confined] = await Promise.all(
      [`${flags} --no-sandbox`, flags].map(async (each) => {
        const { submissions } = await gradeJson(each, ['./run'], { cwd });
        return JSON.stringify(submissions, null, 1).replaceAll(' --no-sandbox', '');
      }),
    );
    expect(open).toMatch(/memory cap[^]*SIGKILL[^]*no such program[^]*SIGSEGV[^]*cap of 256 MB/);
    expect(confined).toBe(open);
  });
});
