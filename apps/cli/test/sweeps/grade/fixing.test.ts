// What helps a student from a failure to its fix.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { start } from '../../programs.ts';
import { echoSuite, folderWith, grade, gradeJson } from '../../grade/cli.ts';
import { compile, needs, onLinux, works } from '../../grade/machine.ts';

const SUM = { 's/sum.in': '1\n2\n', 's/sum.out': 'First: Second: 3\n' };
const SHOWN = 'First: 1\nSecond: 2\n3\n\nThe program exited with 0.';

describe('--show prints the run as a terminal would have', () => {
  test('of a C program, with the way to its debugger', async () => {
    const program = compile(`int main() { int a, b;
      printf("First: "); scanf("%d", &a); printf("Second: "); scanf("%d", &b); printf("%d\\n", a + b); }`);
    const { stdout, exitCode } = await grade('s --show sum', [program], { cwd: folderWith(SUM) });
    expect(stdout).toContain(SHOWN);
    expect(stdout).toMatch(/printf '1\\n2\\n' > input.txt\n {2}(gdb|lldb) .*input\.txt/);
    expect(exitCode).toBe(0);
  });

  const PROGRAMS = {
    'main.py': 'print(int(input("First: ")) + int(input("Second: ")))',
    'main.js': `const lines = require('readline').createInterface(process.stdin, process.stdout);
      setTimeout(() => lines.question('First: ', (a) => lines.question('Second: ', (b) => {
        console.log(+a + +b); lines.close(); process.stdin.destroy(); })), 200);`,
    'Main.java': `class Main { public static void main(String[] words) {
      var in = new java.util.Scanner(System.in);
      System.out.print("First: "); int a = in.nextInt();
      System.out.print("Second: "); System.out.println(a + in.nextInt()); } }`,
  };
  for (const [runtime, file] of [
    ['python3', 'main.py'],
    ['node', 'main.js'],
    ['java', 'Main.java'],
  ]) {
    test.runIf(needs(works(runtime, '--version'), runtime, 'turns'))(`of ${file}`, async () => {
      const cwd = folderWith({ ...SUM, [file]: PROGRAMS[file] });
      const { stdout } = await grade('s --timeout 30 --show sum', [runtime, file], { cwd });
      expect(stdout).toContain(SHOWN);
    });
  }

  test('but not of a hidden case', async () => {
    const cwd = folderWith({ ...SUM, 'r.yaml': 'hidden: sum' });
    const result = await grade('s --rubric r.yaml --show sum', ['cat'], { cwd });
    expect(result).toMatchObject({
      exitCode: 2,
      stdout: '',
      stderr: expect.stringMatching(/hidden/),
    });
  });
});

test('--watch grades again on each save, and first says how the failures fare', async () => {
  const cwd = folderWith({ ...echoSuite(2), 'main.sh': 'echo line 1' });
  const watching = start('tilegames', ['grade', 's', '--watch', '--', 'sh', 'main.sh'], { cwd });
  const save = (text) => {
    writeFileSync(join(cwd, '.draft'), text);
    renameSync(join(cwd, '.draft'), join(cwd, 'main.sh'));
  };
  await watching.until((text) => text.includes('Score: 1 of 2'));
  save('echo wrong');
  await watching.until((text) => text.includes('Score: 0 of 2'));
  save('cat');
  await watching.until((text) => text.includes('Score: 2 of 2'));
  expect(watching.stdout).toMatch(
    /Score: 1 of 2\.\nOf the 1 case that failed, 0 now pass\. Still failing: 2\./,
  );
  expect(watching.stdout).toMatch(/2 of 2 cases passed/);
});

describe.runIf(needs(onLinux, 'Linux', 'the place of a crash'))('a crash', () => {
  const Makefile = 'prog: main.c\n\tgcc -w -o prog main.c\n';
  const crashOf = async (body, more) => {
    const source = `#include <stdlib.h>\nvoid step(int n) {\n${body}\n}\nint main(int n) { step(n); }`;
    const cwd = folderWith({
      ...echoSuite(),
      'c/ann/Makefile': Makefile,
      'c/ann/main.c': source,
      ...more,
    });
    const { submissions } = await gradeJson('s --class c --no-sandbox --build make', ['./prog'], {
      cwd,
    });
    expect(submissions).toMatchObject([{ score: 0, cases: [{ status: 'crashed' }] }]);
    return submissions[0].failures[0].notes.filter((note) => note.includes('main.c'));
  };

  test.each([
    ['int *tiles = 0; tiles[n] = 1;', 'uses a pointer that is NULL.'],
    ['int *tiles = malloc(4); tiles[n] = 1; abort();', 'goes outside a block of memory'],
    ['int *tiles = malloc(4); free(tiles); free(tiles);', 'frees the same memory twice.'],
  ])('in %s is put at its line, in plain words', async (body, words) => {
    expect(await crashOf(body)).toEqual([
      expect.stringContaining(`In main.c, line 3, in step, the program ${words}`),
    ]);
  });

  test('is reported as ever where the sanitizer cannot be built in', async () => {
    const linkedStatically = { 'c/ann/Makefile': Makefile.replace('-w', '-w -static') };
    expect(await crashOf('*(int *)0 = 1;', linkedStatically)).toEqual([]);
  });
});
