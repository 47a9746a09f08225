// Cases that come from the instructor's own programs: the solution, the generator and the checker.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratch } from '../../programs.ts';
import { bash, folderWith, grade } from '../../grade/cli.ts';

const doubler = (more = '') => `#!/bin/sh
while printf 'Number: '; read -r n; do
  [ "$n" = 0 ] && echo 'rule: stop' >&2 && echo Bye && exit 0
  ${more}
  echo 'rule: double' >&2; echo $((2 * n))
done
exit 1
`;
const GENERATOR = '#!/bin/sh\necho; seq "$1" $(($1 + 5)); echo 0; echo never read';
const FILE = `version: 2
run: ./run
solution: solution
generate: { run: ./generate, count: 4 }
`;

async function gradeBy(files, ...flags) {
  const cwd = folderWith({
    'hw/assignment.yaml': FILE,
    'hw/generate': GENERATOR,
    'hw/solution/run': doubler(),
    'c/ann/run': doubler(),
    ...files,
  });
  const args = ['grade', 'hw/assignment.yaml', '--class', 'c', '--no-sandbox', ...flags];
  return run('tilegames', args, { cwd });
}

test('a failure in a random case is shrunk to input that the solution accepts', async () => {
  const { stdout } = await gradeBy(
    { 'c/bob/run': doubler('[ "$n" = 7 ] && n=8') },
    '--format',
    'json',
  );
  const [ann, bob] = JSON.parse(stdout).submissions;
  expect(ann).toMatchObject({ passed: 4, score: 2, maxScore: 2 });
  expect(bob).toMatchObject({
    score: 1,
    failures: [{ rule: 'double', example: { input: '7\n0\n' } }],
  });
});

test('the same command again runs no program, until one of the assignment changes', async () => {
  const ran = join(scratch(), 'ran');
  const noting = (script) => script.replace('\n', `\necho >> ${ran}\n`);
  const { cwd } = await gradeBy(
    {
      'hw/generate': noting(GENERATOR),
      'hw/solution/run': noting(doubler()),
      'c/ann/run': noting(doubler()),
    },
    ...['--results', 'graded'],
  );
  const again = async () => {
    writeFileSync(ran, '');
    const args =
      'grade hw/assignment.yaml --class c --no-sandbox --results graded --out - --format json';
    const { stdout } = await run('tilegames', args.split(' '), { cwd });
    return [JSON.parse(stdout).submissions[0].score, readFileSync(ran, 'utf8') !== ''];
  };
  expect(await again()).toEqual([2, false]);
  writeFileSync(join(cwd, 'hw/solution/run'), noting(doubler('n=1')));
  expect(await again()).toEqual([1, true]);
});

test('hiding a rule hides the random cases that reach it', async () => {
  const files = {
    'hw/assignment.yaml': `${FILE}rules: { double: Double it., stop: Stop. }\nhidden: double`,
    'c/ann/run': doubler('n=1'),
  };
  const { stdout } = await gradeBy(files, '--format', 'json');
  expect(JSON.parse(stdout).submissions[0].failures).toMatchObject([{ example: { hidden: true } }]);
});

test('a rule that no case reaches is named', async () => {
  const rules = 'rules: { double: Double it., stop: Stop at 0., negative: Refuse it. }';
  const { stderr } = await gradeBy({ 'hw/assignment.yaml': FILE + rules });
  expect(stderr).toMatch(/no case reaches these rules.*: negative\n/);
});

test('a checker accepts another right form, and gives the reason against a wrong one', async () => {
  const checker = '#!/bin/sh\n[ "$(sort "$2")" = "$(sort "$3")" ] || { echo Other lines; exit 1; }';
  const { stdout } = await gradeBy(
    {
      'hw/assignment.yaml': `${FILE}checker: ./check`,
      'hw/check': checker,
      'hw/solution/run': '#!/bin/sh\ncat',
      'c/ann/run': '#!/bin/sh\nsort -r',
      'c/bob/run': '#!/bin/sh\nhead -n 1',
    },
    '--format',
    'json',
  );
  expect(JSON.parse(stdout).submissions).toMatchObject([
    { score: 1, maxScore: 1 },
    { score: 0, failures: [{ summary: 'Other lines' }] },
  ]);
});

test('a checker blames the turn that differs, and not one that is as the solution has it', async () => {
  const files = { ...withChecker('cmp -s "$2" "$3"'), 'c/ann/run': doubler('n=1') };
  const { stdout } = await gradeBy(files, '--format', 'json');
  expect(JSON.parse(stdout).submissions).toMatchObject([
    { score: 1, failures: [{ rule: 'double' }] },
  ]);
});

test("a checker that crashes on one student's output puts them under Need a look", async () => {
  const crash = 'cmp -s "$2" "$3" || { echo "ValueError: no number" >&2; exit 1; }';
  const { stdout } = await gradeBy(
    { ...withChecker(crash), 'c/ann/run': doubler('n=1') },
    '--format',
    'json',
  );
  expect(JSON.parse(stdout).submissions[0].doubts).toEqual([
    expect.stringMatching(/checker crashed/),
  ]);
});

const withChecker = (line) => ({
  'hw/assignment.yaml': `${FILE}checker: ./check`,
  'hw/check': `#!/bin/sh\n${line}`,
});

test.each([
  ['a missing generator', { 'hw/assignment.yaml': FILE.replace('./generate', './gone') }, /gone/],
  [
    'a failing generator',
    { 'hw/generate': '#!/bin/sh\necho oops >&2; exit 3' },
    /exited with 3: oops/,
  ],
  ['an endless generator', { 'hw/generate': '#!/bin/sh\nyes' }, /generator.* kept printing/],
  ['a generator that ignores its seed', { 'hw/generate': '#!/bin/sh\necho $$' }, /has to seed/],
  ['a solution with no program', { 'hw/solution/run': 'cat' }, /solution cannot be started/],
  [
    'a solution that does not build',
    { 'hw/assignment.yaml': `${FILE}build: exit 4` },
    /solution.*exit code 4/,
  ],
  [
    'a crashing solution',
    { 'hw/solution/run': doubler('kill -SEGV $$') },
    /random-1-1, the solution crashed/,
  ],
  [
    'an endless solution',
    { 'hw/assignment.yaml': `${FILE}timeout: 0.3`, 'hw/solution/run': doubler('sleep 60') },
    /solution was still running/,
  ],
  ['a solution that varies', { 'hw/solution/run': doubler('date +%s') }, /output varies/],
  [
    'a solution that fails its own case',
    {
      'hw/assignment.yaml': `${FILE}suite: tests`,
      'hw/tests/a.in': '0\n',
      'hw/tests/a.out': 'Ciao\n',
    },
    /solution fails the case a\./,
  ],
  [
    'a rule that is not listed',
    { 'hw/assignment.yaml': `${FILE}rules: { doubles: a, stop: b }` },
    /Did you mean doubles/,
  ],
  ['a failing checker', withChecker('exit 5'), /checker \(.\/check\) exited with 5/],
  ['a checker that refuses all', withChecker('echo no; exit 1'), /refuses the expected output/],
  ['an endless checker', withChecker('yes'), /checker.* kept printing/],
])("%s is the instructor's trouble, and nothing is written", async (_, files, words) => {
  const { stderr, stdout, exitCode, cwd } = await gradeBy(files, '--results', 'graded');
  expect({ stderr, stdout, exitCode }).toEqual({
    stderr: expect.stringMatching(words),
    stdout: '',
    exitCode: 2,
  });
  expect(readdirSync(cwd).sort()).toEqual(['c', 'hw']);
});

const TRANSCRIPT = `tilegames transcript 1
gradable: yes
args: loud
--- dialogue
Number: {{4}}
8
Number: {{0}}
Bye
`;

test.each([['./run'], ['sh run']])(
  'record keeps a game of %s, each line where it was read',
  async (program) => {
    const cwd = folderWith({ run: doubler() });
    const args = ['record', 'a.transcript', '--', ...program.split(' '), 'loud'];
    const played = await run('tilegames', args, { cwd, input: '4\n0\nleft over\n' });
    expect(played).toMatchObject({ exitCode: 0, stdout: 'Number: 8\nNumber: Bye\n' });
    expect(readFileSync(join(cwd, 'a.transcript'), 'utf8')).toBe(TRANSCRIPT);
    const again = await run('tilegames', args, { cwd, input: '0\n' });
    expect(again).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/is there already/) });
  },
);

test("--update puts a transcript's input where it was read", async () => {
  const typedFirst = TRANSCRIPT.replace(/Number[^]*/, '{{4}}\n{{0}}\n');
  const cwd = folderWith({ 'a.transcript': typedFirst });
  expect(await grade('a.transcript --update', bash(doubler()), { cwd })).toMatchObject({
    exitCode: 0,
  });
  expect(readFileSync(join(cwd, 'a.transcript'), 'utf8')).toBe(TRANSCRIPT);
});
