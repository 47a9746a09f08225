import { expect, test } from 'vitest';
import { readMineSweeper } from './dialects/mine-sweeper.ts';
import { loadCases, outputOf, RULES, suite } from './index.ts';

const cases = loadCases();

test('every case has a title and a known rule, and every rule has a case', () => {
  expect(cases.filter(({ title }) => !title)).toEqual([]);
  expect(new Set(cases.map(({ rule }) => rule))).toEqual(new Set(Object.keys(RULES)));
});

test('every rule that the assignments demand has a gradable case, and no other has', () => {
  const demanded = Object.keys(RULES).filter((rule) => RULES[rule].gradable);
  const graded = cases.filter(({ gradable }) => gradable).map(({ rule }) => rule);
  expect(new Set(graded)).toEqual(new Set(demanded));
});

test('a gradable case leans on none of our own decisions', () => {
  for (const { name, gradable, args, env, stderr, dialogue } of cases) {
    if (!gradable) continue;
    expect([env, stderr], name).toEqual([{}, []]);
    if (args.length === 4) expect(Math.max(args[0], args[1]), name).toBeLessThanOrEqual(10);
    // Many right programs read a line at a time, so each answer has a line of its own.
    for (const { output, input } of dialogue) {
      const answer = /column between.*: $/.test(output) ? /^-?\d+ -?\d+\n/ : /^-?\d+\n/;
      // What is typed without a question is left over after the game.
      if (output.endsWith(': ')) expect(input, name).toMatch(answer);
      expect(input, name).toMatch(/^[-\d \n]*$/);
    }
  }
});

test.each([
  ['a trailing space', (run) => ({ stdout: run.stdout.replace(/ $/, '') })],
  ['the exit code', () => ({ exitCode: 1 })],
  ['a warning', () => ({ stderr: 'warning' })],
  ['a file', () => ({ files: {} })],
])('the suite notices a difference in %s', async (_, damage) => {
  const quit = cases.find(({ name }) => name === 'fifteen/quit-at-once');
  const right = { stdout: outputOf(quit), stderr: '', exitCode: 0, files: quit.files };
  const check = (run) => suite([quit], { run: async () => run })[0].run();
  await check(right);
  await expect(check({ ...right, ...damage(right) })).rejects.toThrow();
});

test("a front end without a console is given a transcript's moves, less those that change nothing", () => {
  const game = cases.find(({ name }) => name.endsWith('assignment-game-1'));
  const { setup, steps } = readMineSweeper(game);
  expect(setup.options).toEqual({
    rules: 'assignment',
    rows: '4',
    cols: '5',
    mines: '2',
    seed: '2',
  });
  expect(steps.map(({ move }) => Object.values(move).join(' '))).toEqual([
    'reveal 3 0',
    'flag 0 0',
    'question 2 4',
    'reveal 3 4',
    'question 2 4',
    'flag 0 0',
    'flag 0 0',
    'reveal 2 4',
  ]);
  expect(steps.at(-1).view).toEqual({
    status: 'lost',
    board: ['3 0 0 0 1 1', '2 0 0 0 1 @', '1 1 1 0 1 1', '0 ! 1 0 0 0', '0 1 2 3 4'],
  });
});
