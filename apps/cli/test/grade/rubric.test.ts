import { readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load, makeCase } from '@tilegames/grader';
import { describe, expect, test } from 'vitest';
import { Piped } from '../programs.ts';
import { textOf } from './archives.ts';
import { echoSuite, folderWith, grade, gradeJson, student } from './cli.ts';

describe('reading', () => {
  const GAME = {
    suite: 'game',
    rules: {},
    cases: ['01', 'no', 'a1'].map((name) => makeCase(name, {})),
    texts: ['Tile to move (0 to exit): ', 'win!'],
  };
  /** What the rubric does to the course. */
  async function read(content) {
    const rubric = join(folderWith({ 'r.yaml': content }), 'r.yaml');
    let wording;
    const assignments = (_, given) => ((wording = given), [GAME]);
    const { course } = await load({ rubric, suites: ['game'], command: ['x'] }, { assignments });
    const { rules } = course.weigh({ rules: GAME.cases, cases: [] });
    return {
      title: course.title,
      points: Object.fromEntries(rules.map(({ name, points }) => [name, points])),
      hidden: course.cases.filter(({ hidden }) => hidden).map(({ name }) => name),
      wording,
    };
  }
  const TEXT = 'title: Été\r\npoints: { 01: .5, no: 2 }\r\nhidden: a*\r\nwording: { win!: ftw! }';

  test.each([
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['UTF-16, big end first', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ])('%s', async (_, bytes) => {
    expect(await read(bytes)).toMatchObject({
      title: 'Été',
      points: { '01': 0.5, no: 2 },
      hidden: ['a1'],
      wording: { 'win!': 'ftw!' },
    });
  });

  test("Windows' old code page is refused, with its line", async () => {
    await expect(read(Buffer.from(TEXT, 'latin1'))).rejects.toThrow(
      'r.yaml:1: this line is not UTF-8',
    );
  });

  test.each(['', '# To do', 'points:\nhidden:\n'])('%j is refused as empty', async (content) => {
    await expect(read(content)).rejects.toThrow('r.yaml:1: the file is empty');
  });

  test('a key with no value is as none', async () => {
    expect(await read('title: x\npoints:\nhidden:\n')).toMatchObject({ title: 'x', hidden: [] });
  });

  test.each([
    ['title: x\npoint: { a: 1 }', /:2: point: there is no such key\. Did you mean points\?/],
    ['points:\n  a: 1\n  b: -1', /:3: points: b: it must be a number/],
    ['points: { a: 0,5 }', /points: 5: it must be a number/],
    ['points: [a]', /:1: points: it must be names with their points/],
    ['points:\n  a: 1\n  a: 2', /:3: "a" is here a second time/],
    ['hidden: [*-large]', /starts with \* needs quotes/],
    ['title:\u00a0x\nhidden: a', /:1: cannot read .*no-break space/],
    ['version: 3', /version: only 1 and 2/],
    ['flood 3', /expected keys/],
    ['wording: { "Win!": ftw }', /game never prints "Win!"\. Did you mean "win!"\?/],
    ['wording: { "Tile to mvoe": x }', /Did you mean "Tile to move/],
    [Array.from({ length: 60_000 }, (_, n) => `key${n}: 1\n`).join(''), /:1: key0: there is no/],
    [`title: ${'x'.repeat(2 ** 20)}`, /limit of 1 MB/],
  ])('mistake %# is named', async (content, words) => {
    await expect(read(content)).rejects.toThrow(words);
  });
});

test('points go to rules and cases, and the most exact name wins', async () => {
  const cwd = folderWith({
    'r.yaml': 'points: { fifteen-quit: 0.2, fifteen-*: 3, start-3: 0.1, win-4: 9 }',
  });
  const flags = 'fifteen --case start-3 --case start-4 --case quit-at-once --rubric r.yaml';
  expect(await gradeJson(flags, student('fifteen', 'never-swaps'), { cwd })).toMatchObject({
    score: 0.3,
    maxScore: 3.3,
    rules: [
      { name: 'fifteen-start', status: 'broken', points: 3 },
      { name: 'fifteen-quit', status: 'kept', points: 0.2 },
      { name: 'start-3', status: 'kept', points: 0.1 },
    ],
  });
});

test("a course's wording gives its right program full marks", async () => {
  const cwd = folderWith({ 'r.yaml': 'wording: { "win!": "ftw!" }' });
  const program = student('fifteen', 'says-ftw');
  expect(await gradeJson('fifteen --case win-3', program, { cwd })).toMatchObject({ score: 0 });
  expect(await gradeJson('fifteen --case win-3 --rubric r.yaml', program, { cwd })).toMatchObject({
    score: 1,
  });
});

test.each([
  ['wording: { "win!": ftw }', /mine_sweeper never prints "win!"/],
  [
    'points: { flod: 2 }',
    /r\.yaml:1: points: flod: it matches no rule or case\. Did you mean flood\?/,
  ],
  ['hidden: [flod-leaves-*]', /hidden: .* Did you mean flood-leaves-\*\?/],
])('%s is a wrong call', async (rubric, words) => {
  const cwd = folderWith({ 'r.yaml': rubric });
  const result = await grade('mine_sweeper --rubric r.yaml', ['cat'], { cwd });
  expect(result).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(words) });
});

describe('what a student sees', () => {
  const HIDDEN = [
    'tilegames transcript 1',
    'title: Sesame in the title',
    'args: sesame-argument',
    '--- dialogue',
    'sesame-answer {{sesame-input}}',
  ].join('\n');
  /** It repeats all that it is given, and where it is. */
  const TELLTALE = '#!/bin/sh\nall="$* $(cat) in $PWD/main.c"; echo "$all"; echo "$all" >&2';
  const setUp = () =>
    folderWith({
      'course/s/data/secret-1.transcript': HIDDEN,
      'course/s/open.in': "-5% of 'it' \\ é\n",
      'course/s/open.out': 'something else\n',
      'course/r.yaml': 'hidden: [secret-*]',
      'course/run.sh': '#!/bin/sh\nexec ./prog "$@"',
      'c/ann/prog': TELLTALE,
    });
  const flagsFor = (root) => `${root}/course/s --rubric ${root}/course/r.yaml`;

  test('the feedback has no hidden case and no path, and its command needs only the program', async () => {
    const cwd = setUp();
    const flags = `${flagsFor(cwd)} --class ${cwd}/c --feedback f --out class.html`;
    await grade(flags, [join(cwd, 'course/run.sh')], { cwd });
    expect(textOf(cwd, 'class.html')).toMatch(/secret-1 \(hidden\)[^]*sesame-input/);

    const page = textOf(cwd, 'f/ann.html');
    const saved = [...page.matchAll(/base64,([^"]*)/g)].map(([, data]) => atob(data));
    expect(page).toContain('fails a hidden case');
    expect(page + saved.join()).not.toMatch(/sesame|tilegames grade/i);
    expect(page).not.toContain(tmpdir());

    const command = /<pre class="command">(.*?)<\/pre>/
      .exec(page)[1]
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
    expect(command).toMatch(/ \| run\.sh$/);
    const { stdout } = await new Piped('sh', ['-c', command.replace('run.sh', 'cat')]).finish();
    expect(stdout).toBe(textOf(cwd, 'course/s/open.in'));
  });

  test('no report on one program has a hidden case', async () => {
    const root = setUp();
    const outs = ['results.json', 'a.html', 'a.xml', 'a.csv', 'a.txt'];
    const flags = outs.map((name) => `--out ${root}/out-${name}`).join(' ');
    const options = { cwd: join(root, 'c/ann') };
    await grade(`${flagsFor(root)} --format gradescope ${flags}`, ['./prog'], options);
    await grade(`${flagsFor(root)} --out ${root}/out-a.json`, ['./prog'], options);

    const reports = readdirSync(root).filter((name) => name.startsWith('out-'));
    expect(reports).toHaveLength(6);
    for (const name of reports) {
      expect(textOf(root, name)).toContain('secret-1');
      expect(textOf(root, name)).not.toMatch(/sesame/i);
    }
    expect(JSON.parse(textOf(root, 'out-results.json')).tests).toHaveLength(2);
    expect(textOf(root, 'out-results.json')).not.toContain(tmpdir());
  });

  test('a failure is shown by a visible case, if one has it too', async () => {
    const cwd = folderWith({ ...echoSuite(2), 'r.yaml': 'hidden: [1]' });
    const { failures } = await gradeJson('s --rubric r.yaml', ['sed', 's/line/lime/'], { cwd });
    expect(failures).toMatchObject([{ cases: ['1', '2'], example: { input: 'line 2\n' } }]);
  });
});
