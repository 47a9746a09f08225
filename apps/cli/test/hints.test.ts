import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { filesIn, scoresIn, SMALL, tilegames } from './games.ts';
import { start } from './programs.ts';
import { Terminal } from './terminal.ts';

/** Asks for a hint and types what `obey` makes of it, until the game is won. */
async function followHints(line, first, obey) {
  const running = start('tilegames', line.split(' '));
  const type = async (text) => {
    const seen = running.stdout.length;
    running.child.stdin.write(`${text}\n`);
    await running.until((stdout) => stdout.length > seen && stdout.endsWith('\n> '));
    return running.stdout.slice(seen);
  };
  await running.until((stdout) => stdout.endsWith('> '));
  await type(first);
  while (!running.stdout.includes('You won')) {
    const hint = await type('hint');
    const moves = obey(hint);
    expect(moves, hint).not.toEqual([]);
    for (const move of moves) await type(move);
  }
  return running.finish();
}

describe('Minesweeper', () => {
  test('hints alone win a no-guess board, which is then not ranked', async () => {
    const verdicts = /(\(\d+, \d+\))(?: and \d+ more)? (?:is|are) (safe|a mine|mines)/g;
    const { cwd } = await followHints(
      'mines play --level intermediate --first-click no-guess',
      '8 8',
      (hint) =>
        [...hint.matchAll(verdicts)].map(
          ([, tile, verdict]) => `${verdict === 'safe' ? 'reveal' : 'flag'} ${tile}`,
        ),
    );
    expect(await scoresIn(cwd)).toMatchObject([{ won: true, ranked: false }]);
  });

  test('the odds show on the board, and a loss is reviewed', async () => {
    const { stdout } = await tilegames(SMALL, '2 2\nodds\n1 1\n');
    expect(stdout).toMatch(
      /2 {2}13% {3}1 13% {3}# {3}#\n.*\n.*\nAway from the numbers \(11 tiles\), the chance of a mine is 9%\./,
    );
    expect(stdout).toMatch(/You hit a mine.*\nThat was a forced guess/);
  });

  test.each([
    ['from the first reveal on', 'odds\n5 5\n', true],
    ['not before it', 'odds\nodds\n5 5\n', false],
    ['not during a pause', '5 5\npause\nodds\n', false],
    ['once a pause is over', '5 5\npause\nodds\nresume\n', true],
  ])('the odds count as a hint %s', async (_, input, counts) => {
    const { cwd } = await tilegames('mines play --seed 7', input);
    const { assists } = JSON.parse(readFileSync(filesIn(cwd, 'saves')[0], 'utf8'));
    expect(assists.includes('hint')).toBe(counts);
  });

  test('the odds do not pass to a new board', async () => {
    const { cwd } = await tilegames('mines play --seed 7', '5 5\nodds\nnew\n5 5\n');
    const assists = filesIn(cwd, 'saves').map(
      (file) => JSON.parse(readFileSync(file, 'utf8')).assists,
    );
    expect(assists.sort()).toEqual([[], ['seed', 'hint']]);
  });

  test('a hint is pointed out on the full screen', async () => {
    const terminal = new Terminal('tilegames', `exec "$0" ${SMALL}`, { env: { NO_COLOR: '1' } });
    await terminal.shows('hint');
    terminal.type('jjj i');
    await terminal.shows(/\(1\)[^]*needs every tile/);
    terminal.type('o');
    await terminal.shows(/ 1 00\n +00 safe +1-9 .* \* mine/);
  });
});

describe('Fifteen', () => {
  test('hints win 3 by 3, and the fewest moves stand beside those made', async () => {
    const { stdout } = await followHints('fifteen play --size 3', '1', (hint) =>
      /Slide (\d+)/.exec(hint).slice(1),
    );
    expect(stdout).toMatch(
      /[\d.]+ moves\/s, 3\d moves \(fewest possible: 30\)\. Not ranked: a hint\./,
    );
  });

  test('solve plays to the end, line by line', async () => {
    expect((await tilegames('fifteen play --size 5 --shuffle', 'solve\n')).stdout).toMatch(
      /Slid [\d ]+\.\nYou won!/,
    );
  });

  test('solve plays to the end on the full screen, a move at a time', async () => {
    const terminal = new Terminal('tilegames', 'exec "$0" fifteen play --size 3');
    await terminal.shows('solve');
    terminal.type('i');
    await terminal.shows(/╔════╗[^]*Slide \d/);
    terminal.type('s');
    await terminal.shows('You won!');
    expect(terminal.raw).toContain('Moves: 15');
  });
});
