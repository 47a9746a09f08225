// No game is lost by a slip, or by being open in two terminals.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { filesIn, scoresIn, SMALL, tilegames } from './games.ts';
import { start } from './programs.ts';

/** A save of the small board that can still be ranked, as the first release wrote them: with no id. */
async function rankedSave() {
  const { cwd } = await tilegames(SMALL, '4 1\n');
  const [file] = filesIn(cwd, 'saves');
  const save = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, JSON.stringify({ ...save, assists: [], id: undefined, revision: undefined }));
  return { cwd, file };
}

/** Resumes, and gives a function that types a line and gives the answer. */
async function resume(cwd) {
  const running = start('tilegames', ['mines', 'play', '--resume'], { cwd });
  await running.until((stdout) => stdout.endsWith('> '));
  const type = async (line) => {
    const seen = running.stdout.length;
    running.child.stdin.write(`${line}\n`);
    await running.until((stdout) => stdout.length > seen && stdout.endsWith('> '));
    return running.stdout.slice(seen);
  };
  return Object.assign(type, { quit: () => running.finish() });
}

describe('one save in two terminals', () => {
  test('keeps the moves of both, whichever leaves last', async () => {
    const { cwd } = await rankedSave();
    const [first, second] = await Promise.all([resume(cwd), resume(cwd)]);
    await first('flag 1 1');
    expect(await second('1 1')).toMatch(/Mines left: 1\.[^]*gone on in another terminal/);
    await second('flag 3 5');
    await second.quit();
    await first.quit();
    expect((await tilegames('mines play --resume', '4 5\n', { cwd })).stdout).toMatch(
      /^.*\nMines left: 0\.[^]*Rank 1 of 1/,
    );
  });

  test.each([
    ['is not ranked twice', '4 5', true],
    ['is not lost and then won', '1 1', false],
  ])('%s', async (_, move, won) => {
    const { cwd } = await rankedSave();
    const [first, second] = await Promise.all([resume(cwd), resume(cwd)]);
    await first(move);
    expect(await second('4 5')).toContain('This game has ended in another terminal.');
    expect(await second('4 5')).toContain('The game is over.');
    await second.quit();
    expect([await scoresIn(cwd), filesIn(cwd, 'saves')]).toMatchObject([[{ won }], []]);
  });

  test('has one result, even if both end it at the same moment', async () => {
    const { cwd } = await rankedSave();
    const [first, second] = await Promise.all([resume(cwd), resume(cwd)]);
    const answers = await Promise.all([first('1 1'), second('4 5')]);
    const counted = answers.map((answer) => !/Not counted|another terminal/.test(answer));
    expect(counted.filter(Boolean)).toHaveLength(1);
    expect(await scoresIn(cwd)).toMatchObject([{ won: counted[1] }]);
  });

  test('is not given up by a new board in one of them', async () => {
    const { cwd, file } = await rankedSave();
    const [first, second] = await Promise.all([resume(cwd), resume(cwd)]);
    await first('new');
    await second('flag 1 1');
    for (const line of ['flag 2 2', 'new']) await first(line);
    expect(JSON.parse(readFileSync(file, 'utf8')).moves).toHaveLength(2);
  });
});

test('a copy of a save cannot win a game that has been lost', async () => {
  const { cwd, file } = await rankedSave();
  cpSync(file, `${cwd}/copy`);
  await tilegames('mines play --resume', '1 1\n', { cwd });
  cpSync(`${cwd}/copy`, file);
  writeFileSync(filesIn(cwd, 'games')[0], '');
  expect((await tilegames('mines play --resume', '4 5\n', { cwd })).stdout).toContain(
    'Not counted: this game has ended before.',
  );
  expect(await scoresIn(cwd)).toMatchObject([{ won: false }]);
});

test.each([
  ['new\nnew\nundo\n', 'Rank 1 of 1.'],
  ['new\nflag 1 1\nundo\nundo\n', 'Rank 1 of 1.'],
  ['restart\nnew\nundo\nundo\n', 'Rank 1 of 1.'],
  ['restart\n1 1\nundo\nundo\n', 'Not ranked: a restart, an undo.'],
])('undo takes back %j', async (slip, standing) => {
  const { cwd } = await rankedSave();
  const { stdout } = await tilegames('mines play --resume', `${slip}4 5\n`, { cwd });
  expect(stdout.split('Back in the game that you left.').at(-1)).toContain(standing);
  expect(filesIn(cwd, 'saves')).toEqual([]);
});

test.each(['new', 'restart'])('a game outlasts %s and then quit', async (slip) => {
  const { cwd } = await rankedSave();
  expect((await tilegames('mines play --resume', `${slip}\n`, { cwd })).stdout).toContain('Saved.');
  expect((await tilegames('mines play --resume', '4 5\n', { cwd })).stdout).toContain(
    'Rank 1 of 1.',
  );
});
