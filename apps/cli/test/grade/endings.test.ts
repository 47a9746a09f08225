import { describe, expect, test } from 'vitest';
import { bash, echoSuite, folderWith, gradeJson } from './cli.ts';
import { compile, needs, works } from './machine.ts';

async function failureOf(command, files = echoSuite()) {
  const { failures } = await gradeJson('s --timeout 20', command, { cwd: folderWith(files) });
  const [{ summary, notes, example }] = failures;
  return { words: [summary, ...notes].join(' '), stderr: example.stderr };
}

test.each([[bash('rev /dev/stdin')], [[process.execPath, '-p', 'fs.readFileSync("/dev/stdin")']]])(
  'a program that opens /dev/stdin is not told that it never read: %j',
  async (command) => {
    expect((await failureOf(command)).words).toBe('Line 1 differs.');
  },
);

const OVERFLOW = 'int main() { int *few = malloc(4); puts("line 1"); fflush(stdout); few[1] = 0; }';

describe("a checker's report is a crash, and its first lines are kept", () => {
  const hasValgrind = needs(works('valgrind', '--version'), 'valgrind', "valgrind's reports");

  test.runIf(hasValgrind)('valgrind', async () => {
    const { words, stderr } = await failureOf([
      'valgrind',
      '--error-exitcode=99',
      compile(OVERFLOW, '-g'),
    ]);
    expect(words).toMatch(
      /crashed with an error that valgrind found \(Invalid write of size 4\)\.$/,
    );
    expect(stderr).toMatch(/^Invalid write of size 4\n +at .* main /);
  });

  test('the address sanitizer', async () => {
    const { words, stderr } = await failureOf([compile(OVERFLOW, '-fsanitize=address')]);
    expect(words).toMatch(/an error that a sanitizer found \(heap-buffer-overflow\)\.$/);
    expect(stderr).toMatch(/^ERROR: AddressSanitizer: heap-buffer-overflow.*\nWRITE of size 4/);
  });
});
