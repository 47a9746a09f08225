// A grade depends on the submission alone.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bash, echoSuite, folderWith, grade, gradeJson } from '../../grade/cli.ts';
import { compile, needs, onLinux, works } from '../../grade/machine.ts';

const suiteOf = (numbers, nameOf = String) =>
  Object.fromEntries(
    numbers.flatMap((n) => ['in', 'out'].map((kind) => [`s/${nameOf(n)}.${kind}`, `${n}\n`])),
  );
const echoing = (first) =>
  compile(`int main() { int n; scanf("%d", &n); ${first} printf("%d\\n", n); }`);

test.each([1, 2])('three hangs cost three cases and no more, with %i jobs', async (jobs) => {
  const cwd = folderWith(suiteOf(Array.from({ length: 20 }, (_, n) => n - 1)));
  const program = echoing('while (n < 2);');
  const report = await gradeJson(`s --timeout 0.1 --jobs ${jobs}`, [program], { cwd });
  expect(report).toMatchObject({ score: 17, maxScore: 20 });
});

test("whatever the jobs, the order and the other students, a submission's grade is the same", async () => {
  const numbers = [0, 1, 2, 3, 4, 5];
  const program = echoing(`switch (getenv("KIND")[0] - '0') {
    case 1: while (n < 3); break;
    case 2: if (n % 2) abort(); break;
    case 3: if (n > 2) pause(); break;
    case 4: if (!access("left", F_OK)) n++; fclose(fopen("left", "w")); n += n == 4; break;
  }`);
  const statuses = [
    'passed passed passed passed passed passed',
    'timeout timeout timeout passed passed passed',
    'passed crashed passed crashed passed crashed',
    'passed passed passed timeout timeout timeout',
    'passed passed passed passed failed passed',
  ];
  const classes = fc.record({
    jobs: fc.integer({ min: 1, max: 5 }),
    order: fc.shuffledSubarray(numbers, { minLength: numbers.length }),
    kinds: fc.array(fc.nat(statuses.length - 1), { minLength: 2, maxLength: 5 }),
  });
  const holds = async ({ jobs, order, kinds }) => {
    const students = kinds.flatMap((kind, n) => [
      [`c/${n}/run`, `#!/bin/sh\nchmod +x prog; KIND=${kind} exec ./prog`],
      [`c/${n}/prog`, readFileSync(program)],
    ]);
    const nameOf = (n) => `case-${order.indexOf(n)}`;
    const cwd = folderWith({ ...suiteOf(numbers, nameOf), ...Object.fromEntries(students) });
    const flags = `s --class c --no-sandbox --timeout 0.15 --jobs ${jobs}`;
    const { submissions } = await gradeJson(flags, ['./run'], { cwd });
    const found = submissions.map(({ cases }) =>
      numbers.map((n) => cases[order.indexOf(n)].status),
    );
    expect(found.map((each) => each.join(' '))).toEqual(kinds.map((kind) => statuses[kind]));
  };
  await fc.assert(fc.asyncProperty(classes, holds), { seed: 21, numRuns: 4, endOnFailure: true });
});

describe.runIf(needs(onLinux && works('setarch', '-R', 'true'), 'setarch', 'unset variables'))(
  'a program whose output is left to chance',
  () => {
    test('does the same each time, if that chance is where its memory lies', async () => {
      const program = compile('int main() { int n; printf("%p %p\\n", &n, malloc(1)); }');
      const copies = ['a', 'bb', 'ccc'].map((name) => [`c/${name}/x`, '']);
      const cwd = folderWith({ ...echoSuite(), ...Object.fromEntries(copies) });
      const { submissions } = await gradeJson('s --class c --no-sandbox', [program], { cwd });
      expect(new Set(submissions.map(({ failures }) => failures[0].example.actual)).size).toBe(1);
      expect(submissions.flatMap(({ doubts }) => doubts)).toEqual([]);
    });

    test('needs a look if it still varies, even by the second', async () => {
      const cwd = folderWith({ ...echoSuite(), 'c/ann/x': '' });
      const { submissions } = await gradeJson('s --class c --no-sandbox', ['date', '+%s'], { cwd });
      expect(submissions[0].doubts).toEqual([expect.stringMatching(/its score may vary/)]);
    });
  },
);

test('--update refuses a solution whose output varies, and changes nothing', async () => {
  const cwd = folderWith(echoSuite(2));
  const result = await grade('s --update', bash('date +%s'), { cwd });
  expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/output varies/) });
  expect(readFileSync(join(cwd, 's/1.out'), 'utf8')).toBe('line 1\n');
});

test.runIf(needs(works('stdbuf', '--version'), 'stdbuf', 'buffering'))(
  'a program that mixes printf with write is judged as a terminal would show it',
  async () => {
    const cwd = folderWith({ 's/1.in': '', 's/1.out': 'first\nsecond\n' });
    const program = compile('int main() { puts("first"); write(1, "second\\n", 7); }');
    expect(await gradeJson('s', [program], { cwd })).toMatchObject({ passed: 1, failures: [] });
  },
);
