// The verdicts on an assignment that the grader knows only from its cases.
import { inputOf, outputOf } from '@tilegames/transcript';
import { formatText, makeCase, tally, unreachedRules } from '@tilegames/grader';
import { describe, expect, test } from 'vitest';
import { gradeInMemory, rulesThatAre, runInMemory } from './in-memory.ts';

/** A till: 1 pays in, 2 takes out, 0 quits. `rule` stands for a solution's lines on standard error. */
function till({ print, read, rule = () => undefined }, switches = '') {
  const slip = (name) => switches.split('+').includes(name);
  const ask = (prompt, own) => (print(slip('own-prompts') ? own : prompt), read(1)[0]);
  print(slip('own-greeting') ? 'Hello there\n' : 'The till is open.\n');
  for (let held = 0; ;) {
    rule('balance');
    print(
      `Balance: ${slip('hides-tens') && held % 10 === 0 ? 0 : held}${slip('space') ? ' ' : ''}\n`,
    );
    const command = ask('Command: ', slip('prompt-above') ? 'What now?\n' : '> ');
    if (command === 0) break;
    const amount = ask('Amount: ', 'How much? ');
    if (command === 1) {
      rule('pay-in');
      held += slip('drops-all') || (slip('drops-sevens') && amount === 7) ? 0 : amount;
    } else if (amount > held || (slip('keeps-a-coin') && amount === held)) {
      if (slip('crashes-when-short')) throw new RangeError();
      rule('refuse');
      print(slip('own-refusal') ? 'No can do\n' : 'Not enough money.\n');
    } else {
      rule('take-out');
      held -= amount;
    }
  }
  rule('quit');
  print('Bye.\n');
  if (slip('crashes-at-the-end')) throw new RangeError();
  return 0;
}

function caseOf(name, lines, assignment, withRules = true) {
  const turnRules = [[]];
  const solution = (io) =>
    till({
      ...io,
      read: (count) => (turnRules.push([]), io.read(count)),
      rule: (each) => turnRules.at(-1).push(each),
    });
  const run = runInMemory(solution, '', [], lines.map((line) => `${line}\n`).join(''));
  if (run.exitCode !== 0) return undefined;
  const moves = run.turns.slice(0, -1).map(({ input }) => [input.trim()]);
  const fields = { dialogue: run.turns, assignment, playthrough: { args: [], moves } };
  return makeCase(name, withRules ? { ...fields, turnRules } : fields);
}

function randomCases(withRules = true) {
  const names = ['balance', 'pay-in', 'take-out', 'refuse', 'quit', 'interest'];
  const assignment = {
    rules: withRules ? Object.fromEntries(names.map((name) => [name, `Mind ${name}.`])) : {},
    randomGames: { caseOf: async (name, { moves }) => caseOf(name, moves, assignment, withRules) },
  };
  let state = 1;
  const dice = (limit) => (state = (state * 48271) % 2147483647) % limit;
  return Array.from({ length: 40 }, (_, n) => {
    const lines = Array.from({ length: 15 }, () => [1 + dice(2), 1 + dice(9)]).flat();
    return caseOf(`random-${n}`, [...lines, 0], assignment, withRules);
  });
}

const apart = (each) =>
  makeCase(each.name, {
    dialogue: [
      { output: '', input: inputOf(each) },
      { output: outputOf(each), input: '' },
    ],
  });
const report = (grade) =>
  formatText({ submissions: [grade], warnings: [], reproduce: () => undefined });
const blamed = ({ failures }) => failures.map(({ rule }) => rule).sort();

describe("with a solution's rules", () => {
  const cases = randomCases();

  test('a right program earns each rule that a case reaches', async () => {
    expect(tally(await gradeInMemory(cases, till))).toEqual({
      passed: 40,
      failed: 0,
      score: 5,
      maxScore: 5,
    });
    expect(unreachedRules(cases)).toEqual(['interest']);
  });

  test.each([
    ['drops-sevens', ['pay-in']],
    // The damaged test is that of the refusal, and its message gives it away.
    ['keeps-a-coin', ['refuse']],
    ['hides-tens', ['balance']],
    ['space', ['balance']],
    ['own-greeting', ['balance']],
    ['own-refusal', ['refuse']],
    ['crashes-when-short', ['refuse']],
    ['crashes-at-the-end', ['quit']],
    ['own-prompts', ['prompt']],
    ['drops-sevens+keeps-a-coin', ['pay-in', 'take-out']],
    ['own-refusal+own-prompts+space+drops-sevens', ['balance', 'pay-in', 'prompt', 'refuse']],
  ])('%s is blamed on %j, and costs no more', async (switches, rules) => {
    const grade = await gradeInMemory(cases, till, switches);
    expect(blamed(grade)).toEqual(rules);
    expect(tally(grade).score).toBe(5 - rules.length);
    for (const { example } of grade.failures)
      expect(inputOf(example).trim().split('\n').length).toBeLessThanOrEqual(10);
  });

  test('a rule that comes only after a mistake is tested in a case without it', async () => {
    expect(rulesThatAre('kept', await gradeInMemory(cases, till, 'drops-all'))).toContain('quit');
  });

  test('a failure is shown as on a terminal', async () => {
    expect(report(await gradeInMemory(cases, till, 'drops-sevens'))).toContain(
      [
        '  Until then',
        '    The till is open.',
        '    Balance: 0',
        '    Command: 1',
        '',
        '  Expected   │ Actual',
        '  Amount: 7  │ Amount: 7',
        '  Balance: 7 │ Balance: 0',
        '           ^ │          ^',
        '  Command:·  │ Command:·',
      ].join('\n'),
    );
  });

  test('a crash after another mistake is a failure of its own', async () => {
    const { failures } = await gradeInMemory(cases, till, 'drops-sevens+crashes-at-the-end');
    expect(failures.map(({ rule, finding }) => [rule, finding.summary]).sort()).toEqual([
      ['pay-in', 'The program prints "Balance: 0" where "Balance: 7" is expected.'],
      ['quit', expect.stringContaining('crashed with SIGSEGV')],
    ]);
  });

  test('a program that prints only after it has read everything is judged by its text', async () => {
    const late = (io) => {
      let text = '';
      const code = till({ ...io, print: (more) => (text += more) }, 'drops-sevens');
      return (io.print(text), code);
    };
    expect(blamed(await gradeInMemory(cases, late))).toEqual(['pay-in']);
  });
});

describe.each([
  ['transcripts', (each) => ({ ...each, playthrough: undefined, assignment: undefined })],
  ['answer files', apart],
])('%s', (_, stored) => {
  const cases = randomCases(false).slice(0, 9).map(stored);
  const anyPrompt = (switches) => gradeInMemory(cases, till, switches, 'exact', { prompts: 'any' });

  test.each(['own-prompts', 'own-prompts+prompt-above'])(
    '%s costs one failure, or none',
    async (own) => {
      const grade = await gradeInMemory(cases, till, own);
      expect(blamed(grade)).toEqual(['prompt']);
      expect(tally(grade)).toEqual({ passed: 8, failed: 1, score: 8, maxScore: 9 });
      expect(tally(await anyPrompt(own)).score).toBe(9);
    },
  );

  test.each(['drops-sevens', 'keeps-a-coin', 'hides-tens'])(
    'free prompts do not hide %s',
    async (slip) => {
      const statuses = ({ cases }) => cases.map(({ status }) => status);
      const plainly = statuses(await gradeInMemory(cases, till, slip));
      expect(plainly).toContain('failed');
      expect(statuses(await anyPrompt(`own-prompts+${slip}`))).toEqual(plainly);
    },
  );

  test('two mistakes in the cases of two rules are two failures', async () => {
    const ruled = [
      { ...stored(caseOf('a', [1, 7, 0], undefined, false)), rule: 'pay-in' },
      { ...stored(caseOf('b', [1, 30, 0], undefined, false)), rule: 'balance' },
    ];
    const grade = await gradeInMemory(ruled, till, 'drops-sevens+hides-tens');
    expect(blamed(grade)).toEqual(['balance', 'pay-in']);
  });
});

test.each([
  ['Owed: 14\n', '4\n', 'failed'],
  ['Owed: 1 4\n', '4\n', 'failed'],
  ['Owed: Owed: 4\n', '4\n', 'failed'],
  ['Owed (in cents): 4\n', '4\n', 'passed'],
  ['Again? (y/n) 4\n', '4\n', 'passed'],
  ['Give me a number 4\n', '4\n', 'passed'],
  ['4\n', '4\n', 'passed'],
])('with any prompt, the answer file %j and the output %j: %s', async (output, printed, status) => {
  const asks = ({ print, read }) => (print('Change? '), read(1), print(printed), 0);
  const cases = [apart({ name: 'a', dialogue: [{ output, input: '1\n' }] })];
  const grade = await gradeInMemory(cases, asks, '', 'exact', { prompts: 'any' });
  expect(grade.cases[0].status).toBe(status);
});

test('a free prompt is no part of what a failure is said to be', async () => {
  const dialogue = [
    { output: 'Owed: ', input: '-1\n' },
    { output: 'Owed: ', input: '4\n' },
    { output: '4\n', input: '' },
  ];
  const scolds = ({ print, read }) => {
    for (print('Change? '); read(1)[0] < 0;) print('Try again\nChange? ');
    return (print('4\n'), 0);
  };
  const { failures } = await gradeInMemory([makeCase('a', { dialogue })], scolds, '', 'exact', {
    prompts: 'any',
  });
  expect(failures[0].finding).toMatchObject({
    summary: 'The program prints "Try again", and should not.',
    before: 'Change? -1\n',
  });
});

test('without rules, the random cases together are worth one point', async () => {
  const cases = randomCases(false);
  expect(tally(await gradeInMemory(cases, till))).toMatchObject({ score: 1, maxScore: 1 });
  const grade = await gradeInMemory(cases, till, 'drops-sevens');
  expect(rulesThatAre('broken', grade)).toEqual(['random']);
  expect(inputOf(grade.failures[0].example)).toBe('1\n7\n0\n');
});

test('a checker decides in place of the comparison, and gives the reason', async () => {
  const check = async ({ run }) => (run.stdout.includes('Not enough') ? undefined : 'Say why not.');
  const cases = [
    { ...caseOf('a', [2, 5, 0], { rules: {}, check }, false), playthrough: undefined },
  ];
  expect(tally(await gradeInMemory(cases, till, 'own-greeting')).score).toBe(1);
  const { failures } = await gradeInMemory(cases, till, 'own-refusal');
  expect(failures.map(({ finding }) => finding.summary)).toEqual(['Say why not.']);
  expect(tally(await gradeInMemory(cases, till, 'crashes-at-the-end')).score).toBe(0);
});
