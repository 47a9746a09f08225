import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratch, shell, start } from './programs.ts';

const START = '8|7|6\n5|4|3\n2|1|0\n';
const OLD = `${START}3\n8|7|6\n5|4|0\n2|1|3\n`;

async function playOver(content) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'log.txt'), content);
  const result = await run('fifteen', ['3'], { cwd, input: '0\n' });
  return { ...result, log: readFileSync(join(cwd, 'log.txt')) };
}

test.each([
  ['an earlier game', OLD],
  ['nothing', ''],
  ["another program's game", OLD.replaceAll('0', '-1')],
  ['a game that was cut short', `${START}3\n8|7|6\n`],
  ['a game saved on Windows', Buffer.from(`\uFEFF${OLD.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('a log.txt that holds %s is written anew', async (_, content) => {
  expect(await playOver(content)).toMatchObject({ stderr: '', log: Buffer.from(START) });
});

test.each([
  ['notes', 'Monday: buy milk\n'],
  ['a list of numbers', '3\n4\n1\n'],
  ['a table of numbers', '1|2|3\n4|5|6\n7|8|9\n10|11|12\n'],
  ['a log with a note after it', `${OLD}my best game\n`],
  ['binary data', Buffer.of(0, 159, 146, 150)],
])('a log.txt that holds %s is left alone, with one warning', async (_, content) => {
  expect(await playOver(content)).toMatchObject({
    stdout: expect.stringContaining('Tile to move'),
    stderr: "fifteen: not writing log.txt: it holds something other than a game's log\n",
    exitCode: 0,
    log: Buffer.from(content),
  });
});

test('play goes on when log.txt is a folder', async () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'log.txt'));
  expect(await run('fifteen', ['3'], { cwd, input: '1 1 0' })).toMatchObject({
    stderr: 'fifteen: not writing log.txt: it is not a regular file\n',
    exitCode: 0,
  });
});

test('play goes on when log.txt cannot be written', async () => {
  expect(await shell('fifteen', 'ln -s missing/log.txt .; echo 1 1 0 | "$0" 3')).toMatchObject({
    stderr: 'fifteen: not writing log.txt: no such file or directory\n',
    exitCode: 0,
  });
});

test('the log is up to date whenever the program waits', async () => {
  const running = start('fifteen', ['3']);
  running.child.stdin.write('3\n');
  await running.until((stdout) => stdout.endsWith('2 1 3\nTile to move (0 to exit): '));
  expect(readFileSync(join(running.cwd, 'log.txt'), 'utf8')).toBe(OLD);
});
