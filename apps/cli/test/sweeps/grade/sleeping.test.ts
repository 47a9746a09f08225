import { describe, expect, test } from 'vitest';
import { scratch } from '../../programs.ts';
import { echoSuite, folderWith, gradeJson } from '../../grade/cli.ts';
import { compile, needs, onLinux } from '../../grade/machine.ts';

const moves = (count) => 'move\n'.repeat(count);
const game = (name, count) => ({ [`s/${name}.in`]: moves(count), [`s/${name}.out`]: moves(count) });
const statusesOf = ({ cases }) => cases.map(({ status }) => status);

describe.runIf(needs(onLinux, 'Linux', 'programs that sleep'))('a program that sleeps', () => {
  test('after each of 70 moves is not hung, though its buffer hides all that it prints', async () => {
    const program = compile(`int main() {
      static char buffer[65536], line[9];
      setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
      while (fgets(line, 9, stdin)) { printf("%s", line); usleep(25000); }
    }`);
    const cwd = folderWith({ ...game('long', 70), ...game('short', 8) });
    const report = await gradeJson('s --timeout 0.7 --jobs 1', [program], { cwd });
    expect(statusesOf(report)).toEqual(['passed', 'passed']);
  });

  test('with no input is not hung while it prints what is expected', async () => {
    const program = compile(
      'int main() { for (int n = 0; n < 20; n++) { puts("move"); usleep(60000); } }',
    );
    const cwd = folderWith({ 's/1.in': '', 's/1.out': moves(20) });
    expect(await gradeJson('s --timeout 0.8', [program], { cwd })).toMatchObject({ passed: 1 });
  });

  // If the long case got time for each of its 250 moves, the test would time out.
  test.each([
    ['ticks in silence', 'getchar(); for (;;) usleep(20000);'],
    ['ticks aloud', 'getchar(); for (;;) { puts("tick"); fflush(stdout); usleep(20000); }'],
    ['spins', 'getchar(); for (;;);'],
  ])('and %s for ever is stopped', async (_, body) => {
    const cwd = folderWith({ ...game('long', 250), 's/short.in': '', 's/short.out': '' });
    const program = compile(`int main() { ${body} }`);
    const report = await gradeJson('s --timeout 0.2 --jobs 2', [program], { cwd });
    expect(statusesOf(report)).toEqual(['timeout', 'timeout']);
  });

  test('lends its job to the next submission', async () => {
    // Each waits until all three have started, which one job allows only if waiting is free.
    const waits = compile(`int main(int count, char **words) {
      char name[] = "XXXXXX";
      chdir(words[1]);
      mkstemp(name);
      while (system("[ $(ls | wc -l) -ge 3 ]")) usleep(300000);
      puts("line 1");
    }`);
    const cwd = folderWith({ ...echoSuite(), 'c/a/x': '', 'c/b/x': '', 'c/c/x': '' });
    const report = await gradeJson(
      's --class c --no-sandbox --jobs 1 --timeout 8',
      [waits, scratch()],
      { cwd },
    );
    expect(report).toMatchObject({ passed: 3, failed: 0 });
  });
});
