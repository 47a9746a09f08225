import { describe, expect, test } from 'vitest';
import { SMALL, SURE, tilegames } from './games.ts';
import { shell, start } from './programs.ts';

const timeless = (stdout) => stdout.replace(/Time.*/g, '');

test('a win shows the time, the score, 3BV and why it is not ranked', async () => {
  expect(await tilegames(SMALL, '4 1\n4 5\n')).toMatchObject({
    stdout: expect.stringMatching(
      /You won! Time [\d.]+ s, score \d+, 3BV 2, [\d.]+ 3BV\/s\. Not ranked: a chosen board\.\n2 clicks, 100% efficiency\./,
    ),
    stderr: '',
    exitCode: 0,
  });
});

test('case, spacing, commas and encoding do not matter', async () => {
  const clean = await tilegames(SMALL, 'flag 1 1\n4 1\nundo\nquit\n');
  const messy = await tilegames(
    SMALL,
    Buffer.from('\uFEFF FLAG\t(1,1)\r\n4,01 \r\nUndo\r\nQUIT', 'utf16le'),
  );
  expect(timeless(messy.stdout)).toBe(timeless(clean.stdout));
});

test('a move may have any separators and brackets, and its word may come last', async () => {
  const play = async (input) => timeless((await tilegames(SMALL, input)).stdout);
  expect(await play('2;2\n[1,2]\n1 3 f\n1,3f\n?{4:4}\n４/１\n')).toBe(
    await play('2 2\n1 2\nflag 1 3\nflag 1 3\nquestion 4 4\n4 1\n'),
  );
});

test('a wrong line says what is wrong, and costs nothing', async () => {
  const wrong = {
    'flg 1 1': '"flg" is not a command. Did you mean flag?',
    '\x1b[2J': '"\\x1b[2j" is not a command. Type help to see them all.',
    '1': 'That is too little. Type ROW COL.',
    'flag 1 1 1': 'That is too much. Type flag ROW COL.',
    'new 1': 'That is too much. Type new alone.',
    '1 x': '"x" is not a whole number. Type ROW COL.',
    '0 6': 'Row 0, column 6 is off the board. Rows go from 1 to 3, and columns from 1 to 3.',
    'chord 1 1': 'Row 1, column 1 is not revealed. A chord starts from a number.',
    undo: 'There is no move to undo.',
  };
  const { stdout } = await tilegames(SURE, `${Object.keys(wrong).join('\n')}\n1 1\n`);
  expect(stdout.split('\n> ').slice(1, -2)).toEqual(Object.values(wrong));
  expect(stdout).toContain('Rank 1 of 1.');
});

test('a pause hides the board and refuses moves', async () => {
  const { stdout } = await tilegames(SMALL, 'pause\n1 1\nboard\nresume\n1 1\n');
  expect(stdout).toMatch(
    /> Paused.*\n> The game is paused.\n> Paused.*\n> Mines left[^]*You hit a mine/,
  );
});

test('the time limit ends the game before a late move counts', async () => {
  const running = start('tilegames', `${SMALL} --time-limit 1`.split(' '));
  running.child.stdin.write('4 1\n');
  await running.until((stdout) => stdout.split('> ').length > 2);
  await new Promise((resolve) => setTimeout(resolve, 1100));
  expect((await running.finish('4 5\n')).stdout).toMatch(
    /Time is up\. Time 1\.0 s, score 0[^]*The game is over/,
  );
});

test('Fifteen slides lines, by number or by direction', async () => {
  const { stdout } = await tilegames('fifteen play --size 3', '2\n7\n99\ndown\nundo\n');
  expect(stdout.split('> ').slice(1, -1).map(timeless)).toEqual([
    'Moves: 2. \n8 7 6\n5 4 3\n_ 2 1\n',
    'Tile 7 is not in line with the blank.\n',
    'There is no tile 99. The tiles go from 1 to 8.\n',
    'Moves: 3. \n8 7 6\n_ 4 3\n5 2 1\n',
    'Moves: 2. \n8 7 6\n5 4 3\n_ 2 1\n',
  ]);
});

test('Fifteen can have a time limit', async () => {
  expect((await tilegames('fifteen play --time-limit 90')).stdout).toContain('Time left: 1:30');
});

test('a bare tilegames offers a menu', async () => {
  expect((await tilegames('', 'seven\n3\n')).stdout).toMatch(
    /3\. Minesweeper hard[^]*> Type a number.*\n> Minesweeper, hard\./,
  );
});

test('an endless line is refused', async () => {
  expect(await shell('tilegames', '"$0" mines play < /dev/zero')).toMatchObject({
    stderr: expect.stringContaining('a line of the input is over'),
    exitCode: 2,
  });
});

describe('the command line', () => {
  test('has help with examples at every level', async () => {
    const check = async (path) => {
      const { stdout, exitCode } = await tilegames(`${path} --help`);
      expect([stdout, exitCode], path).toEqual([
        expect.stringMatching(/\nExamples:\n[^]*tilegames /),
        0,
      ]);
      const listed =
        /\nCommands:\n([^]*?)\n\n/.exec(stdout)?.[1].match(/(?<=^ {2})(?!help)[a-z]+/gm) ?? [];
      return [path, ...(await Promise.all(listed.map((name) => check(`${path} ${name}`)))).flat()];
    };
    expect(await check('')).toContain(' fifteen play');
  });

  test.each([
    ['scroes', 'Did you mean scores?'],
    ['mines paly', 'Did you mean play?'],
    ['mines play --level begginer', 'Did you mean beginner?'],
    ['mines play --rows 5', 'needs --cols and --mines too'],
    ['mines play --rows 101 --cols 5 --mines 1', 'from 1 to 100'],
    ['mines play --rows 3 --cols 3 --mines 1', 'to leave room for an opening'],
    ['mines play --resume --level hard', 'cannot be used with'],
    ['fifteen play --resume', 'no saved game'],
    ['replay', 'no finished game is kept yet'],
    ['replay missing.json', 'cannot read missing.json: no such file'],
  ])('refuses "%s"', async (line, message) => {
    expect(await tilegames(line)).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining(message),
      exitCode: 2,
    });
  });
});
