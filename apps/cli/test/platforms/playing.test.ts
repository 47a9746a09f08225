// The games and the exact programs on Windows, beside the same on the system that runs these tests.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCases } from '@tilegames/conformance';
import { inputOf, outputOf } from '@tilegames/transcript';
import { folderWith } from '../grade/cli.ts';
import { scratch } from '../programs.ts';
import { ours, runOnWindows, terminalOnWindows, useWindows } from './windows.ts';

useWindows();

const ROOT = join(import.meta.dirname, '../../../..');
const shows = (terminal, text) =>
  expect.poll(() => terminal.screen, { timeout: 40_000 }).toMatch(text);

test('Fifteen is drawn in boxes, takes keys, and goes on from its save', async () => {
  const cwd = scratch();
  const game = terminalOnWindows(ours('tilegames', 'fifteen', 'play', '--size', '3'), { cwd });
  await shows(game, /╭────╮╭────╮╭────╮\n +│ {2}8 ││ {2}7 ││ {2}6 │\n +╰────╯╰────╯╰────╯/);
  await shows(game, /←↓↑→\/hjkl slide[^]*q quit/);
  expect(game.screen).not.toMatch(/mouse|click/i);
  game.type('\x1b[C');
  await shows(game, /Moves: 1[^]*│ {2}2 │ {6}│ {2}1 │/);
  game.type('q');
  expect(await game.exited).toMatchObject({ exitCode: 0 });

  const args = ['fifteen', 'play', '--resume', '--plain'];
  expect((await runOnWindows(ours('tilegames', ...args), { cwd })).stdout).toContain('Moves: 1');
});

test('Minesweeper is drawn, played, and saved on Ctrl-C', async () => {
  const game = terminalOnWindows(ours('tilegames', 'mines', 'play', '--seed', '3'));
  await shows(game, /9( {2}■){9}[^]*q quit/);
  expect(game.screen).not.toMatch(/mouse|click/i);
  game.type(' ');
  await shows(game, /1 \[·\] · {2}· {2}1( {2}■){5}/);
  game.type('\x03');
  expect(await game.exited).toMatchObject({ exitCode: 130 });
  await shows(game, 'Saved. To go on');
});

test.each([
  ['20.19.0', false],
  ['22.17.0', true],
])('under Node %s, the mouse is asked for: %s', async (version, isAsked) => {
  // Windows' own console keeps the request to itself, so it is read as it leaves the program.
  const spy = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    const { write } = process.stdout;
    process.stdout.write = (bytes) => {
      fs.appendFileSync('sent', bytes);
      return write.call(process.stdout, bytes);
    };`;
  const cwd = folderWith({ 'spy.cjs': `const fs = require('fs'); ${spy}` });
  const game = terminalOnWindows(ours('tilegames').toSpliced(1, 0, '-r', './spy.cjs'), { cwd });
  await shows(game, 'q quit');
  expect(readFileSync(join(cwd, 'sent'), 'utf8').includes('\x1b[?1000h')).toBe(isAsked);
  game.type('q');
  await game.exited;
});

test('an exact program reads the keyboard', async () => {
  const game = terminalOnWindows(ours('fifteen', '3'));
  await shows(game, 'Tile to move');
  game.type('1');
  // Wine loses an Enter that comes before its first read, and the game passes over empty lines.
  const afterEnter = () => (game.type('\r'), game.screen);
  await expect.poll(afterEnter, { interval: 500, timeout: 40_000 }).toMatch('2 _ 1');
  game.type('0\r');
  expect(await game.exited).toMatchObject({ exitCode: 0 });
});

test.each(['fifteen/log-illegal-moves', 'mine-sweeper/win-by-flood', 'mine-sweeper/wide-labels'])(
  '%s is printed byte for byte, even from a file that PowerShell saved',
  async (name) => {
    const transcript = loadCases().find((each) => each.name === name);
    const { program, args, exitCode, files } = transcript;
    const input = Buffer.from(`\ufeff${inputOf(transcript).replaceAll('\n', '\r\n')}`, 'utf16le');
    const run = await runOnWindows(ours(program, ...args), { input });
    expect(run).toMatchObject({ stdout: outputOf(transcript), exitCode });
    for (const [file, text] of Object.entries(files))
      expect(readFileSync(join(run.cwd, file), 'utf8')).toBe(text);
  },
);

test('a build leaves programs in the root that are no links, and that cmd can pipe', async () => {
  const cwd = join(scratch(), 'a checkout');
  for (const part of ['package.json', 'scripts', 'apps/cli/dist'])
    cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  const place = "(await import('./scripts/programs.js')).placePrograms('.')";
  await runOnWindows(['node', '--input-type=module', '-e', place], { cwd });
  const line = '.\\tilegames fifteen solve --size 3 | .\\fifteen 3';
  expect((await runOnWindows(['cmd', '/c', line], { cwd })).stdout).toMatch(/win!\n$/);
});

test('a file that a virus scanner has open for a moment is written all the same', async () => {
  const scanner = `const fs = require('fs'), { renameSync } = fs;
    const held = fs.openSync('game.json', 'r');
    fs.renameSync = (from, to) => {
      try {
        renameSync(from, to);
      } catch (error) {
        console.error(error.code);
        fs.closeSync(held);
        throw error;
      }
    };`;
  const cwd = scratch();
  const play = ours('tilegames', 'fifteen', 'play', '--size', '3', '--record', 'game.json');
  await runOnWindows(play, { cwd, input: '1\n' });
  writeFileSync(join(cwd, 'scanner.cjs'), scanner);
  const held = play.toSpliced(1, 0, '-r', './scanner.cjs');
  expect(await runOnWindows(held, { cwd, input: '1\n2\n' })).toMatchObject({ stderr: 'EPERM\n' });
  expect(JSON.parse(readFileSync(join(cwd, 'game.json'), 'utf8')).moves).toHaveLength(2);
});
