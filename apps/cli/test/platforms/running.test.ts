// How the grader starts and ends programs on Windows.
import { existsSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { zip } from '../grade/archives.ts';
import { echoSuite, folderWith } from '../grade/cli.ts';
import { scratch } from '../programs.ts';
import { onWindows } from './tools.ts';
import {
  compileForWindows,
  gradeJsonOnWindows,
  gradeOnWindows,
  ours,
  runOnWindows,
  terminalOnWindows,
  useWindows,
  windowsPath,
} from './windows.ts';

useWindows();

const FLAGS = 's --match trim --timeout 30';
const ECHO = 'process.stdin.pipe(process.stdout);';

function withMishaps(files) {
  const cwd = folderWith({ ...echoSuite(), ...files });
  compileForWindows(join(import.meta.dirname, 'programs/mishaps.c'), join(cwd, 'mishaps.exe'));
  return cwd;
}

test('each crash has its name', async () => {
  const crashes = {
    pointer: 'STATUS_ACCESS_VIOLATION',
    // Wine 8 lets a program whose stack is full end as if all were well.
    ...(onWindows && { recursion: 'STATUS_STACK_OVERFLOW' }),
    division: 'STATUS_INTEGER_DIVIDE_BY_ZERO',
    assertion: 'a failed assertion',
  };
  const cwd = withMishaps();
  for (const [mishap, name] of Object.entries(crashes)) {
    expect(await gradeJsonOnWindows(FLAGS, ['.\\mishaps.exe', mishap], { cwd })).toMatchObject({
      cases: [{ status: 'crashed' }],
      failures: [{ summary: expect.stringMatching(`crashed with .*${name}`) }],
    });
  }
});

test('no program gets a console window', async () => {
  const report = await gradeJsonOnWindows(FLAGS, ['./mishaps', 'console'], { cwd: withMishaps() });
  expect(report.passed).toBe(1);
});

test('a program that ignores its input is told so', async () => {
  const cwd = withMishaps({ 's/1.out': 'other\n' });
  const { failures } = await gradeJsonOnWindows(FLAGS, ['mishaps', 'none'], { cwd });
  expect(failures[0].notes).toContain('The program never read its input.');
});

describe('no grandchild and no temporary folder is left', () => {
  const TREE = ['.\\mishaps.exe', 'grandparent'];
  function setUp() {
    const [beats, temporary] = [join(scratch(), 'beats'), scratch()];
    // Wine sets TEMP by itself, so it is set again from within.
    const inner = `process.env.TEMP = ${JSON.stringify(windowsPath(temporary))};`;
    const cwd = withMishaps({ 'temp.cjs': inner });
    const NODE_OPTIONS = `--require ${JSON.stringify(windowsPath(join(cwd, 'temp.cjs')))}`;
    return {
      options: { cwd, env: { BEATS: windowsPath(beats), NODE_OPTIONS } },
      async hasStarted() {
        await expect.poll(() => existsSync(beats), { timeout: 60_000 }).toBe(true);
        expect(readdirSync(temporary)).toHaveLength(1);
      },
      async isOver() {
        const { size } = statSync(beats);
        await setTimeout(1000);
        expect([statSync(beats).size, readdirSync(temporary)]).toEqual([size, []]);
      },
    };
  }

  test('after a time-out', async () => {
    const { options, hasStarted, isOver } = setUp();
    const [report] = await Promise.all([
      gradeJsonOnWindows('s --timeout 4', TREE, options),
      hasStarted(),
    ]);
    expect(report.cases).toMatchObject([{ status: 'timeout' }]);
    await isOver();
  });

  test('after Ctrl-C', async () => {
    const { options, hasStarted, isOver } = setUp();
    const command = ours('tilegames', 'grade', 's', '--timeout', '60', ...TREE);
    const terminal = terminalOnWindows(command, options);
    await hasStarted();
    terminal.type('\x03');
    expect(await terminal.exited).toMatchObject({ exitCode: 130 });
    await isOver();
  });
});

test.each([
  ['node -e "process.exit(7)"', { obstacle: { summary: 'The build failed with exit code 7.' } }],
  [`node -e "fs.copyFileSync('a b.js', 'c.js')" && copy "c.js" "main.js"`, { passed: 1 }],
])('--build keeps the quotes of %s', async (line, expected) => {
  const cwd = folderWith({ ...echoSuite(), 'a b.js': ECHO });
  const flags = [...FLAGS.split(' '), '--build', line];
  expect(await gradeJsonOnWindows(flags, ['node', 'main.js'], { cwd })).toMatchObject(expected);
});

test('an .exe that came with the source is removed before the build', async () => {
  const cwd = withMishaps();
  const flags = [...FLAGS.split(' '), '--build', 'echo built'];
  const { stdout } = await gradeOnWindows(flags, ['.\\mishaps', 'none'], { cwd });
  expect(stdout).toMatch(/were removed.*: mishaps\.exe[^]*the build made no such program/);
});

test.each([
  ['.\\b.exe', 'there is no such program.'],
  ['./a.out', 'but there is ./a.exe'],
  ['.\\main.py', 'as in: -- py .\\main.py'],
  ['.\\notes.txt', 'Windows starts only .exe, .bat and .cmd files'],
  ['.\\linux.out', 'it is a program for Linux, and this is Windows'],
  ['.\\python3.cmd', 'it is not installed'],
])('%s cannot be started: %s', async (program, words) => {
  const cwd = folderWith({
    ...echoSuite(),
    'a.exe': '',
    'main.py': 'print(1)',
    'notes.txt': 'text',
    'linux.out': Buffer.from('7f454c46'.padEnd(256, '0'), 'hex'),
    // It does as the stand-in that Windows has for Python does.
    'python3.cmd': '@echo Python was not found 1>&2\r\n@exit 9009\r\n',
  });
  const { stdout, exitCode } = await gradeOnWindows(FLAGS, [program], { cwd });
  expect([stdout, exitCode]).toEqual([expect.stringContaining(words), 2]);
});

test('a batch file gets its arguments as they are', async () => {
  const args = ['a b', 'c&d', '', 'e\\', 'say "hi"', '(<|>)', 'é'];
  const cwd = folderWith({
    's/1.in': '',
    's/1.out': JSON.stringify(args),
    'run it.cmd': '@node args.js %*\r\n',
    'args.js': 'console.log(JSON.stringify(process.argv.slice(2)));',
  });
  const report = await gradeJsonOnWindows(FLAGS, ['./run it', ...args], { cwd });
  expect(report).toMatchObject({ passed: 1, failures: [] });
});

test('a path that starts with ..\\ works, and large files are copied too', async () => {
  const root = folderWith({
    'main.js': `for (const name of ['film', 'films/long']) require('fs').truncateSync(name, 0); ${ECHO}`,
    'work/film': '',
    'work/films/long': '',
    'work/s/1.in': 'a\n',
    'work/s/1.out': 'a\n',
  });
  for (const name of ['film', 'films/long']) truncateSync(join(root, 'work', name), 257 * 2 ** 20);
  const cwd = join(root, 'work');
  const { stdout } = await gradeOnWindows(FLAGS, ['node', '..\\main.js'], { cwd });
  expect(stdout).toBe('1 of 1 case passed. Score: 1 of 1.\n');
  for (const name of ['film', 'films/long'])
    expect(statSync(join(cwd, name)).size).toBe(257 * 2 ** 20);
});

test("an error names the program's files without their temporary folder", async () => {
  const cwd = folderWith({ ...echoSuite(), 'main.py': '1 / 0', 'main.mjs': 'null.a;' });
  for (const [command, place] of [
    [['python', 'main.py'], 'File "main.py", line 1'],
    [['node', 'main.mjs'], 'at main.mjs:1'],
  ]) {
    const { failures } = await gradeJsonOnWindows(FLAGS, command, { cwd });
    expect(failures[0].summary).toContain('crashed with an uncaught error');
    expect(failures[0].example.stderr).toContain(place);
  }
});

test.each([
  ['--sandbox', 2, '--sandbox needs Linux'],
  ['--user nobody', 2, '--user needs Linux or macOS'],
  ['--memory 64', 0, '--memory caps nothing on Windows'],
])('%s says what it cannot do here', async (flag, exitCode, words) => {
  const cwd = folderWith({ ...echoSuite(), 'main.js': ECHO });
  expect(await gradeOnWindows(`${FLAGS} ${flag}`, ['node', 'main.js'], { cwd })).toMatchObject({
    exitCode,
    stderr: expect.stringContaining(words),
  });
});

test('a report that is open in a spreadsheet is refused before anything is graded', async () => {
  const cwd = withMishaps({ 'old.csv': 'old' });
  const line = ours('tilegames', 'grade', 's', '--out', 'old.csv', 'mishaps', 'none').join(' ');
  const hold = [windowsPath(join(cwd, 'mishaps.exe')), 'hold', 'old.csv', line];
  expect(await runOnWindows(hold, { cwd })).toMatchObject({
    exitCode: 2,
    stderr: 'tilegames: cannot write old.csv: resource busy or locked\n',
  });
});

test('a class is unpacked and handed back, whatever its files are called', async () => {
  const work = { 'main.js': ECHO, 'aux.c': '', 'why?.txt': '', 'Note.c': '', 'note.c': '' };
  const files = ['CON_1_assignsubmission_file_', 'Zoë Q_2_assignsubmission_file_'].flatMap((name) =>
    Object.entries(work).map(([file, text]) => [`${name}/${file}`, text]),
  );
  const cwd = folderWith({ ...echoSuite(), 'c.zip': zip(Object.fromEntries(files)) });
  const flags = `${FLAGS} --class c.zip --no-sandbox --gradebook grades.csv --feedback pages --out all.html`;
  const { stderr } = await gradeOnWindows(flags, ['node', 'main.js'], { cwd });
  expect(stderr).toContain('2 of 2 submissions passed every case.');
  expect(readdirSync(join(cwd, 'pages')).sort()).toEqual(['CON__1.html', 'Zoë Q_2.html']);
  const page = readFileSync(join(cwd, 'pages/CON__1.html'), 'utf8');
  expect(page).toMatch(/Renamed aux\.c to aux_\.c.*Renamed why\?\.txt to why_\.txt/);
  expect(page).toMatch(/Left out Note\.c, as Windows takes it for note\.c/);
});
