// Real processes, with C's buffers, its crashes and its library's checks of the heap.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../programs.ts';
import { gradeJson } from '../grade/cli.ts';
import { rulesThatAre } from '../grade/in-memory.ts';

// The cases expect glibc's rand, and the damaged heaps need its malloc.
const canCompile = process.platform === 'linux' && spawnSync('cc', ['--version']).status === 0;
if (!canCompile) console.warn('No C compiler for Linux: skipping the grading of C programs.');

function gradeC(suite, switches) {
  const cwd = scratch();
  const source = join(import.meta.dirname, '../grade/students', `${suite.replace('_', '-')}.c`);
  const flags = switches.split(' ').map((name) => `-D${name}`);
  execFileSync('cc', ['-w', ...flags, '-o', 'program', source], { cwd });
  return gradeJson(suite, ['./program'], { cwd });
}

describe.runIf(canCompile)('a C program', () => {
  test.each([
    ['mine_sweeper', 'FGETS FIXED_ARRAYS', []],
    ['mine_sweeper', 'REWORDED_PROMPT REWORDED_MENU ODD_SPACING', ['board', 'prompt', 'menu']],
    ['mine_sweeper', 'FGETS ALWAYS_READS_SEED ONE_DIAGONAL_SHORT', ['usage', 'flood']],
    [
      'mine_sweeper',
      'EQUALS_FOR_BOUNDS NEGATIVE_IS_ZERO REMEMBERS_MARKS',
      ['off-board', 'cancel', 'flood-unmarked'],
    ],
    ['mine_sweeper', 'FGETS REWORDED_PROMPT WINS_BY_MARKS', ['prompt', 'win']],
    ['mine_sweeper', 'FGETS SEEDS_WITH_TIME', ['placement']],
    // This seed happens to give the right first mine on a nearly full board.
    ['mine_sweeper', 'FGETS FIXED_SEED=1798195714', ['placement']],
    ['fifteen', 'FGETS', []],
    ['fifteen', 'NO_CHECK_FOR_FOUND SWAPS_ON_ODD_SIZES', ['fifteen-start', 'fifteen-illegal']],
    ['fifteen', 'PAUSES NO_QUIT', ['fifteen-quit']],
    ['fifteen', 'CS50_WORDS', ['fifteen-dialogue', 'fifteen-win']],
  ])('for %s with %s loses just %j', async (suite, switches, broken) => {
    const report = await gradeC(suite, switches);
    expect(rulesThatAre('broken', report)).toEqual(broken);
    expect(report.score).toBe(report.maxScore - broken.length);
  });

  test.each(['SHORT_MALLOC', 'ONE_ROW_TOO_MANY'])(
    'with %s, which damages its heap on some sizes of board, loses one point',
    async (mistake) => {
      const report = await gradeC('mine_sweeper', `FGETS ${mistake}`);
      expect(report.score).toBe(17);
      expect(['ending', 'crash']).toEqual(
        expect.arrayContaining(report.failures.map(({ rule }) => rule)),
      );
    },
  );

  test('with rows that are too short is blamed for its wide boards, and not for all that happens on them', async () => {
    const report = await gradeC('mine_sweeper', 'FGETS ROWS_FOR_COLUMNS');
    expect(rulesThatAre('broken', report)).toEqual(['board']);
    // Its crashes have no clear cause, and cost one more point.
    expect(report.penalties).toEqual(['crash']);
    expect(report.score).toBe(16);
  });
});
