// The built-in suites have to catch mistakes that nobody thought of, and not only those on a list.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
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

/** Makes programs from C sources. Each plays all the `games` at once, and any other when it is asked to. */
function compilerFor(games) {
  const cwd = scratch();
  execFileSync('cc', ['-w', '-c', join(import.meta.dirname, 'many-games.c')], { cwd });
  const inputs = new Map();
  const lineOf = ({ args, input }) => {
    if (!inputs.has(input)) {
      inputs.set(input, `${inputs.size}.in`);
      writeFileSync(join(cwd, inputs.get(input)), input);
    }
    return `${[inputs.get(input), ...args].join(' ')}\n`;
  };
  const playAll = (lines) => {
    const options = { cwd, input: lines.join(''), encoding: 'latin1', maxBuffer: 2 ** 27 };
    const parts = spawnSync('./p', options).stdout.split('\x01');
    return lines.slice(0, parts.length / 3).map((line, n) => {
      const [stdout, log, status] = parts.slice(3 * n, 3 * n + 3);
      const signal = Object.keys(constants.signals).find(
        (name) => constants.signals[name] === (status & 127),
      );
      const files = new Map(log ? [['log.txt', log]] : []);
      const ending = { end: 'exit', exitCode: signal ? null : status >> 8, signal: signal ?? null };
      return [line, { ...ending, stdout, stderr: '', read: 'unknown', files }];
    });
  };
  const headers = ['stdio', 'stdlib', 'time'].flatMap((header) => ['-include', `${header}.h`]);
  const flags = ['-w', '-Dmain=play', ...headers, 'many-games.o', '-xc', '-', '-o', 'p'];
  return (source) => {
    if (spawnSync('cc', flags, { cwd, input: source }).status !== 0) return undefined;
    const runs = new Map(playAll(games.map(lineOf)));
    return (game) => runs.get(lineOf(game)) ?? playAll([lineOf(game)])[0][1];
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
    const input = sourceOf(file).replace(/^#include.*/gm, '');
    const source = execFileSync('cc', ['-E', '-P', '-DFGETS', '-xc', '-'], {
      input,
      encoding: 'utf8',
    });
    const others = witnesses(suite, 150);
    const compile = compilerFor([...load(suite).map(asInput), ...others]);
    function* mutants() {
      for (const { change, source: damaged } of mutantsOfC(source)) {
        const run = compile(damaged);
        if (run) yield { change, run };
      }
    }
    await expectCaught(suite, compile(source), mutants(), others, atLeast);
  },
);
