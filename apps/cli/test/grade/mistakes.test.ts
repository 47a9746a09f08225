import { inputOf, outputOf, RULES } from '@tilegames/conformance';
import { formatText } from '@tilegames/grader';
import { describe, expect, test } from 'vitest';
import { gradeInMemory, load, rulesThatAre } from './in-memory.ts';
import * as fifteen from './students/fifteen.js';
import * as mines from './students/mine-sweeper.js';

const failed = ({ cases }) => cases.filter(({ status }) => status !== 'passed');

describe.each([
  ['mine_sweeper', mines],
  ['fifteen', fifteen],
])('the built-in suite %s', (suite, { play, MISTAKES }) => {
  const cases = load(suite);

  test('knows the assignment of each case, and has a mistake for each rule', () => {
    expect(cases.filter(({ assignment }) => !assignment)).toEqual([]);
    expect(new Set(Object.values(MISTAKES))).toEqual(new Set(cases.map(({ rule }) => rule)));
    expect(cases.filter(({ rule }) => !RULES[rule].gradable)).toEqual([]);
  });

  test('passes the right program, in random games too', async () => {
    const grade = await gradeInMemory(load(suite, { generate: 150 }), play, 'none');
    expect(grade.cases).toHaveLength(cases.length + 150);
    expect(failed(grade)).toEqual([]);
    expect(rulesThatAre('kept', grade)).toHaveLength(grade.rules.length);
  });

  test.each(Object.entries(MISTAKES))('blames %s on %s alone', async (mistake, rule) => {
    const grade = await gradeInMemory(cases, play, mistake);
    expect(grade.failures.map((failure) => failure.rule)).toEqual([rule]);
    expect(rulesThatAre('broken', grade)).toEqual([rule]);
    expect(new Set(failed(grade).map((each) => each.rule))).toEqual(new Set([rule]));
  });
});

describe('one slip does not bury the rest', () => {
  const cases = load('mine_sweeper');

  test.each([
    'no-trailing-space',
    'prompt-typo-fixed',
    'debug-print',
    'debug-print-after-reading',
    'void-main',
    'column-first',
    'macos-rand',
  ])('%s fails most cases, and costs one rule', async (mistake) => {
    const grade = await gradeInMemory(cases, mines.play, mistake);
    expect(failed(grade).length).toBeGreaterThan(cases.length / 2);
    expect(rulesThatAre('kept', grade)).toHaveLength(grade.rules.length - 1);
  });

  test('a broken rule is found behind a slip that comes first in every case', async () => {
    const sloppy = (io) =>
      mines.play(
        { ...io, print: (text) => io.print(text.replace(/ \n/, '\n')) },
        'flood-clears-marks',
      );
    const grade = await gradeInMemory(cases, sloppy);
    expect(rulesThatAre('broken', grade)).toEqual(['board', 'flood-marks']);
    expect(rulesThatAre('broken', await gradeInMemory(cases, sloppy, '', 'trim'))).toEqual([
      'flood-marks',
    ]);
  });

  test('two stray texts are two causes', async () => {
    const chatty = (io) =>
      mines.play(
        { ...io, print: (text) => io.print(text.replace('This tile', 'Oops.\n$&')) },
        'complains-off-board',
      );
    const grade = await gradeInMemory(cases, chatty);
    expect(rulesThatAre('broken', grade)).toEqual(['off-board', 'already-revealed']);
  });

  test('a column that is read before its row is named', async () => {
    const { failures } = await gradeInMemory(cases, mines.play, 'reads-column-first');
    expect(failures[0].finding.summary).toMatch(/row and the column are swapped/);
  });

  test.each([
    ['mark-and-question-swapped', / 12\/18 .* marks \(not tested: mines-left(, [\w-]+){4}\)\n/],
    ['ignores-seed', / placement \(not tested: \d+ rules\)\n/],
    ['void-main', / 17\/18 .* ending\n/],
  ])("a class's table accounts for each point that %s loses", async (mistake, row) => {
    const submissions = [{ name: 'ann', ...(await gradeInMemory(cases, mines.play, mistake)) }];
    expect(formatText({ isClass: true, submissions, warnings: [] })).toMatch(row);
  });

  test('a rule that the program never reaches earns nothing', async () => {
    const grade = await gradeInMemory(cases, ({ print }) => (print('Hello\n'), 0));
    expect(rulesThatAre('kept', grade)).toEqual([]);
  });
});

test.each([
  ['no-trailing-space', 'trim'],
  ['windows-line-ends', 'trim'],
  ['blank-line-after-board', 'words'],
  ['prompt-typo-fixed', undefined],
])('%s would pass with --match %s', async (mistake, match) => {
  const cases = load('mine_sweeper');
  const { failures } = await gradeInMemory(cases, mines.play, mistake);
  expect(failures[0].passesWith).toBe(match);
  const loose = await gradeInMemory(cases, mines.play, mistake, match ?? 'words');
  expect(failed(loose).length === 0).toBe(match !== undefined);
});

describe("another system's rand", () => {
  test.each([
    ['macos-rand', '--rand macos'],
    ['windows-rand', '--rand windows'],
    ['column-first', 'column before the row'],
  ])('%s is recognised', async (mistake, advice) => {
    const { failures } = await gradeInMemory(load('mine_sweeper'), mines.play, mistake);
    expect(failures[0].finding.notes).toEqual([expect.stringContaining(advice)]);
  });

  test('a wrong seed is not taken for one', async () => {
    const { failures } = await gradeInMemory(load('mine_sweeper'), mines.play, 'ignores-seed');
    expect(failures[0].finding.notes.join()).not.toMatch(/--rand|column/);
  });

  test.each(['macos', 'windows'])('%s can be graded against, with the same games', async (rand) => {
    const cases = load('mine_sweeper', { rand, generate: 20 });
    expect(failed(await gradeInMemory(cases, mines.play, `${rand}-rand`))).toEqual([]);
    expect(rulesThatAre('broken', await gradeInMemory(cases, mines.play, 'none'))).toEqual([
      'placement',
    ]);

    const game = (each) => [inputOf(each), outputOf(each).replace(/Placing.*/g, '')];
    const changed = load('mine_sweeper').filter(
      (each, n) => String(game(each)) !== String(game(cases[n])),
    );
    expect(changed.filter(({ rule }) => rule !== 'placement').map(({ name }) => name)).toEqual([
      'board-ten-by-ten',
    ]);
  });
});

describe('a seed that is ignored', () => {
  const notesWith = async (seedFor) => {
    const play = (io) =>
      mines.play({ ...io, args: io.args.map((arg, n) => (n === 3 ? seedFor(+arg) : arg)) });
    const { failures } = await gradeInMemory(load('mine_sweeper'), play);
    return failures.find(({ rule }) => rule === 'placement').finding.notes.join();
  };
  let runs = 0;

  test.each([
    ['those of seed 1', () => 1],
    ['those of the present time', () => Math.floor(Date.now() / 1000)],
    ['the same arguments give different mines', () => 5000 + runs++],
    ['different seeds give the same mines', () => 987],
  ])('is told by: %s', async (sign, seedFor) => {
    expect(await notesWith(seedFor)).toMatch(new RegExp(`ignore the seed: .*${sign}.*call srand`));
  });

  test('is not one that is only changed', async () => {
    expect(await notesWith((seed) => (seed % 1000) + 2)).not.toMatch(/seed/);
  });
});

describe('random games', () => {
  const random = (suite, seed) =>
    load(suite, { generate: 40, seed }).filter(({ playthrough }) => playthrough);

  test('follow their seed, and are both won and lost', () => {
    const outputs = (seed) => random('mine_sweeper', seed).map(outputOf);
    expect(outputs(5)).toEqual(outputs(5));
    expect(outputs(5)).not.toEqual(outputs(6));
    expect(new Set(random('mine_sweeper', 5).map(({ rule }) => rule))).toEqual(
      new Set(['win', 'lose']),
    );
  });

  test.each([
    ['mine_sweeper', 'flood-skips-unmarked', mines, 8],
    ['mine_sweeper', 'flood-clears-questions', mines, 6],
    ['fifteen', 'slides-round-the-edge', fifteen, 4],
  ])('of %s shrink %s to a short game', async (suite, mistake, { play, MISTAKES }, lines) => {
    const { failures } = await gradeInMemory(random(suite, 1), play, mistake);
    expect(failures.map(({ rule }) => rule)).toEqual([MISTAKES[mistake]]);
    expect(failures[0].example.title).toMatch(/shrunk/);
    expect(inputOf(failures[0].example).trim().split('\n').length).toBeLessThanOrEqual(lines);
  });
});
