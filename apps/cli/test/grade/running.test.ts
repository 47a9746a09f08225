import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { pathOf, Piped, scratch } from '../programs.ts';
import { folderWith, gradeJson, student } from './cli.ts';

test('a copy of the bundle grades a Minesweeper, with nothing beside it', async () => {
  const copy = scratch();
  cpSync(dirname(pathOf('tilegames')), copy, { recursive: true });
  const args = [
    join(copy, 'tilegames.mjs'),
    'grade',
    'mine_sweeper',
    '--',
    ...student('mine-sweeper'),
  ];
  const { stdout, exitCode } = await new Piped(process.execPath, args).finish();
  expect(stdout).toMatch(/^(\d+) of \1 cases passed\. Score: 18 of 18\.\n$/);
  expect(exitCode).toBe(0);
});

test("each case has its own log.txt, and the user's is left alone", async () => {
  const cwd = folderWith({ 'log.txt': 'mine\n', fifteen: 'a file of the same name as the suite' });
  const report = await gradeJson('fifteen --jobs 3', student('fifteen'), { cwd });
  expect(report).toMatchObject({ failed: 0, score: 9, exitCode: 0 });
  expect(readFileSync(join(cwd, 'log.txt'), 'utf8')).toBe('mine\n');
  expect(readdirSync(cwd)).toHaveLength(2);
});

test('a loop at the end of the input is put down to the rule that led there', async () => {
  const report = await gradeJson(
    'mine_sweeper --case win-by-reveal',
    student('mine-sweeper', 'wins-only-by-marking'),
  );
  expect(report.cases).toEqual([{ name: 'win-by-reveal', status: 'output-limit', rule: 'win' }]);
  expect(report.failures[0].notes[0]).toMatch(/at the end of its input/);
});

test('output that a crash would lose in a buffer still shows where it happened', async () => {
  const line = '[ "$PYTHONUNBUFFERED" ] && "$0" "$@" | head -c 250; kill -SEGV $$';
  const command = ['bash', '-c', line, pathOf('mine_sweeper.out')];
  const report = await gradeJson('mine_sweeper --case flood-spreads', command, {
    env: { PYTHONUNBUFFERED: '' },
  });
  expect(report.failures).toMatchObject([{ rule: 'flood', example: { turn: 2 } }]);
});

test("Fifteen's time-out allows for the skeleton's pauses", async () => {
  const command = ['bash', '-c', 'sleep 0.5; exec "$0" "$@"', pathOf('fifteen')];
  expect(await gradeJson('fifteen --case win-3 --timeout 0.1', command)).toMatchObject({
    passed: 1,
  });
});

test('a build that makes another program is named as the cause', async () => {
  const cwd = folderWith({ Makefile: 'all:\n\ttouch a.out main.o\n' });
  const { obstacle } = await gradeJson('fifteen --build make', ['./fifteen'], { cwd });
  expect(obstacle.summary).toMatch(/the build made no such program, but it made a.out, main.o\.$/);
});
