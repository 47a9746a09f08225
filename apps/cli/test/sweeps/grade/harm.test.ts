import { readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch, shell } from '../../programs.ts';
import { bash, echoSuite, folderWith, grade, gradeJson } from '../../grade/cli.ts';
import { compile, isAlive, needs, onLinux, works } from '../../grade/machine.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');

describe("a run changes nothing of the user's", () => {
  test('not the answer beside it', async () => {
    const cwd = folderWith({ 'sum.in': '1 2\n', 'sum.out': '3\n' });
    expect(await grade('.', bash('echo 12 | tee sum.out'), { cwd })).toMatchObject({ exitCode: 1 });
    expect(read(cwd, 'sum.out')).toBe('3\n');
  });

  test.each(['s --jobs 1', 's --jobs 1 --build true'])(
    'and meets no other run, whatever it does through links: %s',
    async (flags) => {
      const outside = folderWith({ far: 'old' });
      const cwd = folderWith({ ...echoSuite(3), 'data/near': 'old', tmp: 'old' });
      symlinkSync(join(cwd, 'data'), join(cwd, 'inner'));
      symlinkSync(outside, join(cwd, 'outer'));
      const line = `[ "$(cat tmp inner/near outer/far; ls "$TMPDIR")" = oldoldold ] && cat
        printf new | tee tmp inner/near outer/far "$TMPDIR/left" > /dev/null; rm -r s`;
      expect(await gradeJson(flags, bash(line), { cwd })).toMatchObject({ passed: 3 });
      expect(read(cwd, 'tmp') + read(cwd, 'data/near') + read(outside, 'far')).toBe('oldoldold');
      expect(readdirSync(join(cwd, 's'))).toHaveLength(6);
    },
  );

  test('and a change that keeps size and time is undone too', async () => {
    const cwd = folderWith({ ...echoSuite(2), data: 'old' });
    const line =
      'grep -q old data && cat; sleep 0.02; cp -p data was; printf new >data; touch -r was data';
    expect(await gradeJson('s --jobs 1', bash(line), { cwd })).toMatchObject({ passed: 2 });
  });

  test('not in a folder of thousands of files', async () => {
    const data = Array.from({ length: 2100 }, (_, n) => [`data/${n}`, '']);
    const cwd = folderWith({ ...echoSuite(), ...Object.fromEntries(data) });
    const line = '[ -e data/2099 ] && rm -f data/* && cat';
    expect(await gradeJson('s', bash(line), { cwd })).toMatchObject({ passed: 1 });
    expect(readdirSync(join(cwd, 'data'))).toHaveLength(2100);
  });

  test('and a folder that is too large to copy is refused', async () => {
    const cwd = folderWith({ 'a.in': '', 'a.out': 'old', 'films/long': 'x', small: 'old' });
    truncateSync(join(cwd, 'films/long'), 3000 * 2 ** 20);
    for (const flags of ['.', '. --update']) {
      const { stdout, stderr, exitCode } = await grade(flags, bash(`echo new > ${cwd}/small`), {
        cwd,
      });
      expect(stdout + stderr).toMatch(/cannot be copied: it is over the limit of 2048 MB/);
      expect(exitCode).toBe(2);
    }
    expect(read(cwd, 'small') + read(cwd, 'a.out')).toBe('oldold');
  });
});

describe.runIf(needs(onLinux, 'Linux', 'the caps'))('a cap', () => {
  const summaryOf = async (flags, command) => {
    const report = await gradeJson(`${flags} --timeout 20`, command, {
      cwd: folderWith(echoSuite()),
    });
    expect(report).toMatchObject({ cases: [{ status: 'crashed' }], exitCode: 1 });
    return report.failures[0].summary;
  };

  // The files are sparse, so that the tests cost no disk.
  test.each([
    ['one file', 'exec truncate -s 300M log'],
    ['many files', 'for n in 1 2 3; do truncate -s 100M $n; done; sleep 60'],
    ['temporary files', 'truncate -s 200M log "$TMPDIR/log"'],
  ])('on writing stops %s', async (_, line) => {
    expect(await summaryOf('s', bash(line))).toMatch(/cap of 256 MB on what it writes/);
  });

  test('on memory counts the children too', async () => {
    const program = compile('int main() { fork(); memset(malloc(4e7), 1, 4e7); sleep(60); }');
    expect(await summaryOf('s --memory 64', [program])).toMatch(/memory cap of 64 MB/);
  });

  test('on processes stops a program that keeps forking', async () => {
    const program = compile('int main() { for (int n = 0; n < 300 && fork(); n++); sleep(60); }');
    expect(await summaryOf('s', [program])).toMatch(/cap of 256 processes/);
  });

  test('on memory lets Node and the address sanitizer start', async () => {
    const cwd = folderWith(echoSuite());
    for (const command of [
      [process.execPath, '-p', '"line 1"'],
      [compile('int main() { usleep(100000); puts("line 1"); }', '-fsanitize=address')],
    ]) {
      expect(await gradeJson('s --memory 128', command, { cwd })).toMatchObject({ passed: 1 });
    }
  });
});

test.runIf(onLinux).each([
  ['its group', 'setsid sleep 60'],
  ['its group and its folder', 'cd /; setsid sleep 60'],
  ['its group and its variables', 'env -i setsid sleep 60'],
])('an orphan that has left %s is ended', async (_, line) => {
  const env = { PID: join(scratch(), 'pid') };
  const escape = `(${line} > /dev/null 2>&1 & echo $! > "$PID")
    until grep -q sleep "/proc/$(cat "$PID")/comm"; do :; done; cat`;
  const report = await gradeJson('s', bash(escape), { cwd: folderWith(echoSuite()), env });
  expect(report).toMatchObject({ passed: 1 });
  await expect.poll(() => isAlive(read(env.PID))).toBe(false);
});

const canMount = works('bwrap', '--dev-bind', '/', '/', 'true');

test.runIf(needs(canMount, 'bubblewrap', 'a full disk')).each(
  [
    ['a run', 'small', 'head -c 9000000 /dev/zero > log'],
    ['a copy', 'x'.repeat(9e6), 'cat'],
  ].map(([what, file, line]) => [what, { file, line }]),
)(
  "a disk that %s fills is the grader's trouble, and no student's zero",
  async (_, { file, line }) => {
    const cwd = folderWith({ ...echoSuite(), 'c/a/file': file });
    const result = await shell(
      'tilegames',
      `bwrap --dev-bind / / --size 8000000 --tmpfs "$TMPDIR" "$0" grade s --class c -- sh -c '${line}'`,
      { cwd, env: { TMPDIR: scratch() } },
    );
    expect(result).toMatchObject({ exitCode: 2, stdout: '' });
    expect(result.stderr).toMatch(/^tilegames: cannot write in .*no space left on device.*\n$/);
  },
);

test.runIf(canMount)(
  "one student's endless log does not stop a class on a small disk",
  async () => {
    const cwd = folderWith({
      ...echoSuite(3),
      'c/ann/run': '#!/bin/sh\nyes > log',
      'c/bob/run': '#!/bin/sh\necho kept > log; cat',
    });
    const { stdout } = await shell(
      'tilegames',
      `bwrap --dev-bind / / --size 60000000 --tmpfs "$TMPDIR" "$0" grade s --class c --format json -- ./run`,
      { cwd, env: { TMPDIR: scratch() } },
    );
    expect(JSON.parse(stdout).submissions).toMatchObject([
      { score: 0, doubts: [expect.stringMatching(/disk had room for only \d+ MB/)] },
      { score: 3 },
    ]);
  },
);
