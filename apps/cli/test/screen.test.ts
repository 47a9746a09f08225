// The full-screen games, on a real pseudo-terminal.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCases } from '@tilegames/conformance';
import { describe, expect, test } from 'vitest';
import { filesIn, SMALL, tilegames } from './games.ts';
import { scratch } from './programs.ts';
import { Terminal } from './terminal.ts';

const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);

async function open(line, options) {
  const terminal = new Terminal('tilegames', `exec "$0" ${line}`, options);
  await terminal.shows('quit');
  return terminal;
}

/** Clicks a Minesweeper tile where its labels say that it is. */
function clickTile(terminal, row, col, button) {
  const y = terminal.lines.findIndex(
    (line) => line.trimStart().startsWith(`${row} `) && /[■·]/.test(line),
  );
  terminal.click(terminal.lines[1].search(new RegExp(`\\b${col}\\b`)), y, button);
}

describe('Minesweeper', () => {
  test('is won by keys', async () => {
    const terminal = await open(SMALL);
    terminal.type(`f${DOWN}l `);
    await terminal.shows(/Mines left: 1[^]*1 +F +■[^]*2 +■ \[1\] ■/);
    terminal.type(`c${RIGHT}${RIGHT}lj?`);
    await terminal.shows(/3 +· +· +· +1 \[\?\]/);
    terminal.type('j\r');
    await terminal.shows(/You won! Time [\d.]+ s, score \d+, 3BV 2/);
    terminal.type('q');
    expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  });

  test('is lost and won by mouse', async () => {
    const terminal = await open(SMALL);
    for (const click of [
      [2, 2],
      [1, 2, 2],
      [2, 2, 1],
    ])
      clickTile(terminal, ...click);
    await terminal.shows(/1 +@ +X[^]*You hit a mine/);
    terminal.type('r');
    await terminal.shows('The same board');
    for (const click of [
      [4, 1],
      [4, 5],
    ])
      clickTile(terminal, ...click);
    await terminal.shows(/You won![^]*a chosen board,\s+a restart\./);
  });

  test('asks before it throws a long game away', async () => {
    const terminal = await open(SMALL);
    terminal.type(`${'f'.repeat(11)}rlr`);
    await terminal.shows(/Mines left: 1[^]*Press r again/);
    terminal.type('r');
    await terminal.shows(/Mines left: 2[^]*The same board/);
  });

  test('hides the board in a pause, and runs out of time with no key pressed', async () => {
    const terminal = await open(`${SMALL} --time-limit 1`);
    terminal.type('fp');
    await terminal.shows('Paused');
    expect(terminal.screen).not.toContain('■');
    terminal.type('p');
    await terminal.shows(/Time left: 0:00[^]*Time is up[^]*v review {2}r restart/);
  });

  test('scrolls a board that does not fit, and follows a resize', async () => {
    const terminal = await open('mines play --rows 40 --cols 50 --mines 200', {
      cols: 60,
      rows: 20,
    });
    expect(terminal.screen).toMatch(/→[^]*↓/);
    terminal.type(`\x1b[F${'J'.repeat(9)}`);
    await terminal.shows(/←.* 50\n[^]*\n *40 .*>■\n/);
    clickTile(terminal, 35, 40, 2);
    await terminal.shows(/\n *35 .*>F/);
    terminal.resize(170, 50);
    await terminal.shows(/\n +1 +2 +3 .* 50\n +1 [^]*\n +35 .*\[F\][^]*\n +40 /);
  });

  test('redraws only the lines that change, and never clears the screen', async () => {
    const terminal = await open('mines play --level hard');
    terminal.raw = '';
    terminal.type('j');
    await terminal.shows(/\n *2 >/);
    expect(terminal.raw.match(/\[\d*[HJ]/g)).toEqual(['[3H', '[4H']);
  });

  test.each([
    [{}, true],
    [{ NO_COLOR: '1' }, false],
  ])('with %j, colour is %s', async (env, coloured) => {
    expect(/[34]8;5/.test((await open(SMALL, { env })).raw)).toBe(coloured);
  });
});

describe('Fifteen', () => {
  const { dialogue } = loadCases().find(({ name }) => name === 'fifteen/win-3');
  const moves = dialogue.map(({ input }) => input.trim()).filter(Boolean);

  test.each(['keys', 'mouse'])('is won by %s', async (way) => {
    const terminal = await open('fifteen play --size 3');
    const find = (tile) => {
      const y = terminal.lines.findIndex((line) => line.includes(`│  ${tile} │`));
      return { x: terminal.lines[y].indexOf(`│  ${tile} │`), y };
    };
    let blank = { x: find(3).x, y: find(1).y };
    for (const [n, tile] of moves.entries()) {
      const { x, y } = find(tile);
      if (way === 'mouse') terminal.click(x + 2, y);
      else terminal.type(x > blank.x ? LEFT : x < blank.x ? 'l' : y > blank.y ? UP : 'j');
      await terminal.shows(`Moves: ${n + 1} `);
      blank = { x, y };
    }
    await terminal.shows(/You won!.* 30 moves/);
  });

  test('slides a whole line with Shift', async () => {
    const terminal = await open('fifteen play');
    terminal.type('\x1b[1;2CJ');
    await terminal.shows('Moves: 6');
  });
});

test('the menu opens a game, and then offers to resume it', async () => {
  const terminal = await open('');
  terminal.type(`${DOWN}\r`);
  await terminal.shows('Minesweeper, intermediate');
  terminal.type('f\x1b');
  await terminal.shows(/Resume\n.*intermediate/);
  terminal.click(30, terminal.lines.findIndex((line) => line.includes('Resume')) + 1);
  await terminal.shows('[F]');
});

test('--plain on a terminal reads the keyboard a line at a time', async () => {
  const terminal = new Terminal('tilegames', `"$0" ${SMALL} --plain`);
  await terminal.shows(/>$/);
  terminal.type('1 1\r');
  await terminal.shows('You hit a mine');
  expect(terminal.raw).not.toContain('\x1b');
});

test('a replay plays by itself, and steps back', async () => {
  const cwd = scratch();
  await tilegames(`${SMALL} --record game.json`, '4 1\n4 5\n', { cwd });
  const terminal = await open('replay game.json', { cwd });
  await terminal.shows('Move 2 of 2: reveal 4 5. You won!');
  terminal.type(LEFT);
  await terminal.shows('Move 1 of 2: reveal 4 1.');
});

describe('the terminal is restored, and the game saved', () => {
  const CRASH = `process.on('SIGUSR2', () => { throw new Error('crash'); }); require('fs').writeFileSync('pid', String(process.pid));`;

  async function startGame() {
    const cwd = scratch();
    writeFileSync(join(cwd, 'crash.cjs'), CRASH);
    const line = `trap : INT; stty -g > before; node -r ./crash.cjs "$0" ${SMALL} 2> err; code=$?; stty -g | cmp - before && echo "restored $code"; read`;
    const terminal = new Terminal('tilegames', line, { cwd });
    await terminal.shows('quit');
    terminal.type('f');
    await terminal.shows('[F]');
    return { terminal, pid: Number(readFileSync(join(cwd, 'pid'), 'utf8')) };
  }

  function expectRestored({ xterm, raw }) {
    expect([
      xterm.buffer.active.type,
      xterm.modes.mouseTrackingMode,
      xterm.modes.wraparoundMode,
    ]).toEqual(['normal', 'none', true]);
    expect(raw.lastIndexOf('\x1b[?25h')).toBeGreaterThan(raw.lastIndexOf('\x1b[?25l'));
  }

  test.each([
    ['q', 0],
    ['\x03', 130],
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGQUIT', 131],
    ['SIGUSR2', 1],
  ])('after %j, with exit %d', async (way, code) => {
    const { terminal, pid } = await startGame();
    if (way.startsWith('SIG')) process.kill(pid, way);
    else terminal.type(way);
    await terminal.shows(
      new RegExp(`^Saved. To go on: tilegames mines play --resume\nrestored ${code}$`),
    );
    expectRestored(terminal);
  });

  test('while it is stopped', async () => {
    const { terminal, pid } = await startGame();
    process.kill(pid, 'SIGTSTP');
    await expect.poll(() => terminal.screen).toBe('');
    expectRestored(terminal);
    await expect.poll(() => process.kill(pid, 'SIGCONT') && terminal.screen).toMatch('Paused');
  });

  test('when it is closed', async () => {
    const { terminal } = await startGame();
    await terminal.shows('0:01');
    terminal.pty.destroy();
    await expect
      .poll(() => JSON.parse(readFileSync(filesIn(terminal.cwd, 'saves').sort()[0], 'utf8')).ms)
      .toBeGreaterThan(1000);
    expect(readFileSync(join(terminal.cwd, 'err'), 'utf8')).toBe('');
  });
});
