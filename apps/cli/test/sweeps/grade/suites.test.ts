// Any text as the output of a program, and every way in which `--update` can go.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf } from '@tilegames/transcript';
import { gradeProgram } from '@tilegames/grader';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bash, echoSuite, folderWith, grade, gradeJson } from '../../grade/cli.ts';
import { load } from '../../grade/in-memory.ts';

const SEEDED = { seed: 5, numRuns: 300 };
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.includes('.'))
    .map((name) => join(folder, name));
const contentsOf = (folder) => filesIn(folder).map((file) => [file, readFileSync(file, 'utf8')]);

describe('--update', () => {
  const transcript = (prompt) =>
    `tilegames transcript 1\n# A comment\n--- dialogue\n${prompt} {{Ann}}\nHi Ann\nAge? {{7}}\nBye\n`;

  test('writes new and changed output, and keeps the turns of a transcript', async () => {
    const cwd = folderWith({
      's/a.transcript': transcript('Name?'),
      's/b.in': 'Bo\n8\n',
      's/Tests/1-test.txt': '1\n4\nCy\n9\n',
      's/has-arguments.txt': 'yes',
    });
    const program = bash(
      'printf "Your name: "; read n; printf "Hi $n\\nAge? "; read a; echo Bye; exit $1',
    );
    expect((await grade('s --update', program, { cwd })).stdout).toMatch(/3 of 3 cases changed/);
    expect(readFileSync(join(cwd, 's/a.transcript'), 'utf8')).toBe(transcript('Your name:'));
    expect(readFileSync(join(cwd, 's/b.out'), 'utf8')).toBe('Your name: Hi Bo\nAge? Bye\n');
    expect(await gradeJson('s', program, { cwd })).toMatchObject({ passed: 3, failed: 0 });
  });

  test.each([
    ['echo x; kill -SEGV $$', /crashed/],
    ['echo x; sleep 60', /still running/],
    ['yes', /kept printing/],
    ['echo x; exit 1', /exited with 1, not 0/],
    ['true', /printed nothing/],
  ])('changes nothing if one case does: %s', async (line, words) => {
    const cwd = folderWith(echoSuite(3));
    const before = contentsOf(cwd);
    const program = bash(`if [ "$(cat)" = "line 3" ]; then ${line}; else echo new; fi`);
    const result = await grade(`s --update --timeout ${line.includes('sleep') ? 1 : 20}`, program, {
      cwd,
    });
    expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(words) });
    expect(contentsOf(cwd)).toEqual(before);
  });
});

describe('any text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab 01\n\t\'"\\$é'), maxLength: 30 });

  test.each(['mine_sweeper', 'fifteen'])(
    'put into the output or the log of %s gets a verdict',
    async (suite) => {
      const cases = load(suite);
      const edits = fc.record({
        pick: fc.nat(),
        at: fc.nat(),
        from: fc.nat(),
        cut: fc.nat(80),
        moved: fc.nat(80),
        added: text,
      });
      await fc.assert(
        fc.asyncProperty(edits, async ({ pick, at, from, cut, moved, added }) => {
          const testCase = cases[pick % cases.length];
          const damage = (whole) =>
            whole.slice(0, at % whole.length) +
            added +
            whole.slice(from % whole.length).slice(0, moved) +
            whole.slice((at % whole.length) + cut);
          const stdout = damage(outputOf(testCase));
          const files = new Map(
            Object.entries(testCase.files).map(([name, log]) => [name, damage(log)]),
          );
          const ran = {
            stdout,
            files,
            stderr: '',
            end: 'exit',
            exitCode: testCase.exitCode,
            signal: null,
          };
          const attempt = (each) => ({ case: each, run: ran });
          const runs = {
            run: async (some, keep) => some.map(attempt).map(keep),
            observe: async (some) => some.map(attempt),
          };
          const graded = await gradeProgram([testCase], runs, { match: 'exact' });
          const { status } = graded.cases[0];
          expect(graded.failures.length === 0).toBe(status === 'passed');
          if (suite === 'mine_sweeper')
            expect(status === 'passed').toBe(stdout === outputOf(testCase));
        }),
        { ...SEEDED, numRuns: 1000 },
      );
    },
  );
});
