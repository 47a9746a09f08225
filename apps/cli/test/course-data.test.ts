// The courses' own files state no licence, so they are not in the repository.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run } from './programs.ts';

const data = process.env.TILEGAMES_DATA;
if (!data) console.warn("TILEGAMES_DATA is not set: skipping the courses' own test files.");

const read = (path) => readFileSync(join(data, path), 'utf8');

function numbersIn(folder, suffix) {
  const files = readdirSync(join(data, folder)).filter((file) => file.endsWith(suffix));
  expect(files).not.toEqual([]);
  return files.map((file) => file.slice(0, -suffix.length));
}

async function expectGame(args, input, expected) {
  const result = await run('mine_sweeper.out', args, { input });
  expect(result, expected).toMatchObject({ stdout: read(expected), stderr: '', exitCode: 0 });
}

describe.runIf(data)("the courses' own files", () => {
  test("the assignment's examples", async () => {
    for (const number of numbersIn('mine-sweeper/examples', '.args')) {
      const base = `mine-sweeper/examples/${number}`;
      await expectGame(read(`${base}.args`).trim().split(/\s+/), read(`${base}.in`), `${base}.out`);
    }
  });

  test("the instructor's tests", async () => {
    const folder = 'mine-sweeper/instructor';
    for (const number of numbersIn(`${folder}/Tests`, '-test.txt')) {
      const [count, ...lines] = read(`${folder}/Tests/${number}-test.txt`).split('\n');
      const args = lines.splice(0, Number(count));
      await expectGame(args, lines.join('\n'), `${folder}/Solutions/${number}-sol.txt`);
    }
  });

  test.each([3, 4])('the moves for size %d win', async (size) => {
    const input = read(`fifteen/${size}x${size}.txt`);
    const result = await run('fifteen', [`${size}`], { input });
    expect(result).toMatchObject({
      stdout: expect.stringMatching(/\nwin!\n$/),
      stderr: '',
      exitCode: 0,
    });
  });

  test('the moves for size 3 leave the same log', async () => {
    const { cwd } = await run('fifteen', ['3'], { input: read('fifteen/3x3.txt') });
    expect(readFileSync(join(cwd, 'log.txt'), 'utf8')).toBe(read('fifteen/3x3.log.txt'));
  });
});
