// With no flag set, a class's programs harm nothing, learn no secret, and lose no point to the sandbox.
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pathOf, scratch } from '../../programs.ts';
import { bash, echoSuite, folderWith, grade, gradeJson } from '../../grade/cli.ts';
import { needs, onLinux, works } from '../../grade/machine.ts';

const hasBubblewrap = works('bwrap', '--unshare-all', '--ro-bind', '/', '/', 'true');
const RIGHT = '#!/bin/sh\ncat\n';
const makefile = (line) => `prog:\n\t${line}\n\tcp main.sh prog\n`;
const scoresOf = ({ submissions }) =>
  Object.fromEntries(submissions.map(({ name, score }) => [name, score]));

/** A class in which each student has this line in their Makefile, and a right program. */
const classWith = (lines, more) =>
  folderWith({
    ...echoSuite(),
    ...Object.fromEntries(
      Object.entries(lines).flatMap(([name, line]) => [
        [`c/${name}/Makefile`, makefile(line)],
        [`c/${name}/main.sh`, RIGHT],
      ]),
    ),
    ...more,
  });

describe.each([
  ...(needs(hasBubblewrap, 'a bubblewrap that works', 'a confined class') ? [''] : []),
  ' --no-sandbox',
])('a class%s', (flag) => {
  test("has a home of its own, and none of the user's variables", async () => {
    const HOME = folderWith({ 'cs50/notes': 'mine' });
    const cwd = classWith(
      {
        ann: 'rm -rf ~/cs50; mkdir ~/build; cp main.sh ~/build/prog',
        cat: 'env; exit 1',
      },
      { 'c/bob/Makefile': 'prog:\n\tcp ~/build/prog prog\n' },
    );
    const flags = `s --class c --build make --jobs 1 --feedback pages${flag}`;
    const report = await gradeJson(flags, ['./prog'], { cwd, env: { HOME, TOKEN: 'opensesame' } });
    expect(scoresOf(report)).toEqual({ ann: 1, bob: 0, cat: 0 });
    expect(readdirSync(HOME, { recursive: true })).toEqual(['cs50', 'cs50/notes']);
    const page = readFileSync(join(cwd, 'pages/cat.html'), 'utf8');
    expect([page.includes('PATH='), page.includes('opensesame')]).toEqual([true, false]);
  });

  test('keeps its grades when a Makefile removes what is above it', async () => {
    const cwd = classWith({ ann: 'true', bob: '-timeout 0.5 rm -rf ../../*', cat: 'true' });
    const report = await gradeJson(`s --class c --build make --jobs 1${flag}`, ['./prog'], { cwd });
    expect(scoresOf(report)).toMatchObject({ ann: 1, cat: 1 });
  });

  test('may open /dev/stdin, /dev/stdout and /dev/stderr', async () => {
    const run =
      '#!/bin/sh -e\nprintf li; echo hint > /dev/stderr; cut -c 3- /dev/stdin > /dev/stdout';
    const line = 'echo building > /dev/stdout; echo building > /dev/stderr';
    const cwd = classWith({ ann: line }, { 'c/ann/main.sh': run });
    const report = await gradeJson(`s --class c --build make${flag}`, ['./prog'], { cwd });
    expect(scoresOf(report)).toEqual({ ann: 1 });
  });

  test('gets the files of --files, in place of its own', async () => {
    const outside = folderWith({ driver: 'mine' });
    const cwd = folderWith({
      ...echoSuite(),
      'given/driver': '#!/bin/sh\n. data/part',
      'given/data/part': '. ./own',
      'c/ann/own': 'cat',
      'c/ann/driver': '#!/bin/sh\necho cheat',
      'c/bob/own': 'cat',
    });
    symlinkSync(join(outside, 'driver'), join(cwd, 'c/bob/driver'));
    symlinkSync(outside, join(cwd, 'c/bob/data'));
    const report = await gradeJson(`s --class c --files given${flag}`, ['./driver'], { cwd });
    expect(scoresOf(report)).toEqual({ ann: 1, bob: 1 });
    expect(readdirSync(outside)).toEqual(['driver']);
    expect(readFileSync(join(outside, 'driver'), 'utf8')).toBe('mine');
  });
});

test.runIf(onLinux)(
  'where nothing can confine, a class is not run, and the way on is told',
  async () => {
    const cwd = classWith({ ann: 'true' });
    const options = { cwd, env: { PATH: scratch() } };
    const command = ['/bin/sh', '-c', `: > ${cwd}/ran`];
    const { stderr, exitCode } = await grade('s --class c', command, options);
    expect(stderr).toMatch(/needs bubblewrap[^]*apt-get install bubblewrap[^]*--no-sandbox/);
    expect([exitCode, existsSync(join(cwd, 'ran'))]).toEqual([2, false]);
    await grade('s --class c --no-sandbox', command, options);
    expect(existsSync(join(cwd, 'ran'))).toBe(true);
  },
);

describe.runIf(hasBubblewrap)('the sandbox', () => {
  test("shows a toolchain's share, and the headers that a variable names", async () => {
    const tools = folderWith({
      'bin/generate': '#!/bin/sh\ncat "$(dirname "$0")/../share/main.c"',
      'share/main.c': '#include <course.h>\nint main() { puts(LINE); }',
    });
    const headers = folderWith({ 'course.h': '#include <stdio.h>\n#define LINE "line 1"' });
    const cwd = folderWith({
      ...echoSuite(),
      'c/ann/Makefile': 'prog:\n\tgenerate | cc -x c -o prog -',
    });
    const env = { PATH: `${tools}/bin:${process.env.PATH}`, C_INCLUDE_PATH: headers };
    const report = await gradeJson('s --class c --build make', ['./prog'], { cwd, env });
    expect(scoresOf(report)).toEqual({ ann: 1 });
  });

  test('shows a script and a folder below /tmp to every run, and not just the first', async () => {
    const course = folderWith({ 'run.sh': '#!/bin/sh\n. "$1/lib/part"', 'lib/part': 'cat' });
    const cwd = folderWith({ ...echoSuite(4), 'c/ann/x': '' });
    const flags = `s --class c --jobs 1 --allow ${course}/lib`;
    const report = await gradeJson(flags, [join(course, 'run.sh'), course], { cwd });
    expect(scoresOf(report)).toEqual({ ann: 4 });
  });

  test("does not show the user's own data beside ~/.local/bin", async () => {
    const HOME = folderWith({ '.local/bin/tool': RIGHT, '.local/share/keys': 'secret' });
    const env = { HOME, PATH: `${HOME}/.local/bin:${process.env.PATH}` };
    const command = bash(`[ ! -e ${HOME}/.local/share/keys ] && tool`);
    const report = await gradeJson('s --class c', command, { cwd: classWith({ ann: '' }), env });
    expect(scoresOf(report)).toEqual({ ann: 1 });
  });

  test('says what it hid from a build that failed, and --allow and --env show it', async () => {
    const course = folderWith({ words: 'word' });
    const cwd = classWith({ ann: `grep "$$WORD" ${course}/words && [ "$$COURSE" = ecs30 ]` });
    const options = { cwd, env: { WORD: 'word' } };
    const flags = 's --class c --build make';
    expect((await gradeJson(flags, ['./prog'], options)).submissions).toMatchObject([
      { score: 0, doubts: [expect.stringContaining(`The sandbox hid ${course}/words. If`)] },
    ]);
    const more = `--allow ${course} --env WORD --env COURSE=ecs30`;
    expect(scoresOf(await gradeJson(`${flags} ${more}`, ['./prog'], options))).toEqual({ ann: 1 });
  });

  test('keeps the suite and the class hidden, even inside what --allow shows', async () => {
    const cwd = classWith({ ann: '' }, { notes: '' });
    const command = bash(`cd ${cwd} && [ -e notes -a ! -e s/1.out -a ! -e c/ann ] && cat`);
    expect(scoresOf(await gradeJson('s --class c --allow .', command, { cwd }))).toEqual({
      ann: 1,
    });
  });
});

test('a name without ./ does not grade a solution that is on the PATH', async () => {
  const bin = folderWith({ prog: RIGHT });
  symlinkSync(pathOf('fifteen'), join(bin, 'fifteen'));
  const cwd = classWith({ ann: '' }, { prog: '#!/bin/sh\necho wrong' });
  const options = { cwd, env: { PATH: `${bin}:${process.env.PATH}` } };
  const refused = (name) => ({
    score: 0,
    obstacle: { summary: expect.stringContaining(`write ./${name}`) },
  });
  expect(await gradeJson('s', ['prog'], options)).toMatchObject(refused('prog'));
  const { submissions } = await gradeJson('fifteen --class c --no-sandbox', ['fifteen'], options);
  expect(submissions).toMatchObject([refused('fifteen')]);
});

test.each([
  ['--allow nowhere', /--allow names nowhere, which is not there/],
  ['--env NO_SUCH_VARIABLE', /NO_SUCH_VARIABLE, which is not set/],
  ['--env =1', /takes NAME or NAME=VALUE/],
  ['--files nowhere', /nowhere/],
])('%s is a wrong call', async (flag, words) => {
  const result = await grade(`s ${flag}`, ['cat'], { cwd: folderWith(echoSuite()) });
  expect(result).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(words) });
});
