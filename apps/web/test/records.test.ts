// The one test of both front ends together. It runs the built command, and imports nothing of it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { stateOf, useBrowser } from './pages.ts';

const site = useBrowser();
const TILEGAMES = join(import.meta.dirname, '../../../tilegames');

/** A folder of its own, and a function that runs the command there. */
function terminal() {
  const cwd = mkdtempSync(join(tmpdir(), 'tilegames-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const run = (args, input) =>
    execFileSync(process.execPath, [TILEGAMES, ...args.split(' ')], {
      cwd,
      input,
      encoding: 'utf8',
      env: { TILEGAMES_HOME: cwd },
    });
  return { cwd, run };
}

test.each([
  [
    'mine-sweeper',
    'mines play --rows 4 --cols 5 --mines 2 --seed 2 --first-click any',
    '4 1',
    () => game.reveal(3, 4),
    'Move 2 of 2: reveal 4 5.',
  ],
  ['fifteen-puzzle', 'fifteen play --size 3', '2', () => game.slide(8), '_ 7 6\n8 4 3\n5 2 1'],
])(
  'a record goes from the terminal to <%s> and back',
  async (tag, command, line, move, expected) => {
    const { cwd, run } = terminal();
    run(`${command} --record game.json`, line);
    const page = await site.open(`<${tag}></${tag}>`);
    await page.evaluate(
      (text) => void (game.record = JSON.parse(text)),
      readFileSync(join(cwd, 'game.json'), 'utf8'),
    );
    expect(await page.evaluate(move)).toBe(true);
    const replay = run('replay', await page.evaluate(() => JSON.stringify(game.record)));
    expect([replay.includes(expected), replay.includes('You won')]).toEqual([
      true,
      (await stateOf(page)).status === 'won',
    ]);
  },
);

test.each([
  ['<mine-sweeper board=".F./ooo">', () => game.reveal(0, 0) && game.reveal(0, 2)],
  ['<fifteen-puzzle tiles="1 2 3/4 5 6/7 0 8">', () => game.slide(8)],
])('a win on %s is a win in the terminal', async (html, win) => {
  const page = await site.open(html);
  await page.evaluate(win);
  const record = await page.evaluate(() => JSON.stringify(game.record));
  expect(terminal().run('replay', record)).toContain('You won');
});
