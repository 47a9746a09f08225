import { join } from 'node:path';
import { formatRecord, Session } from '@tilegames/engine';
import { Layout, MINES, Minesweeper, minesweeperFrom } from '@tilegames/engine/mines';
import { describe, expect, test } from 'vitest';
import { run, shell } from './programs.ts';

const data = process.env.TILEGAMES_DATA;
if (!data)
  console.warn("TILEGAMES_DATA is not set: skipping another program's MBF file, and real replays.");

const mines = (line, input, env) => run('tilegames', ['mines', ...line.split(' ')], { input, env });
const json = async (line, input) => JSON.parse((await mines(`${line} --json`, input)).stdout);

describe('mines analyze', () => {
  test('draws the chances and explains the hint', async () => {
    const { stdout, exitCode } = await mines('analyze --mines 2', '####\n11##\n');
    expect(exitCode).toBe(0);
    expect(stdout).toContain('1 50% 50%   S 50%\n2   1   1   S 50%\n');
    expect(stdout).toContain('so (1, 3) and (2, 3) are safe.');
    const coloured = await mines('analyze --mines 2', '####\n11##\n', { FORCE_COLOR: '1' });
    expect(coloured.stdout).toContain('\x1b[32mS');
  });

  test('reads the last board of mine_sweeper.out, and keeps its labels', async () => {
    const game = await run('mine_sweeper.out', ['4', '5', '2', '2'], { input: '3 0 0 0 0 2' });
    const result = await json('analyze', game.stdout);
    expect(result).toMatchObject({ mineCount: 2, exact: true, safe: [19], mined: [0, 14] });
    expect(result.hint.text).toContain('(3, 4) is safe');
  });

  test('reviews a recorded loss', async () => {
    const options = { rows: 1, cols: 5, mineCount: 1, firstClick: 'any' };
    const game = new Minesweeper(options, new Layout(options, [4]));
    const session = new Session(MINES, game, { now: () => 0 });
    for (const col of [3, 4]) session.play({ action: 'reveal', row: 0, col });
    const { loss } = await json('analyze', formatRecord(session.record()));
    expect(loss).toMatchObject({ kind: 'safe-tile', index: 4, risk: 0.5, safe: [1, 0] });
  });

  test('names the clues of an impossible position', async () => {
    expect(await mines('analyze --mines 3', '0#2###1#')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('check (1, 1) and (1, 3)'),
      exitCode: 1,
    });
  });

  test.runIf(data)("measures another program's MBF file", async () => {
    const result = await json(`analyze ${join(data, 'solver/expert.mbf')}`);
    expect(result).toMatchObject({ mineCount: 99, bbbv: 160, openings: 14, islands: 10 });
  });

  test.runIf(data).each([
    ['won', 3070, 28, 'The game was won in 3.07 s, on a board of 3BV 28.'],
    ['lost', 27887, 64, 'The game was lost after 27.887 s, on a board of 3BV 64.'],
  ])("a real player's replay is %s, in its known time", async (status, ms, bbbv, sentence) => {
    const line = `analyze ${join(data, `replays/${status}.rawvf`)}`;
    expect((await json(line)).replay).toEqual({ status, ms, bbbv });
    expect((await mines(line)).stdout).toContain(sentence);
  });

  test('reviews a loss in a replay', async () => {
    const replay = 'Width: 5\nHeight: 1\nMines: 1\nBoard:\n0000*\n0 lr (50 0)\n1.5 lr (70 0)\n';
    expect(await json('analyze', replay)).toMatchObject({
      loss: { kind: 'safe-tile', index: 4 },
      replay: { status: 'lost', ms: 1500, bbbv: 1 },
    });
  });

  test('reads a record that starts from a given position', async () => {
    const session = new Session(MINES, minesweeperFrom('*..*/oo..'), { now: () => 0 });
    const record = formatRecord(session.record());
    expect(await json('analyze', record)).toEqual(await json('analyze --mines 2', '####\n11##'));
  });

  test('says what it chose and what it skipped', async () => {
    const board = 'My game\nxxxx\n11xx\n';
    const clean = await mines('analyze --mines 2', '####\n11##\n');
    expect(await mines('analyze --mines 2', board)).toMatchObject({
      stdout: `${clean.stdout}\nRead "x" as a concealed tile.\n`,
      stderr: expect.stringContaining('line 1 is skipped'),
    });
    expect((await mines('analyze --mines 2 --json', board)).stderr).toContain('Read "x" as');
  });

  test('names the flags that settle a board, and takes them', async () => {
    const board = '0 1 # #\n1 2 # #\n2 # # #\n';
    expect(await mines('analyze --mines 4', board)).toMatchObject({
      stdout: '',
      stderr: expect.stringMatching(
        /--labels rows reads it as 3 by 3.*--labels none reads it as 3 by 4/,
      ),
      exitCode: 2,
    });
    expect(await json('analyze --mines 4 --labels rows', board)).toMatchObject({
      rows: 3,
      cols: 3,
    });

    expect((await mines('analyze --mines 1', '/1.\n/1.')).stderr).toContain('--signs "/=0" reads');
    expect(await json('analyze --mines 1 --signs /=0', '/1.\n/1.')).toEqual(
      await json('analyze --mines 1', '01#\n01#'),
    );
  });

  test('asks for a total that the board does not give', async () => {
    expect(await mines('analyze', 'XXXX\n11XX')).toMatchObject({
      stderr: expect.stringContaining('(reading "X" as a concealed tile): add --mines'),
      exitCode: 2,
    });
  });

  test('says when a layout needs a guess', async () => {
    expect((await mines('analyze', '...*\n....\n')).stdout).toContain('It needs a guess wherever');
  });
});

describe('mines generate', () => {
  test.each(['text', 'json', 'mbf'])('writes a no-guess board as %s', async (format) => {
    const board = '--level hard --first-click no-guess --seed 1 --start 2,3';
    const start = format === 'mbf' ? '--start 2,3' : '';
    const { stdout } = await shell(
      'tilegames',
      `"$0" mines generate ${board} --format ${format} | "$0" mines analyze --json ${start}`,
    );
    expect(JSON.parse(stdout)).toMatchObject({ mineCount: 99, needsGuess: false, start: [1, 2] });
  });

  test("gives the assignment's layout, and goes on with the next seed", async () => {
    const board = '--rows 4 --cols 5 --mines 2 --first-click any';
    const { stdout } = await mines(`generate ${board} --seed 1 --count 2 --format json`);
    expect(JSON.parse(stdout.split('\n')[1])).toMatchObject({
      seed: 2,
      mines: [
        [2, 4],
        [0, 0],
      ],
    });
  });

  test('stops when its reader does', async () => {
    const result = await shell('tilegames', '"$0" mines generate --count 1000000 | head -1');
    expect(result).toMatchObject({ stdout: expect.stringMatching(/^9 by 9/), stderr: '' });
  });
});

describe('mines autoplay', () => {
  test('wins about nine beginner games in ten', async () => {
    const { won, winRate, interval } = await json('autoplay --first-click safe --seed 1');
    expect(winRate).toBe(won / 1000);
    expect(winRate).toBeGreaterThan(0.89);
    expect(interval[1] - interval[0]).toBeCloseTo(0.035, 2);
  });

  test('wins every no-guess game without guessing', async () => {
    const { stdout } = await mines(
      'autoplay --level hard --first-click no-guess --seed 1 --games 20',
    );
    expect(stdout).toContain('Won 20 of 20 games: 100.0% (95% interval 83.9% to 100.0%)');
    expect(stdout).toContain('0.00 a game');
  });
});

test.each([
  ['generate --start 10,1', 'the start 10,1 is off a board of 9 by 9'],
  ['generate --start 0,1', 'counted from 1'],
  ['generate --format mbf --count 2', 'holds one board'],
  ['generate --format mbf --rows 256 --cols 9 --mines 1', 'at most 255 rows'],
  ['analyze missing.txt', 'cannot read missing.txt'],
])('mines %s is refused', async (line, message) => {
  const expected = { stdout: '', stderr: expect.stringContaining(message), exitCode: 2 };
  expect(await mines(line)).toMatchObject(expected);
});
