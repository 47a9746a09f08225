import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Fifteen } from '@tilegames/engine/fifteen';
import { afterAll, describe, expect, test } from 'vitest';
import { needsUnix, pathOf, run, scratch, shell } from './programs.ts';
import { Terminal } from './terminal.ts';

const data = process.env.TILEGAMES_DATA;
if (!data) console.warn("TILEGAMES_DATA is not set: skipping Korf's boards.");

const GRID = '4 1 3\n7 2 6\n_ 5 8\n';
const MOVES = [7, 4, 1, 2, 5, 8];
const UNSOLVABLE = '1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 _';

const solve = (args, input, home = scratch()) =>
  run('tilegames', ['fifteen', 'solve', ...args], { input, env: { TILEGAMES_HOME: home } });

const solutionsIn = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function wins(tiles, moves) {
  const game = new Fifteen({ size: Math.sqrt(tiles.length), rules: 'assignment' }, tiles);
  return moves.every((tile) => game.play(tile).ok) && game.status === 'won';
}

/** Pipes the solution into the assignment's program, and gives what the solver said of it. */
async function winPiped(size, flags, home) {
  const line = `"$0" fifteen solve --size ${size} ${flags} | "$FIFTEEN" ${size}`;
  const env = { FIFTEEN: pathOf('fifteen'), TILEGAMES_HOME: home };
  const { stdout, stderr } = await shell('tilegames', line, { env });
  expect(stdout).toMatch(/\nwin!\n$/);
  expect(stdout).not.toContain('Illegal');
  return stderr;
}

test.each([
  [3, 30, 'optimal'],
  [4, 90, 'not known to be optimal'],
  [5, 156, 'not known to be optimal'],
  [6, 300, 'not known to be optimal'],
  [7, 520, 'not known to be optimal'],
  [8, 800, 'not known to be optimal'],
  [9, 1150, 'not known to be optimal'],
])(
  "the assignment's size %d is won within %d moves, with no cache",
  async (size, most, verdict) => {
    const home = scratch();
    const said = await winPiped(size, size === 4 ? '--fast' : '', home);
    const [, moves, rest] = /^tilegames: (\d+) moves, (.*)\n$/.exec(said);
    expect(Number(moves)).toBeLessThanOrEqual(most);
    expect([rest, readdirSync(home)]).toEqual([verdict, []]);
  },
);

test('a grid saved on Windows gives one tile a line', async () => {
  const file = join(scratch(), 'board.txt');
  writeFileSync(file, `\ufeff${GRID.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await solve([file])).toMatchObject({
    stdout: `${MOVES.join('\n')}\n`,
    stderr: 'tilegames: 6 moves, optimal\n',
    exitCode: 0,
  });
});

test('--json prints one line and nothing else', async () => {
  const stdout = `{"moves":[${MOVES}],"optimal":true}\n`;
  expect(await solve(['--json'], GRID)).toMatchObject({ stdout, stderr: '', exitCode: 0 });
});

test('with the blank first, the moves lead to that goal', async () => {
  const board = '1 5 2 3 4 6 0 7 8 9 10 11 12 13 14 15';
  const first = await solve(['--fast', '--goal', 'blank-first'], board);
  expect(first).toMatchObject({ stdout: '6\n5\n1\n', exitCode: 0 });
  expect(await solve(['--fast'], board)).toMatchObject({
    stderr: expect.stringContaining('use --goal blank-first'),
    exitCode: 1,
  });
  // On a board of odd size, both goals can be reached from the same boards.
  expect((await solve([], '2 1 3 4 5 6 7 8 0')).stderr).not.toContain('--goal');
});

test.each([
  ['2 8 3/1 6 4/7 0 5', 'blank-last', true],
  ['1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7', 'blank-first', true],
  [UNSOLVABLE, 'blank-last', false],
])(
  '%s, which cannot reach %s, is told if it can reach the spiral',
  async (board, goal, canReach) => {
    const { stderr, exitCode } = await solve(['--fast', '--goal', goal], board);
    expect([stderr.includes('spiral goal'), exitCode]).toEqual([canReach, 1]);
  },
);

test('the whole output of the game gives its last board', async () => {
  const game = await run('fifteen', ['3'], { input: '1 7 4 0' });
  const { stdout } = await solve([], '8 7 6\n5 _ 3\n2 4 1');
  expect(await solve([], game.stdout)).toMatchObject({ stdout, exitCode: 0 });
});

test('a batch answers line for line, and is exit 1 if a board is unsolvable', async () => {
  const input = `${UNSOLVABLE}\n1 2 3 4 5 6 7 8 0\n${GRID.replaceAll('\n', ' ')}`;
  expect(await solve(['--batch'], input)).toMatchObject({
    stdout: `unsolvable\n\n${MOVES.join(' ')}\n`,
    stderr: expect.stringMatching(/line 1: no slides.*\n.*2 boards solved, 2 known to be optimal/),
    exitCode: 1,
  });
  const moves = solutionsIn(await solve(['--batch', '--json'], input)).map((line) => line.moves);
  expect(moves).toEqual([null, [], MOVES]);
});

test.each([
  ['an unsolvable board', [], UNSOLVABLE, 1, 'their parity is odd'],
  ['a repeated tile', [], GRID.replace('8', '5'), 2, 'tile 5 is repeated; tile 8 is missing'],
  ['a bad line in a batch', ['--batch'], '1 2 3 4 5 6 7 0 8\n1 2', 2, 'line 2: 3 by 3 needs'],
  ['too much input', [], '1 '.repeat(600_000), 2, 'over the limit of 1 MB'],
  ['a missing file', ['none.txt'], '', 2, 'cannot read none.txt'],
  ['a file with --size', ['-', '--size', '3'], GRID, 2, 'not both'],
  ['size 10', ['--size', '10'], '', 2, 'from 3 to 9'],
])('%s is refused before any work', async (_, args, input, exitCode, message) => {
  const home = scratch();
  const stderr = expect.stringContaining(message);
  expect(await solve(args, input, home)).toMatchObject({ stdout: '', stderr, exitCode });
  expect(readdirSync(home)).toEqual([]);
});

test('on a terminal, it says what to type', async () => {
  const terminal = new Terminal('tilegames', '"$0" fifteen solve');
  await terminal.shows(/type a row a line/);
  terminal.type(`${GRID}\x04`);
  await terminal.shows(/6 moves, optimal/);
});

// These share one home, so that the tables are built once in the whole test run.
describe('with the tables', { timeout: 120_000 }, () => {
  const home = mkdtempSync(join(tmpdir(), 'tilegames-'));
  const file = join(home, 'cache', 'fifteen-tables-2.bin');
  afterAll(() => rmSync(home, { recursive: true, force: true }));

  test('a damaged cache is built again, behind a progress bar', async () => {
    needsUnix('bash');
    mkdirSync(join(home, 'cache'));
    writeFileSync(file, 'damaged');
    const line = `echo 1 2 3 4 5 6 7 8 9 10 11 12 13 14 _ 15 | "$0" fifteen solve`;
    const terminal = new Terminal('tilegames', line, { env: { TILEGAMES_HOME: home }, cols: 200 });
    await terminal.exited;
    await terminal.shows(/damaged.*\n15\ntilegames: 1 move, optimal$/);
    expect(terminal.raw).toMatch(/Building the tables.* [1-9]\d%/);
    // Tables with another checksum need another TABLES_VERSION.
    expect(readFileSync(file).toString('hex', 0, 8)).toBe('e628b91d2d9d6560');
  });

  test("the assignment's 4 by 4 is won in 70 moves, from the cache", async () => {
    needsUnix('bash');
    const { mtimeMs } = statSync(file);
    expect(await winPiped(4, '', home)).toBe('tilegames: 70 moves, optimal\n');
    expect(statSync(file).mtimeMs).toBe(mtimeMs);
  });

  test('lengths equal those that the search without tables proves', async () => {
    const boards = Array.from({ length: 20 }, (_, seed) => new Fifteen({ size: 4, seed }).tiles);
    const best = solutionsIn(await solve(['--batch', '--json'], boards.join('\n'), home));
    expect(boards.filter((tiles, n) => !wins(tiles, best[n].moves))).toEqual([]);

    // The last 30 moves of an optimal solution are optimal too, and few enough to prove without.
    const endings = boards.map((tiles, n) => {
      const game = new Fifteen({ size: 4 }, tiles);
      for (const tile of best[n].moves.slice(0, -30)) game.play(tile);
      return game.tiles;
    });
    const proven = solutionsIn(await solve(['--batch', '--json', '--fast'], endings.join('\n')));
    expect(proven.map(({ moves, optimal }) => [moves.length, optimal])).toEqual(
      boards.map(() => [30, true]),
    );
  });

  test.runIf(data)("Korf's 100 boards are won at their listed lengths", async () => {
    const korf = join(data, 'solver/korf100.txt');
    const rows = readFileSync(korf, 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split(' ').map(Number));
    const solutions = solutionsIn(await solve(['--batch', '--json', korf], '', home));
    expect(
      solutions.map(({ moves }, n) => wins(rows[n].slice(0, 16), moves) && moves.length),
    ).toEqual(rows.map((row) => row[16]));
  });
});
