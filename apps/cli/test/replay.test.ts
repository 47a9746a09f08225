import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, SMALL, SURE, tilegames } from './games.ts';
import { scratch } from './programs.ts';
import { Terminal } from './terminal.ts';

/** Two forced guesses, a flood, and a chord on a wrong flag. */
const MOVES = '2 2\n4 1\nflag 4 5\nchord 3 4\n';

test('a bare replay reviews the last game, and --guesses shows only its guesses', async () => {
  const { cwd } = await tilegames(SMALL, MOVES);
  const { stdout } = await tilegames('replay', '', { cwd });
  expect(stdout.match(/^(Move|Review|A wrong).*/gm)).toEqual([
    // Two mines in twenty tiles, and then one in the eleven that the 1 does not touch.
    'Move 1 of 4: reveal 2 2. A forced guess: the chance of a mine was 10%, and no tile was certain to be safe.',
    'Move 2 of 4: reveal 4 1. A forced guess: the chance of a mine was 9%, and no tile was certain to be safe.',
    'Move 3 of 4: flag 4 5.',
    'Move 4 of 4: chord 3 4. A certain mine: the numbers proved it, and (4, 5) was certain to be safe.',
    'A wrong flag at (4, 5) caused it. (3, 5) was certain to be a mine, by the number at (2, 4), and (4, 5) was certain to be safe.',
    'Review: 2 forced guesses and 1 certain mine; you had no chance to get through.',
  ]);

  const guesses = (await tilegames('replay --guesses', '', { cwd })).stdout;
  expect(guesses.match(/^(Before move|Move) \d/gm)).toEqual([
    'Before move 1',
    'Before move 2',
    'Before move 4',
    'Move 4',
  ]);
  expect(guesses).toContain('2  13%   1 13%   #   #');
  expect((await tilegames(SMALL, `${MOVES}review\n`)).stdout).toMatch(
    /Before move 4[^]*Review: 2 forced/,
  );
});

test('the last twenty games are kept, and a piped record comes before them', async () => {
  const { cwd } = await tilegames(SURE, '1 1\nnew\n'.repeat(21));
  await tilegames('fifteen play --size 3', 'solve\n', { cwd });
  const record = JSON.stringify({
    version: 1,
    game: 'fifteen',
    setup: { size: 3, seed: 1 },
    layout: [1, 2, 3, 4, 5, 6, 7, 0, 8],
    moves: [],
    ms: 0,
    assists: [],
  });
  const titles = [['replay'], ['replay --last 2'], ['replay', record]].map(
    async ([line, input]) => (await tilegames(line, input, { cwd })).stdout.split('\n')[0],
  );
  expect(await Promise.all(titles)).toEqual([
    'Fifteen, 3x3.',
    'Minesweeper, 3x3/8.',
    'Fifteen, 3x3 shuffled.',
  ]);
  expect(filesIn(cwd, 'games')).toHaveLength(20);
});

test('the review opens from a lost game, jumps between guesses, and leads back', async () => {
  const terminal = new Terminal('tilegames', `exec "$0" ${SMALL}`);
  await terminal.shows('quit');
  terminal.type('jl jjh llllfkh  ');
  await terminal.shows(/You hit a mine[^]*A wrong flag at \(4, 5\) caused it[^]*v review/);
  terminal.type('v');
  await terminal.shows(/The start of 4 moves\.\s+Next: reveal 2 2\. A forced guess/);
  terminal.type('j');
  await terminal.shows(/13 +1 13[^]*Each other ■: 9%[^]*Next: reveal 4 1\./);
  terminal.click(75, 1);
  await terminal.shows(/Move 4 of 4[^]*Review: /);
  terminal.type('q');
  await terminal.shows('v review  u undo  r restart');
});

test('a RAWVF replay opens with its review', async () => {
  const replay =
    'RawVF_Version: Rev5\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n0.00 lc (8 8)\n0.00 lr (8 8)\n1.50 lc (40 8)\n1.50 lr (40 8)\n';
  expect((await tilegames('replay', replay)).stdout).toMatch(
    /You won! Time 1\.5 s[^]*Review: no guesses/,
  );
});

const record = (fields) =>
  JSON.stringify({
    version: 1,
    game: 'mines',
    layout: null,
    moves: [],
    ms: 0,
    assists: [],
    ...fields,
  });

test.each([
  ['game.rmv', '*rmv\0\x01', 'RMV format cannot be read: convert it to RAWVF'],
  [
    'huge.json',
    record({ setup: { rows: 2000, cols: 2000, mineCount: 3e6, seed: 1, firstClick: 'any' } }),
    'rows must be a whole number from 1 to 100',
  ],
  [
    'bare.json',
    record({ setup: { rows: 9, cols: 9, mineCount: 10 } }),
    'no layout, and it has no seed',
  ],
])('%s is refused', async (name, content, message) => {
  const cwd = scratch();
  writeFileSync(join(cwd, name), content);
  for (const line of ['replay', 'mines play --resume']) {
    expect(await tilegames(`${line} ${name}`, '', { cwd })).toMatchObject({
      stderr: expect.stringContaining(message),
      exitCode: 2,
    });
  }
});
