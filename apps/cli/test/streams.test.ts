// What a transcript cannot show of the two exact programs: encodings, odd streams and the clock.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadCases } from '@tilegames/conformance';
import { inputOf, outputOf } from '@tilegames/transcript';
import { describe, expect, test } from 'vitest';
import { run, scratch, shell, start } from './programs.ts';

const MINES = 'mine_sweeper.out';
const games = loadCases().filter(({ name }) => /assignment-game-2$|fifteen\/win-3$/.test(name));

describe.each(games)('$program', (game) => {
  const { program, args } = game;
  const clean = { stdout: outputOf(game), stderr: '', exitCode: 0 };
  const windows = `\uFEFF${inputOf(game).replaceAll('\n', '\r\n')}`;
  const encodings = [
    ['UTF-8', Buffer.from(windows)],
    ['UTF-16LE', Buffer.from(windows, 'utf16le')],
    ['UTF-16BE', Buffer.from(windows, 'utf16le').swap16()],
  ];

  test.each(encodings)('reads a %s file, with no terminal at all', async (_, bytes) => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'moves'), bytes);
    expect(
      await shell(program, `"$0" ${args.join(' ')} < moves`, { cwd, detached: true }),
    ).toMatchObject(clean);
  });

  test.each(encodings)('reads %s that comes a byte at a time', async (_, bytes) => {
    const running = start(program, args);
    await running.until(Boolean);
    for (const byte of bytes.subarray(0, 12)) {
      running.child.stdin.write(Buffer.of(byte));
      await sleep(5);
    }
    expect(await running.finish(bytes.subarray(12))).toMatchObject(clean);
  });

  test('refuses endless input that holds no number', async () => {
    const { stderr, exitCode } = await shell(program, `"$0" ${args.join(' ')} < /dev/zero`);
    expect([stderr, exitCode]).toEqual([expect.stringContaining('no number in over'), 2]);
  });

  test('names the cause when its input cannot be read', async () => {
    const { stderr, exitCode } = await shell(program, `"$0" ${args.join(' ')} < .`);
    expect([stderr, exitCode]).toEqual([
      expect.stringMatching(/^.*cannot read the input: .*directory\n$/),
      1,
    ]);
  });

  test('ends quietly when its output pipe is closed', async () => {
    const line = `yes 99 | "$0" ${args.join(' ')} | head -c 10 > /dev/null; exit \${PIPESTATUS[1]}`;
    expect(await shell(program, line)).toMatchObject({ stderr: '', exitCode: 0 });
  });
});

test('input that starts as ASCII may go on in UTF-8, cut anywhere', async () => {
  const running = start('fifteen', ['3']);
  running.child.stdin.write('1\n');
  await running.until((stdout) => stdout.includes('2 _ 1'));
  running.child.stdin.write(Buffer.from('1 é').subarray(0, -1));
  await running.until((stdout) => stdout.split('2 1 _').length === 3);
  const { stderr } = await running.finish(Buffer.from('é\n0\n').subarray(1));
  expect(stderr).toContain('"é" is not a whole number');
});

test('a slow reader loses nothing', async () => {
  const args = ['400', '400', '0', '1'];
  const { stdout } = await run(MINES, args, { input: '0 0 0' });
  const slow = await shell(MINES, `echo 0 0 0 | "$0" ${args.join(' ')} | (sleep 0.5; cat)`);
  expect(stdout).toMatch(/^There are 0 mines left\n399 # [^]* 398 399 \nYou Won!!\n$/);
  expect(slow.stdout).toBe(stdout);
});

test('non-blocking pipes are waited for', async () => {
  // Touching `process.stdin` and `process.stdout` is what leaves a descriptor non-blocking.
  const node = `node --import 'data:text/javascript,process.stdin;process.stdout'`;
  const slow = await shell(
    MINES,
    `(sleep 1; echo 0 0 0) | ${node} "$0" 400 400 0 1 | (sleep 0.5; cat)`,
  );
  const { stdout } = await run(MINES, ['400', '400', '0', '1'], { input: '0 0 0' });
  expect(slow).toMatchObject({ stdout, stderr: '' });
});

test('without a seed, the seed is the Unix time in seconds', async () => {
  const now = () => Math.floor(Date.now() / 1000);
  const first = now();
  const { stdout } = await run(MINES, ['30', '30', '20']);
  const seeds = Array.from({ length: now() - first + 1 }, (_, n) => String(first + n));
  const seeded = await Promise.all(seeds.map((seed) => run(MINES, ['30', '30', '20', seed])));
  expect(seeded.map((result) => result.stdout)).toContain(stdout);
});

test('the largest board floods', async () => {
  const { stdout, exitCode } = await shell(
    MINES,
    `set -o pipefail; echo 0 0 0 677 1299 2 | "$0" 2000 2000 1 7 | tail -n 1`,
  );
  expect([stdout, exitCode]).toEqual(['You Won!!\n', 0]);
});
