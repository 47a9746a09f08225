import { realpathSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { load } from '@tilegames/grader';
import { expect, test } from 'vitest';
import { loadBuiltIn } from '../../src/commands/grade.ts';
import { run } from '../programs.ts';
import { echoSuite, folderWith } from './cli.ts';

const WHOLE = `version: 2
title: Echo
suite: tests
build: make
run: ./echo --name 'a b'
match: trim
tolerance: 1e-6
ignore-case: yes
prompts: any
timeout: 2.5
memory: 64
seed: 9
files: provided
allow: tools
env: { LANG: C }
solution: solution
generate: { run: /bin/sh games.sh provided/words.txt, count: 20 }
checker: sh check.sh
rules:
  short: A short line comes back.
  long: A long line comes back.
source: [c, no-globals]
checks:
  readme: { run: test -f Readme.txt, text: Hand in a Readme.txt. }
manual: { design: 30 }
points: { long: 3, no-globals: 2, readme: 0.5 }
hidden: long
late: 10%
total: 100
`;
const FILES = {
  'tests/short/1.in': 'a\n',
  'tests/short/1.out': 'a\n',
  'tests/2.in': 'b\n',
  'provided/words.txt': '',
  'solution/echo.c': '',
  'games.sh': '',
  'check.sh': '',
};

async function loadIn(folder, given = {}) {
  const file = join(folder, 'a.yaml');
  return load({ assignment: file, rubric: file, ...given }, await loadBuiltIn());
}
const setUp = (yaml) => realpathSync(folderWith({ ...FILES, 'a.yaml': yaml }));

test('every key reaches the options or the course, with paths from the file', async () => {
  const folder = setUp(WHOLE);
  const { options, course } = await loadIn(folder);
  expect(options).toMatchObject({
    suites: [join(folder, 'tests')],
    build: 'make',
    command: ['./echo', '--name', 'a b'],
    ...{ match: 'trim', tolerance: 1e-6, ignoreCase: true, prompts: 'any' },
    ...{ timeout: 2.5, memory: 64, seed: 9 },
    files: join(folder, 'provided'),
    allow: [join(folder, 'tools')],
    env: ['LANG=C'],
  });
  const assignment = { rules: { long: 'A long line comes back.' } };
  expect(course).toMatchObject({
    title: 'Echo',
    marking: { manual: { design: 30 }, late: 0.1, total: 100 },
    oracle: { folder, solution: 'solution', generate: { count: 20 }, checker: 'sh check.sh' },
    cases: [
      { name: '2', unanswered: true, assignment },
      { name: 'short/1', rule: 'short', assignment },
    ],
  });
  expect(course.choose([{ name: 'random-9-1', rule: 'long' }])).toMatchObject([{ hidden: true }]);
  expect(course.secrets.map((path) => relative(folder, path)).sort()).toEqual([
    ...['a.yaml', 'check.sh', 'games.sh', 'solution'],
    ...['tests/2.in', 'tests/short/1.in', 'tests/short/1.out'],
  ]);
});

test('options overrule the file, and --env adds to it', async () => {
  const given = { match: 'exact', generate: 3, env: ['A=1'], command: ['cat'] };
  expect(await loadIn(setUp(WHOLE), given)).toMatchObject({
    options: { match: 'exact', env: ['LANG=C', 'A=1'], command: ['cat'], timeout: 2.5 },
    course: { oracle: { generate: { count: 3 } } },
  });
});

test.each([
  ['check.sh', 'exit 1', true],
  ['provided/words.txt', 'more', true],
  ['a.yaml', WHOLE.replace('test -f', 'test -s'), true],
  ['a.yaml', WHOLE.replace('long: 3', 'long: 4').replace('10%', '20%'), false],
])('change %# to %s', async (name, content, changesFingerprint) => {
  const before = await loadIn(setUp(WHOLE));
  const folder = setUp(WHOLE);
  writeFileSync(join(folder, name), content);
  const after = await loadIn(folder);
  expect(after.course.fingerprint !== before.course.fingerprint).toBe(changesFingerprint);
});

test.each([
  ['suite: tests', 'suite: test', /:3: suite: there is no suite ".*"/],
  ['suite: tests', 'suite: fiften', /:3: suite: .* Did you mean fifteen\?/],
  ["run: ./echo --name 'a b'", 'run: cd src && ./a', /:5: run: .* no shell reads the "&&"/],
  ["run: ./echo --name 'a b'", "run: ./echo 'a", /:5: run: a quote is never closed/],
  ["run: ./echo --name 'a b'", '', /there is no key run/],
  ['match: trim', 'match: trimm', /:6: match: .* Did you mean trim\?/],
  ['timeout: 2.5', 'timeout: 2s', /:10: timeout: it must be a number of seconds/],
  ['seed: 9', 'rand: bsd4', /:12: rand: it must be one of glibc/],
  ['files: provided', 'files: .', /:13: files: it holds the solution/],
  ['solution: solution', 'solution: games.sh', /:16: solution: there is no folder/],
  ['solution: solution', '', /:17: generate: random cases need a solution/],
  ['count: 20', 'cuont: 20', /:17: generate: cuont: .* Did you mean count\?/],
  ['[c, no-globals]', '\n  - c\n  - no-global', /:24: source: .* Did you mean no-globals\?/],
  ['run: test -f Readme.txt, ', '', /:24: checks: readme: run: this key is missing/],
  ['readme: {', 'short: {', /:24: checks: short: another rule or check is called short/],
  ['design: 30', 'Late: 30', /:25: manual: each mark needs a column of its own/],
  ['long: 3', 'lnog: 3', /:26: points: lnog: .* Did you mean long\?/],
  ['late: 10%', 'late: 10', /:28: late: it must be a percentage/],
])('%j as %j is named with its line', async (right, wrong, words) => {
  await expect(loadIn(setUp(WHOLE.replace(right, wrong)))).rejects.toThrow(words);
});

test('the file is the whole call, and a flag overrules it even with its default', async () => {
  const root = folderWith({ ...echoSuite(), 'a.yaml': "suite: s\nrun: sed 's/$/ /'\nmatch: trim" });
  const grade = (...flags) =>
    run('tilegames', ['grade', join(root, 'a.yaml'), ...flags], { cwd: folderWith({}) });
  expect(await grade()).toMatchObject({ exitCode: 0 });
  expect(await grade('--match', 'exact')).toMatchObject({ exitCode: 1 });
});

test.each(['grade', 'cases'])('the help of %s lists the built-in suites', async (command) => {
  const { stdout } = await run('tilegames', [command, '--help']);
  expect(stdout).toContain('Built-in suites: mine_sweeper, fifteen');
});
