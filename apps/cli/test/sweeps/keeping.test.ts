// Scores, saves and records: nothing that was there is ever lost.
import {
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesIn, scoresIn, SMALL, SURE, tilegames } from '../games.ts';
import { needsUnix, scratch, shell, start } from '../programs.ts';

describe('scores', () => {
  test('twenty games that finish at once lose none', async () => {
    const cwd = scratch();
    const names = Array.from({ length: 20 }, (_, n) => `player${n}`);
    const games = names.map((name) =>
      start('tilegames', `${SURE} --name ${name}`.split(' '), { cwd }),
    );
    await Promise.all(games.map((game) => game.until((stdout) => stdout.endsWith('> '))));
    await Promise.all(games.map((game) => game.finish('1 1\n')));
    expect((await scoresIn(cwd)).map(({ name }) => name).sort()).toEqual(names.sort());
    expect(JSON.parse((await tilegames('scores --json', '', { cwd })).stdout)).toHaveLength(10);
  });

  test('a loss, a seed, a restart and an undo are kept, but not ranked', async () => {
    const cwd = scratch();
    await tilegames(SMALL, '1 1\nundo\n1 1\nundo\n4 1\n4 5\n', { cwd });
    await tilegames(
      `${SURE} --name Ann`,
      'flag 1 1\nrestart\n1 1\nnew\nflag 1 1\nundo\n1 1\nnew\n1 1\n',
      { cwd },
    );
    expect((await scoresIn(cwd)).map(({ won, ranked }) => [won, ranked]).sort()).toEqual([
      [false, false],
      [true, false],
      [true, false],
      [true, false],
      [true, true],
    ]);
    expect((await tilegames('scores', '', { cwd })).stdout).toMatch(
      /^Minesweeper, 3x3\/8\nPlayed 3, won 3 \(100%\), streak 1, best streak 1\n.*\n +1 +900 +0\.0 s +\d{4}-\d\d-\d\d +Ann\n\nMinesweeper, 4x5\/2\nPlayed 2, won 1 /,
    );
  });

  test('are listed by time, with no-guess games apart, and the best time is told at a win', async () => {
    const cwd = scratch();
    mkdirSync(join(cwd, 'home/scores'), { recursive: true });
    const win = {
      version: 1,
      game: 'mines',
      level: '3x3/8',
      won: true,
      ranked: true,
      date: '2026-01-01',
    };
    for (const own of [
      { name: 'Slow', ms: 2600, score: 900 },
      { name: 'Fast', ms: 1500, score: 100 },
      { name: 'Apart', ms: 1000, score: 500, variant: 'no-guess' },
    ])
      writeFileSync(
        join(cwd, `home/scores/mines-${own.name}.json`),
        JSON.stringify({ ...win, ...own }),
      );
    expect((await tilegames('scores', '', { cwd })).stdout).toMatch(
      /^Minesweeper, 3x3\/8\n.*\n.*\n +1 .*Fast\n +2 .*Slow\n\nMinesweeper, 3x3\/8, no-guess\n.*\n.*\n +1 .*Apart\n$/,
    );
    expect((await tilegames(SURE, '1 1\n', { cwd })).stdout).toContain(
      'Rank 1 of 3.\nA new best time! The last was 1.5 s. 1 click, 100% efficiency.',
    );
  });

  test("a board with no mines is not ranked, and the solver's win starts no streak", async () => {
    const { stdout, cwd } = await tilegames('mines play --rows 3 --cols 3 --mines 0', '1 1\n');
    expect(stdout).toContain('Not ranked: a board with no mines.');
    await tilegames('fifteen play --size 3', 'solve\n', { cwd });
    expect((await tilegames('scores', '', { cwd })).stdout).toMatch(
      /Fifteen, 3x3\nPlayed 1, won 1 .* streak 0,/,
    );
  });

  test('a name with escape codes prints as text', async () => {
    const cwd = scratch();
    await tilegames(`${SURE} --name \x1b[2JEve\x9b\n!`, '1 1\n', { cwd });
    expect((await tilegames('scores', '', { cwd })).stdout).toContain('\\x1b[2JEve\\x9b\\x0a!');
    expect((await tilegames('scores --json', '', { cwd })).stdout).toContain(
      '"\\u001b[2JEve\\u009b\\n!"',
    );
  });
});

describe('a save', () => {
  test('resumes with its board, its name and its clock, after a kill', async () => {
    const cwd = scratch();
    const running = start('tilegames', `${SMALL} --name Ann`.split(' '), { cwd });
    running.child.stdin.write('4 1\n');
    await running.until((stdout) => stdout.split('> ').length > 2);
    await new Promise((resolve) => setTimeout(resolve, 300));
    running.child.stdin.write('flag 1 1\n');
    await running.until((stdout) => stdout.includes('Mines left: 1'));
    running.child.kill('SIGKILL');

    expect((await tilegames('mines play --resume', '4 5\n', { cwd })).stdout).toMatch(
      /Mines left: 1[^]*You won/,
    );
    const [score] = await scoresIn(cwd);
    expect([score.name, score.ms >= 300, filesIn(cwd, 'saves')]).toEqual(['Ann', true, []]);
  });

  test('outlives a kill in the middle of the next write', async () => {
    needsUnix('signals');
    const cwd = scratch();
    await tilegames(SURE, '1 1\n', { cwd });
    await tilegames(SMALL, 'flag 1 1\n', { cwd });
    const dying = join(cwd, 'dying.cjs');
    writeFileSync(
      dying,
      `const fs = require('node:fs'), { writeSync } = fs;
      fs.writeSync = (fd, data, ...rest) => {
        if (fd <= 2) return writeSync(fd, data, ...rest);
        writeSync(fd, String(data).slice(0, 20));
        process.kill(process.pid, 'SIGKILL');
      };`,
    );
    for (const input of ['flag 2 2\n', '4 1\n4 5\n', '3 5\n']) {
      const killed = await tilegames('mines play --resume', input, {
        cwd,
        env: { NODE_OPTIONS: `-r ${dying}` },
      });
      expect(killed.signal).toBe('SIGKILL');
    }
    expect(await tilegames('mines play --resume', '', { cwd })).toMatchObject({
      stdout: expect.stringContaining('Mines left: 1.'),
      stderr: '',
    });
    expect([(await scoresIn(cwd)).length, filesIn(cwd, 'saves').length]).toEqual([1, 1]);
  });

  test('is found past a link that loops, and old temporary files are cleared', async () => {
    needsUnix('symbolic links');
    const { cwd } = await tilegames(SMALL, 'flag 1 1\n');
    const [loop, old, fresh] = [
      'saves/mines-loop.json',
      'saves/mines-a.json.12',
      'saves/mines-b.json.34',
    ].map((name) => join(cwd, 'home', name));
    symlinkSync(loop, loop);
    for (const file of [old, fresh]) writeFileSync(file, '{');
    utimesSync(old, 0, 0);
    utimesSync(fresh, Date.now() / 1000 + 600, Date.now() / 1000 + 600);
    expect(await tilegames('mines play --resume', '', { cwd })).toMatchObject({
      stdout: expect.stringContaining('Mines left: 1.'),
      stderr: expect.stringMatching(/^tilegames: cannot read .*mines-loop.json: too many .*\n$/),
    });
    expect([old, fresh].map((file) => existsSync(file))).toEqual([false, true]);
  });
});

test.each([
  ['damaged', '{"version": 1, "ga', /not JSON|must be JSON/],
  ['from a newer version', '{"version": 3}', /needs a newer tilegames/],
])('a file that is %s is named, and never overwritten', async (_, content, reason) => {
  const cwd = scratch();
  await tilegames(SURE, '1 1\nnew\nflag 1 1\n', { cwd });
  const files = [...filesIn(cwd, 'scores'), ...filesIn(cwd, 'saves'), join(cwd, 'record.json')];
  for (const file of files) writeFileSync(file, content);

  for (const [n, line] of [
    'scores',
    'mines play --resume',
    `${SURE} --record ${files[2]}`,
  ].entries()) {
    const { stderr } = await tilegames(line, '', { cwd });
    expect([stderr, stderr]).toEqual([
      expect.stringContaining(files[n]),
      expect.stringMatching(reason),
    ]);
  }
  await tilegames(SURE, 'flag 1 1\nflag 1 1\n1 1\n', { cwd });
  expect(files.map((file) => readFileSync(file, 'utf8'))).toEqual([content, content, content]);
  expect(await scoresIn(cwd)).toHaveLength(1);
});

test('a home that cannot be written gives one warning each for the save and the score', async () => {
  // Permissions would not stop root, but a file in the place of a folder does.
  const cwd = scratch();
  writeFileSync(join(cwd, 'home'), '');
  const { stdout, stderr, exitCode } = await tilegames(SMALL, 'flag 1 1\n4 1\n4 5\n', { cwd });
  expect([stdout.includes('You won'), exitCode]).toEqual([true, 0]);
  expect(stderr).toMatch(
    /^tilegames: the game is not saved: .*home.*\ntilegames: the score is not kept: .*\n$/,
  );
});

describe('on a full disk', () => {
  /** With a limit of 0 on a file's size, every write fails. */
  const whenFull = (line, input, cwd) =>
    shell('tilegames', `ulimit -f 0; "$0" ${line}`, { input, cwd });

  test.each([
    ['a move', 'flag 1 1\n'],
    ['a move and a new board', 'flag 1 1\nnew\n'],
    ['the winning move', '4 5\n'],
  ])('%s is not called saved, and the last save stays', async (_, input) => {
    const { cwd } = await tilegames(SMALL, '4 1\n');
    const { stdout, stderr } = await whenFull('mines play --resume', input, cwd);
    expect(stderr).toContain('the game is not saved');
    expect(stdout).toContain('Not saved. To go back to the last save');
    expect(stdout).not.toContain('Saved');
    expect((await tilegames('mines play --resume', '4 5\n', { cwd })).stdout).toMatch(
      /Mines left: 2\.[^]*You won/,
    );
  });
});

test('a win that cannot be stored is given no rank', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'home'), '');
  expect((await tilegames(SURE, '1 1\n', { cwd })).stdout).toMatch(
    /You won.*Not counted: its score could not be stored\.[^]*Not saved\.\n$/,
  );
});

test('a record lasts until the first move of the game that replaces it, and so does the latest save', async () => {
  const cwd = scratch();
  await tilegames(`${SMALL} --record game.json`, 'flag 1 1\nnew\n', { cwd });
  await tilegames('mines play --record game.json', '', { cwd });
  for (const line of ['mines play --resume', 'replay game.json']) {
    expect((await tilegames(line, '', { cwd })).stdout).toContain('Mines left: 1.');
  }
});

describe('a record', () => {
  test('plays back, and leaves no score of its own', async () => {
    const cwd = scratch();
    await tilegames(`${SMALL} --record game.json`, 'flag 1 1\n4 1\n4 5\n', { cwd });
    const { stdout } = await tilegames('replay game.json', '', { cwd });
    expect(stdout.match(/^(Move|You won).*?[.!]/gm)).toEqual([
      'Move 1 of 3: flag 1 1.',
      'Move 2 of 3: reveal 4 1.',
      'Move 3 of 3: reveal 4 5.',
      'You won!',
    ]);
    expect(await scoresIn(cwd)).toHaveLength(1);
  });

  test('can be played on from, however it was saved', async () => {
    const cwd = scratch();
    await tilegames('fifteen play --size 3 --record game.json', '2\n', { cwd });
    const pretty = JSON.stringify(
      JSON.parse(readFileSync(join(cwd, 'game.json'), 'utf8')),
      null,
      2,
    );
    writeFileSync(join(cwd, 'game.json'), `\uFEFF${pretty.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect((await tilegames('fifteen play --resume game.json', '5\n', { cwd })).stdout).toContain(
      '_ 4 3\n5 2 1',
    );
  });
});
