import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from '@tilegames/grader';
import { expect, test } from 'vitest';
import { loadBuiltIn } from '../../src/commands/grade.ts';
import { run, scratch } from '../programs.ts';
import { folderWith } from './cli.ts';

const tilegames = (line, cwd) => run('tilegames', line.split(' '), { cwd });

/** The points of a program that keeps every rule, by name, and how they become a mark. */
async function schemeOf(name) {
  const cwd = scratch();
  expect(await tilegames(`init ${name} hw`, cwd)).toMatchObject({ exitCode: 0 });
  const file = join(cwd, 'hw/assignment.yaml');
  const { course } = await load({ assignment: file, rubric: file }, await loadBuiltIn());
  const ofCases = [...new Set(course.cases.map(({ rule }) => rule))].map((rule) => ({
    name: rule,
  }));
  const { rules } = course.weigh({
    cases: [],
    rules: [...ofCases, ...(await course.inspect()).rules],
  });
  const points = Object.fromEntries(rules.map(({ name, points = 1 }) => [name, points]));
  const sum = [...Object.values(points), ...Object.values(course.marking.manual)].reduce(
    (a, b) => a + b,
  );
  return { points, sum, cases: course.cases.length, ...course.marking };
}

test('the schemes have what their courses ask for', async () => {
  const [mines, fifteen, levels] = await Promise.all(
    ['mine_sweeper', 'fifteen', 'levels'].map(schemeOf),
  );
  expect(mines).toMatchObject({
    points: { flood: 1, c: 5, struct: 3, 'main-only-calls': 1 },
    total: 100,
  });
  expect(fifteen).toMatchObject({
    points: { 'fifteen-usage': 0, 'fifteen-win': 15 },
    manual: { draw: 15 },
    sum: 100,
  });
  expect(levels).toMatchObject({ cases: 0, manual: { design: 30 }, sum: 100 });
});

test('a new assignment asks for its solution, and is never written over', async () => {
  const cwd = scratch();
  await tilegames('init hw', cwd);
  expect(readdirSync(join(cwd, 'hw'))).toEqual([
    'assignment.yaml',
    'generate.py',
    'solution',
    'tests',
  ]);
  expect((await tilegames('grade hw/assignment.yaml', cwd)).stderr).toMatch(
    /put your solution in it/,
  );

  writeFileSync(join(cwd, 'hw/assignment.yaml'), 'mine');
  expect(await tilegames('init levels hw', cwd)).toMatchObject({ exitCode: 2 });
  expect(readFileSync(join(cwd, 'hw/assignment.yaml'), 'utf8')).toBe('mine');
});

test.each([
  ['init fifteen', /give a folder too/],
  ['init fiften hw', /Did you mean fifteen\?/],
])('%s is a wrong call', async (line, words) => {
  expect(await tilegames(line, scratch())).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(words),
  });
});

test("the students' copy gives the same score, and holds no secret", async () => {
  const program = (sign) => `#!/bin/sh
while read n && [ "$n" != end ]; do
  if [ $((n % 2)) = 0 ]; then echo "rule: Even" >&2; echo $((n / 2))
  else echo "rule: odd" >&2; echo $((3 * n ${sign} 1)); fi
done
echo "rule: end" >&2
`;
  const cwd = folderWith({
    'hw/a.yaml': `# sesame
run: ./prog
suite: tests
files: given
solution: solution
generate: { run: sh make.sh, count: 3 }
rules: { Even: Halve it., odd: Triple it and add 1., end: End quietly. }
points: { Even: 3, sesame: 0 }
hidden: sesame`,
    'hw/solution/prog': `${program('+')}# sesame`,
    'hw/make.sh': 'printf "\\n$1\\n4\\nend\\n" # sesame',
    'hw/given/data.txt': '',
    'hw/tests/sesame.in': '98765\nend\n',
    'ann/prog': program('-'),
  });
  expect(await tilegames('init --student hw/a.yaml copy', cwd)).toMatchObject({ exitCode: 0 });
  const files = readdirSync(join(cwd, 'copy'), { recursive: true }).filter((name) =>
    name.includes('.'),
  );
  expect(files).toContain(join('provided', 'data.txt'));
  for (const name of files) {
    expect(name + readFileSync(join(cwd, 'copy', name), 'utf8')).not.toMatch(/sesame|98765/);
  }

  for (const file of ['hw/a.yaml', 'copy/assignment.yaml']) {
    const { stdout } = await tilegames(`grade ../${file} --format json`, join(cwd, 'ann'));
    expect(JSON.parse(stdout)).toMatchObject({
      score: 4,
      maxScore: 5,
      failures: [{ rule: 'odd' }],
    });
  }
});
