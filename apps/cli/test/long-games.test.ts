// A long game's files have changes appended to them. They have to serve as a short game's do.
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, SMALL, tilegames } from './games.ts';
import { start } from './programs.ts';

/** Starts a game, and gives a function that types lines and gives the answer to the last. */
function play(line, cwd) {
  const running = start('tilegames', line.split(' '), { cwd });
  let typed = 0;
  const type = async (lines) => {
    typed += lines.split('\n').length;
    running.child.stdin.write(`${lines}\n`);
    await running.until((stdout) => stdout.split('> ').length > typed + 1);
    return running.stdout.split('> ').at(-2);
  };
  return { type, running, cwd: running.cwd };
}

const recordIn = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('a long game loses no move to a kill, a torn line or a second terminal', async () => {
  const { type, running, cwd } = play(`${SMALL} --name Ann --record game.json`);
  await type(`${'flag 2 2\n'.repeat(500)}4 1`);
  const files = [...filesIn(cwd, 'saves'), join(cwd, 'game.json')];
  const before = files.map((file) => readFileSync(file, 'utf8'));
  await type('flag 3 5\nundo\nflag 1 1');
  running.child.kill('SIGKILL');
  await running.done;
  for (const [n, file] of files.entries()) {
    expect(readFileSync(file, 'utf8').startsWith(before[n])).toBe(true);
    expect(statSync(file).size - before[n].length).toBeLessThan(500);
    appendFileSync(file, '{"change":1,"af');
  }

  const [replay, analysis] = await Promise.all([
    tilegames(`replay --guesses ${files[1]}`, '', { cwd }),
    tilegames(`mines analyze --json ${files[0]}`, '', { cwd }),
  ]);
  expect(replay.stdout).toContain('Move 502 of 502: flag 1 1.');
  expect(JSON.parse(analysis.stdout)).toMatchObject({ mineCount: 2 });

  const [first, second] = [play('mines play --resume', cwd), play('mines play --resume', cwd)];
  for (const each of [first, second]) expect(await each.type('board')).toContain('Mines left: 1.');
  await first.type('flag 1 1\nflag 1 1\nflag 3 5');
  expect(await second.type('4 5')).toMatch(/Mines left: 0\.[^]*gone on in another terminal/);
  await second.type('flag 3 5\nflag 3 5\nflag 3 5');
  await first.running.finish();
  expect(await second.running.finish()).toMatchObject({ stderr: '' });
  // Once it has been left, the save is plain JSON again.
  expect(recordIn(files[0])).toMatchObject({ name: 'Ann', moves: { length: 508 } });
});
