import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCases } from '@tilegames/conformance';
import { outputOf } from '@tilegames/transcript';
import { expect, test } from 'vitest';
import { scratch } from './programs.ts';
import { Terminal } from './terminal.ts';

const MINES = 'mine_sweeper.out';
const game = loadCases().find(({ name }) => name.endsWith('assignment-game-2'));

test("the assignment's game looks on a terminal as its transcript does", async () => {
  const terminal = new Terminal(MINES, `"$0" ${game.args.join(' ')}; read`);
  let expected = '';
  for (const { output, input } of game.dialogue) {
    expected += output;
    await expect.poll(() => terminal.raw.replaceAll('\r', ''), { interval: 10 }).toBe(expected);
    terminal.type(input.replace('\n', '\r'));
    expected += input;
  }
  expect(expected).toMatch(/You Won!!\n$/);
});

test('typing at the keyboard, the prompts still go to standard output', async () => {
  const terminal = new Terminal(MINES, `"$0" ${game.args.join(' ')} > out`);
  for (const { input } of game.dialogue) terminal.type(input);
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  expect(readFileSync(join(terminal.cwd, 'out'), 'utf8')).toBe(outputOf(game));
});

test('a pipe is read even though there is a terminal', async () => {
  await new Terminal(MINES, 'echo 0 0 0 | "$0" 4 5 2 2; read').shows('You Lost :(');
});

test('an empty line and Ctrl-D are passed over', async () => {
  const terminal = new Terminal(MINES, '"$0" 4 5 2 2; read');
  await terminal.shows('Enter row');
  terminal.type('\r\x040 0\r0\r');
  await terminal.shows('You Lost :(');
});

test.each([
  [MINES, '4 5 2 2'],
  ['fifteen', '3'],
])('Ctrl-C ends %s with 130', async (program, args) => {
  const terminal = new Terminal(program, `trap : INT; "$0" ${args}; echo " exit $?"; read`);
  await terminal.shows(/:$/);
  terminal.type('\x03');
  await terminal.shows('exit 130');
});

test('a closed terminal ends the game, even if no hang-up signal comes', async () => {
  const line = `trap '' HUP; node --import 'data:text/javascript,process.on("SIGHUP",()=>{})' "$0" 3 2> err; echo $? > tmp; mv tmp code`;
  const terminal = new Terminal('fifteen', line);
  await terminal.shows('Tile to move');
  terminal.pty.destroy();
  const read = (name) => readFileSync(join(terminal.cwd, name), 'utf8');
  await expect.poll(() => existsSync(join(terminal.cwd, 'code'))).toBe(true);
  expect([read('code'), read('err')]).toEqual([
    '1\n',
    expect.stringMatching(/^fifteen: the input ended before the game did\n$/m),
  ]);
});

test('fifteen clears the screen, and keeps its messages readable', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'log.txt'), 'notes');
  const terminal = new Terminal('fifteen', 'echo before; "$0" 3', { cwd });
  await terminal.shows(
    /^WELCOME TO GAME OF FIFTEEN\n8 7 6\n5 4 3\n2 1 _\n.*log.txt.*\nTile to move \(0 to exit\):$/,
  );
  terminal.type('8\r');
  await terminal.shows(/^8 7 6\n5 4 3\n2 1 _\n\nIllegal move.\nTile to move \(0 to exit\):$/);
  terminal.type('1\r');
  await terminal.shows(/^8 7 6\n5 4 3\n2 _ 1\nTile to move \(0 to exit\):$/);
});
