// The built-in suites have to catch mistakes that nobody thought of, and not only those on a list.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputOf } from '@tilegames/transcript';
import { expect, test } from 'vitest';
import { gradeInMemory, load, runInMemory } from '../grade/in-memory.ts';
import { mutantsOf } from './mutants.ts';
import * as fifteen from '../grade/students/fifteen.js';
import * as mines from '../grade/students/mine-sweeper.js';

const RANDOM_GAMES = 1000;

/** A Fifteen may draw as it likes, and log any value that is no tile for the blank. */
function fifteenBehaviour({ stdout, files, exitCode }, [size]) {
  const isBlank = (word) => !(word >= 1 && word < size * size);
  const log = files
    .get('log.txt')
    ?.replace(/^.*\|.*$/gm, (row) => row.split('|').map((word) => (isBlank(word) ? 0 : word)));
  return [
    stdout.match(/Usage.*|Board.*|WELCOME.*|Tile.*?: |Illegal.*|win!/g),
    log?.match(/.+/g),
    exitCode,
  ].join();
}

test.each([
  ['mine_sweeper', 'mine-sweeper.js', mines, ({ stdout, exitCode }) => stdout + exitCode, 150],
  ['fifteen', 'fifteen.js', fifteen, fifteenBehaviour, 100],
])(
  'every mutant that goes wrong in a random game fails a case of %s',
  { timeout: 300_000 },
  async (suite, file, right, behaviour, atLeast) => {
    const all = load(suite, { generate: RANDOM_GAMES });
    const builtIn = all.filter(({ playthrough }) => !playthrough);
    const watch = (play, each) =>
      behaviour(runInMemory(play, '', each.args, inputOf(each)), each.args);
    const expected = new Map(all.map((each) => [each, watch(right.play, each)]));
    const mutants = mutantsOf(
      readFileSync(join(import.meta.dirname, '../grade/students', file), 'utf8'),
    );

    const survivors = [];
    let caught = 0;
    for (const { change, play } of mutants) {
      const differs = (each) => watch(play, each) !== expected.get(each);
      // Grading just the cases that can fail is much quicker than grading them all.
      let fails = false;
      for (const each of builtIn) {
        fails ||= differs(each) && (await gradeInMemory([each], play)).cases[0].status !== 'passed';
      }
      if (fails) caught++;
      else if (all.some((each) => each.playthrough && differs(each))) survivors.push(change);
    }
    console.info(`${suite}: ${caught} of ${mutants.length} mutants fail a case.`);
    expect(survivors).toEqual([]);
    expect(caught).toBeGreaterThan(atLeast);
  },
);
