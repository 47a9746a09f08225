import { RULES } from '@tilegames/conformance';
import { inputOf, outputOf } from '@tilegames/transcript';
import { formatText, tally } from '@tilegames/grader';
import { describe, expect, test } from 'vitest';
import { gradeInMemory, load, rulesThatAre, runInMemory } from '../grade/in-memory.ts';
import * as fifteen from '../grade/students/fifteen.js';
import * as mines from '../grade/students/mine-sweeper.js';

const failed = ({ cases }) => cases.filter(({ status }) => status !== 'passed');

/** The mistakes that keep a program from ever coming to another rule. Any other costs one point. */
const OUT_OF_REACH = {
  'refuses-last-column': ['win'],
  'marking-a-mine-loses': ['win'],
  'flood-recurses-for-ever': ['flood-marks', 'flood-unmarked'],
  'never-slides-up': ['fifteen-win'],
  'leaves-a-copy': ['fifteen-win'],
  'slide-destroys-the-board': ['fifteen-win'],
};

describe.each([
  ['mine_sweeper', mines],
  ['fifteen', fifteen],
])('the built-in suite %s', (suite, { play, MISTAKES, HABITS }) => {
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

  test.each(HABITS)('takes nothing from a program that %s', async (habit) => {
    expect(failed(await gradeInMemory(cases, play, habit))).toEqual([]);
  });

  test.each(Object.entries(MISTAKES))('blames %s on %s alone', async (mistake, rule) => {
    const grade = await gradeInMemory(cases, play, mistake);
    expect(grade.failures.map((failure) => failure.rule)).toEqual([rule]);
    expect(rulesThatAre('broken', grade)).toEqual([rule]);
    expect(new Set(failed(grade).map((each) => each.rule))).toEqual(new Set([rule]));
    expect(rulesThatAre('untested', grade)).toEqual(OUT_OF_REACH[mistake] ?? []);
  });
});

describe('one mistake does not bury the rest', () => {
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

  test('a broken rule is found behind wrong spacing that comes first in every case', async () => {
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

  test.each([
    ['mine_sweeper', mines, 'none', []],
    ['mine_sweeper', mines, 'prompt-of-its-own+flood-no-diagonals', ['prompt', 'flood']],
    [
      'fifteen',
      fifteen,
      'prompt-of-cs50+slides-diagonally',
      ['fifteen-dialogue', 'fifteen-illegal'],
    ],
  ])(
    'a %s that holds its output back to the end is judged all the same: %#',
    async (suite, { play }, switches, broken) => {
      const late = (io) => {
        let text = '';
        try {
          return play({ ...io, print: (more) => (text += more) }, switches);
        } finally {
          io.print(text);
        }
      };
      const grade = await gradeInMemory(load(suite), late);
      expect(rulesThatAre('broken', grade)).toEqual(broken);
      expect(tally(grade).score).toBe(grade.rules.length - broken.length);
    },
  );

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
    ['flood-recurses-for-ever', / 15\/18 .* flood \(not tested: flood-marks, flood-unmarked\)\n/],
    ['mark-and-question-swapped', / 17\/18 .* marks\n/],
    ['ignores-seed', / 17\/18 .* placement\n/],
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

  test.each([
    ['darwin', 'macos-rand'],
    ['win32', 'windows-rand'],
  ])("on %s, that system's rand and glibc's are both right", async (platform, own) => {
    const cases = load('mine_sweeper', { platform, generate: 10 });
    expect(failed(await gradeInMemory(cases, mines.play, own))).toEqual([]);
    expect(failed(await gradeInMemory(cases, mines.play, 'none'))).toEqual([]);
    const grade = await gradeInMemory(cases, mines.play, `${own}+flood-clears-marks`);
    expect(rulesThatAre('broken', grade)).toEqual(['flood-marks']);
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
    // These have too many layouts to search for a seed.
    const layouts = ({ args: [rows, cols, mines] }) =>
      Array.from({ length: mines }).reduce((ways, _, n) => (ways * (rows * cols - n)) / (n + 1), 1);
    expect(changed.filter(({ rule }) => rule !== 'placement').map(({ name }) => name)).toEqual(
      load('mine_sweeper')
        .filter((each) => each.rule !== 'placement' && layouts(each) > 5000)
        .map(({ name }) => name),
    );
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

describe('a report says only what is known', () => {
  const cases = load('mine_sweeper');

  test.each([
    ['some sizes of board', ([, cols]) => cols === '6'],
    ['boards of one row', ([rows]) => rows === '1'],
  ])('a crash on %s costs one point under its own name, and no rule', async (_, crashes) => {
    const play = (io) => {
      if (io.args.length === 4 && crashes(io.args)) throw new RangeError('heap');
      return mines.play(io);
    };
    const grade = await gradeInMemory(cases, play);
    expect(grade.failures.map(({ rule, finding }) => [rule, finding.summary])).toEqual([
      ['crash', expect.stringMatching(/crashed with SIGSEGV/)],
    ]);
    expect(rulesThatAre('kept', grade)).toHaveLength(18);
    expect(tally(grade)).toMatchObject({ score: 17, maxScore: 18 });
  });

  test('a crash in a move on thin boards is not filed under their wrong counts', async () => {
    const play = (io) => {
      const print = (text) => {
        if (io.args[0] === '1' && /^0 .*\d/.test(text)) throw new RangeError('index');
        io.print(text);
      };
      return mines.play({ ...io, print }, 'counts-no-diagonals');
    };
    const grade = await gradeInMemory(cases, play);
    expect(grade.failures.map(({ rule }) => rule).sort()).toEqual(['counts', 'crash']);
    expect(tally(grade).score).toBe(16);
  });

  test('a crash does not hide behind another mistake against its rule', async () => {
    const { failures } = await gradeInMemory(
      cases,
      mines.play,
      'usage-without-bracket+crashes-without-a-seed',
    );
    expect(failures.map(({ finding }) => /crashed/.test(finding.summary))).toEqual([false, true]);
  });

  test.each(Object.keys(mines.MISTAKES))(
    'what is shown of %s is what was printed',
    async (mistake) => {
      for (const { example, finding } of (await gradeInMemory(cases, mines.play, mistake))
        .failures) {
        const { stdout } = runInMemory(mines.play, mistake, example.args, inputOf(example));
        expect(stdout.replaceAll('\r', '')).toContain(finding.actual.replaceAll('\r', ''));
      }
    },
  );

  test.each(['mine_sweeper', 'fifteen'])(
    'a program for another dialogue than %s is told just that',
    async (suite) => {
      const sums = ({ print, read }) => {
        for (;;) {
          print('Your number, please: ');
          print(`Twice that is ${2 * read(1, true, true)[0]}.\n`);
        }
      };
      const grade = await gradeInMemory(load(suite), sums);
      expect(grade.failures.map(({ rule }) => rule)).toEqual(['dialogue']);
      expect(rulesThatAre('untested', grade)).toHaveLength(grade.rules.length);
    },
  );

  test('other words for a win are shown as they were printed', async () => {
    const { failures } = await gradeInMemory(load('fifteen'), fifteen.play, 'says-ftw');
    expect(failures[0].finding).toMatchObject({ expected: 'win!', actual: 'ftw!\n' });
  });

  test('what was typed is shown line for line', async () => {
    const typed = 'Action: 1 * 1 \n0 1 1 \n  0 1 \nYou Lost :(\n';
    const like = cases.find(({ name }) => name === 'cancel-concealed');
    const { stdout } = runInMemory(mines.play, '', like.args, '0 1 0 1 0 0\n');
    expect(stdout.endsWith(typed)).toBe(true);
    const oneLine = { ...like, dialogue: [{ output: stdout, input: '0 1 0 1 0 0\n' }] };
    const { failures } = await gradeInMemory([oneLine], mines.play, 'ending-misspelt');
    expect(failures).toHaveLength(1);
    // The game is played again with an answer on each line, where its turns can be seen.
    expect(failures[0].finding.typed).toEqual(['0 1', '0', '1 0', '0']);
    expect(inputOf(failures[0].example)).toBe('0 1\n0\n1 0\n0\n');
  });

  test('a game without a seed is held to the mines that the program announces', async () => {
    const lies = (io) =>
      mines.play({
        ...io,
        print: (text) => io.print(text.replace(/at (\d)/, (_, row) => `at ${1 - row}`)),
      });
    const noSeed = cases.filter(({ varies }) => varies);
    expect(failed(await gradeInMemory(noSeed, mines.play))).toEqual([]);
    const mixed = (io) => (io.args.length === 3 ? lies(io) : mines.play(io));
    expect(failed(await gradeInMemory(cases, mixed)).map(({ name }) => name)).toEqual([
      'usage-no-seed',
    ]);
  });
});

describe("a course's own wording", () => {
  test.each([
    [
      'fifteen',
      fifteen,
      'prompt-of-cs50+says-ftw',
      { 'Tile to move (0 to exit): ': 'Tile to move: ', 'win!': 'ftw!' },
      ['fifteen-dialogue', 'fifteen-win'],
    ],
    [
      'mine_sweeper',
      mines,
      'prompt-typo-fixed+ending-misspelt',
      { 'Enter row a': 'Enter a', Lost: 'lose' },
      ['prompt', 'ending'],
    ],
  ])(
    'for %s is right, and the built-in wording is then wrong',
    async (suite, { play }, switches, wording, rules) => {
      const cases = load(suite, { wording, generate: 5 });
      expect(failed(await gradeInMemory(cases, play, switches))).toEqual([]);
      expect(rulesThatAre('broken', await gradeInMemory(cases, play))).toEqual(rules);
    },
  );
});
