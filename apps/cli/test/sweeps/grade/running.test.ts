// Every way in which a run can start, end or be refused.
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch, start } from '../../programs.ts';
import { bash, echoSuite, folderWith, grade, gradeJson } from '../../grade/cli.ts';
import { compile, isAlive } from '../../grade/machine.ts';

test.each([['./prog'], ['bash prog'], ['../up'], ['bash lib/../prog']])(
  '%s works as typed',
  async (command) => {
    const script = '#!/bin/sh\n[ -e made ] || . lib/part\ntouch made\n';
    const root = folderWith({
      up: script,
      'in/prog': script,
      'in/lib/part': 'cat',
      ...echoSuite(3),
    });
    const report = await gradeJson('../s --jobs 1', command.split(' '), { cwd: join(root, 'in') });
    expect(report).toMatchObject({ passed: 3, failed: 0 });
  },
);

test.each([
  ['kill -SEGV $$', 'crashed', /crashed with SIGSEGV/],
  ['echo "Traceback (most recent call last):" >&2; exit 1', 'crashed', /an uncaught error/],
  ['exit 3', 'crashed', /gave up with exit code 3/],
  ['cat; exit 3', 'failed', /exit code is 3, and should be 0/],
  ['sleep 60', 'timeout', /still running after 0.5 s/],
  ['cat; sleep 60', 'timeout', /After the last of its output/],
  ['yes', 'output-limit', /kept printing/],
  ['cat; yes >&2', 'output-limit', /kept printing/],
  ['echo hello', 'failed', /never read its input/],
  ['true', 'failed', /printed nothing/],
  ["printf '\\0\\1\\2\\377\\376'", 'failed', /binary data/],
])('%s is told apart as %s', async (line, status, words) => {
  const timeout = status === 'timeout' ? 0.5 : 20;
  const report = await gradeJson(`s --timeout ${timeout}`, bash(line), {
    cwd: folderWith(echoSuite()),
  });
  expect(report).toMatchObject({
    passed: 0,
    failed: 1,
    cases: [{ name: '1', status }],
    exitCode: 1,
  });
  expect([report.failures[0].summary, ...report.failures[0].notes].join()).toMatch(words);
});

test('a program that always hangs is given every case, and most of them only briefly', async () => {
  const spins = compile('int main() { for (;;); }');
  const names = [
    'usage-no-arguments',
    'flood-spreads',
    'win-by-mark',
    'win-by-reveal',
    'lose-first-move',
  ];
  const flags = `mine_sweeper --timeout 0.3 ${names.map((name) => `--case ${name}`).join(' ')}`;
  const { cases, obstacle } = await gradeJson(flags, [spins]);
  expect(cases.map(({ status }) => status)).toEqual(Array(5).fill('timeout'));
  expect(obstacle).toBe(null);
});

test('one that hangs on some cases is still given the others', async () => {
  const cwd = folderWith(echoSuite(6));
  const line = 'read -r line; [[ $line = *[2-5] ]] && sleep 60; echo "$line"';
  expect(await gradeJson('s --timeout 0.4 --jobs 1', bash(line), { cwd })).toMatchObject({
    passed: 2,
    obstacle: null,
  });
});

test.each([
  ['./missing', /no such program, but there is source code; .* --build make\.$/],
  ['missing', /no such program on the PATH/],
  ['./plain', /not an executable file/],
  ['plain', /write \.\/plain/],
  ['./m.c', /source code; compile it/],
  ['./main.py', /-- python3 \.\/main\.py/],
  ['python3 main.py', /leave out the quotes/],
  ['./lost', /#! line names "\/no\/where"/],
  ['./windows', /carriage return/],
])('%s cannot be started', async (program, words) => {
  const cwd = folderWith({
    plain: '',
    Makefile: '',
    'm.c': '',
    'main.py': '',
    lost: '#!/no/where -x\n',
    windows: '#!/bin/sh\r\n',
  });
  chmodSync(join(cwd, 'm.c'), 0o755);
  const report = await gradeJson('fifteen', [program], { cwd });
  expect(report).toMatchObject({
    passed: 0,
    score: 0,
    exitCode: 2,
    obstacle: { summary: expect.stringMatching(words) },
  });
  expect(new Set(report.cases.map(({ status }) => status))).toEqual(new Set(['not-run']));
});

describe('--out', () => {
  const files = { ...echoSuite(), 'm.c': 'int x;', Makefile: 'all:', 'old.txt': 'old' };

  test.each([
    ['m.c --format text', /there already/],
    ['Makefile', /there already/],
    ['old.txt', /there already/],
    ['x.xlsx', /no report has the extension \.xlsx/],
  ])('%s is refused before anything runs', async (out, words) => {
    const cwd = folderWith(files);
    const result = await grade(`s --out ${out}`, ['touch', join(cwd, 'ran')], { cwd });
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(words) });
    expect(readdirSync(cwd).sort()).toEqual(['Makefile', 'm.c', 'old.txt', 's']);
    for (const name of ['m.c', 'Makefile']) {
      expect(readFileSync(join(cwd, name), 'utf8')).toBe(files[name]);
    }
  });

  test('takes a report, a device, and any new name with --format', async () => {
    const cwd = folderWith(files);
    for (const out of ['report', 'report', '/dev/null', 'x.dat --format=text']) {
      expect(await grade(`s --out ${out}`, ['cat'], { cwd })).toMatchObject({ exitCode: 0 });
    }
    for (const name of ['report', 'x.dat']) {
      expect(readFileSync(join(cwd, name), 'utf8')).toMatch(/1 of 1 case passed/);
    }
  });
});

describe('nothing is left behind', () => {
  const setUp = () => {
    const [cwd, TMPDIR] = [folderWith(echoSuite()), scratch()];
    return { cwd, env: { TMPDIR, PID: join(scratch(), 'pid') } };
  };
  const child = 'sleep 60 & echo $! > "$PID.new"; mv "$PID.new" "$PID"';

  test.each([
    ['an exit', `${child}; cat`, 0],
    ['a time-out', `${child}; wait`, 1],
  ])('after %s', async (_, line, exitCode) => {
    const options = setUp();
    expect(await grade('s --timeout 1', bash(line), options)).toMatchObject({ exitCode });
    await expect.poll(() => isAlive(readFileSync(options.env.PID, 'utf8'))).toBe(false);
    expect(readdirSync(options.env.TMPDIR)).toEqual([]);
  });

  test.each([
    ['SIGINT', 130, 0],
    ['SIGKILL', null, 1],
  ])('after %s', async (signal, exitCode, foldersLeft) => {
    const options = setUp();
    const grader = start(
      'tilegames',
      ['grade', 's', '--timeout', '60', '--', ...bash(`${child}; wait`)],
      options,
    );
    await expect.poll(() => existsSync(options.env.PID)).toBe(true);
    const pid = readFileSync(options.env.PID, 'utf8');
    expect(isAlive(pid)).toBe(true);
    grader.child.kill(signal);
    expect(await grader.finish()).toMatchObject({ exitCode });
    await expect.poll(() => isAlive(pid)).toBe(false);
    expect(readdirSync(options.env.TMPDIR)).toHaveLength(foldersLeft);
    await grade('s', ['cat'], options);
    expect(readdirSync(options.env.TMPDIR)).toEqual([]);
  });
});

test.each([
  ['fifteen', [], /then -- and a program/],
  ['minesweeper', ['cat'], /Did you mean mine_sweeper\?/],
  ['fifteen --case win3', ['cat'], /Did you mean win-3\?/],
  ['fifteen --timeout soon', ['cat'], /number of seconds/],
  ['fifteen --update', ['cat'], /built in/],
  ['fifteen --out no/where.csv', ['cat'], /cannot write no\/where.csv/],
  ['fifteen --class s', ['cat'], /no submissions/],
  ['fifteen --class . --format gradescope', ['cat'], /one submission at a time/],
  ['s --generate 3', ['cat'], /--generate needs/],
])('grade %s is a wrong call', async (flags, command, words) => {
  const result = await grade(flags, command, { cwd: folderWith(echoSuite()) });
  expect(result).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(words) });
});
