// The built-in suites have to catch mistakes that nobody thought of, and not only those on a list.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gradeProgram } from '@tilegames/grader';
import { inputOf } from '@tilegames/transcript';
import { expect, test } from 'vitest';
import { load, runInMemory } from '../grade/in-memory.ts';
import { needs, onLinux, works } from '../grade/machine.ts';
import * as fifteen from '../grade/students/fifteen.js';
import * as mines from '../grade/students/mine-sweeper.js';
import { scratch } from '../programs.ts';
import { mutantsOf, mutantsOfC } from './mutants.ts';
import { witnessesFor } from './witnesses.ts';

const sourceOf = (file) =>
  readFileSync(join(import.meta.dirname, '../grade/students', file), 'utf8');
const asInput = (each) => ({ args: each.args, input: inputOf(each) });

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

const BEHAVIOURS = {
  mine_sweeper: ({ stdout, exitCode }) => stdout + exitCode,
  fifteen: fifteenBehaviour,
};

function witnesses(suite, count) {
  const win = load('fifteen').find(({ name }) => name === 'win-3');
  return witnessesFor(suite, count, inputOf(win).trim().split('\n').map(Number));
}

/** A program is a function from arguments and input to a run. `others` are inputs beyond the suite's. */
async function expectCaught(suite, right, mutants, others, atLeast) {
  const watch = (run, game) => BEHAVIOURS[suite](run(game), game.args);
  const cases = new Map(load(suite).map((each) => [asInput(each), each]));
  const expected = new Map([...cases.keys(), ...others].map((game) => [game, watch(right, game)]));

  const survivors = [];
  let [caught, count] = [0, 0];
  for (const { change, run } of mutants) {
    const differs = (game) => watch(run, game) !== expected.get(game);
    const attempt = (each) => ({ case: each, run: run(asInput(each)) });
    const runs = {
      run: async (some, keep) => some.map(attempt).map(keep),
      observe: async (some) => some.map(attempt),
    };
    // Grading just the cases that can fail is much quicker than grading them all.
    let fails = false;
    for (const [game, each] of cases) {
      fails ||=
        differs(game) &&
        (await gradeProgram([each], runs, { match: 'exact' })).cases[0].status !== 'passed';
    }
    count++;
    if (fails) caught++;
    else if (others.some(differs)) survivors.push(change);
  }
  console.info(`${suite}: ${caught} of ${count} mutants fail a case.`);
  expect(survivors).toEqual([]);
  expect(caught).toBeGreaterThan(atLeast);
}

test.each([
  ['mine_sweeper', 'mine-sweeper.js', mines, 150],
  ['fifteen', 'fifteen.js', fifteen, 100],
])(
  'every mutant in JavaScript that goes wrong in a random game fails a case of %s',
  { timeout: 300_000 },
  async (suite, file, right, atLeast) => {
    const inMemory = (play) => (game) => runInMemory(play, '', game.args, game.input);
    const mutants = mutantsOf(sourceOf(file)).map(({ change, play }) => ({
      change,
      run: inMemory(play),
    }));
    const random = load(suite, { generate: 1000 }).filter(({ playthrough }) => playthrough);
    const others = [...random.map(asInput), ...witnesses(suite, 300)];
    await expectCaught(suite, inMemory(right.play), mutants, others, atLeast);
  },
);

/** Gives nothing if the source does not compile. */
function compiled(source, cwd) {
  const flags = ['stdio', 'stdlib', 'time'].flatMap((header) => ['-include', `${header}.h`]);
  if (spawnSync('cc', ['-w', ...flags, '-xc', '-', '-o', 'p'], { cwd, input: source }).status !== 0)
    return undefined;
  const log = join(cwd, 'log.txt');
  return ({ args, input }) => {
    rmSync(log, { force: true });
    // Limits on processor time and on the log stop a mutant that loops, whatever the machine's load.
    const line = ['-c', 'ulimit -t 1 -f 2048; exec ./p "$@"', 'p', ...args];
    const { stdout, stderr, status, signal } = spawnSync('bash', line, {
      cwd,
      input,
      encoding: 'utf8',
    });
    const files = new Map(existsSync(log) ? [['log.txt', readFileSync(log, 'utf8')]] : []);
    return { stdout, stderr, exitCode: status, signal, end: 'exit', read: 'unknown', files };
  };
}

test
  .runIf(needs(onLinux && works('cc', '--version'), 'a C compiler for Linux', 'mutants in C'))
  .each([
    ['mine_sweeper', 'mine-sweeper.c', 300],
    ['fifteen', 'fifteen.c', 120],
  ])(
  'every mutant in C that goes wrong in an independent game fails a case of %s',
  { timeout: 900_000 },
  async (suite, file, atLeast) => {
    const cwd = scratch();
    const input = sourceOf(file).replace(/^#include.*/gm, '');
    const source = execFileSync('cc', ['-E', '-P', '-DFGETS', '-xc', '-'], {
      input,
      encoding: 'utf8',
    });
    function* mutants() {
      for (const { change, source: damaged } of mutantsOfC(source)) {
        const run = compiled(damaged, cwd);
        if (run) yield { change, run };
      }
    }
    await expectCaught(suite, compiled(source, cwd), mutants(), witnesses(suite, 150), atLeast);
  },
);
