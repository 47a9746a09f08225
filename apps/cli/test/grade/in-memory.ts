import { inputOf } from '@tilegames/transcript';
import { gradeProgram, loadCases } from '@tilegames/grader';
import { assignments } from '../../src/assignments/index.ts';
import { readerOf } from './students/input.js';

class Ended extends Error {}

/** Runs a test program as `student.js` would, but without a process: there are thousands of runs. */
export function runInMemory(play, switches, args, input) {
  const ending = { end: 'exit', exitCode: null, signal: null };
  let [stdout, log] = ['', undefined];
  const io = {
    args,
    print: (text) => (stdout += text),
    log: (text) => (log = (log ?? '') + text),
    read: readerOf(input, (quits) => {
      Object.assign(ending, quits ? { exitCode: 1 } : { end: 'output-limit' });
      throw new Ended();
    }),
  };
  try {
    ending.exitCode = play(io, switches);
  } catch (error) {
    if (error instanceof RangeError) ending.signal = 'SIGSEGV';
    else if (!(error instanceof Ended)) throw error;
  }
  const files = new Map(log === undefined ? [] : [['log.txt', log]]);
  return { ...ending, stdout, stderr: '', seconds: 0, read: 'all', files };
}

export const load = (suite, { rand, wording, ...selection } = {}) =>
  loadCases(assignments(rand, wording), { suites: [suite], seed: 1, ...selection }).cases;

export function gradeInMemory(cases, play, switches, match = 'exact') {
  const attempt = (each) => ({ case: each, run: runInMemory(play, switches, each.args, inputOf(each)) });
  const runs = { run: async (some, keep) => some.map((each) => keep(attempt(each))) };
  return gradeProgram(cases, runs, { spacing: match });
}

export const rulesThatAre = (wanted, { rules }) =>
  rules.filter(({ status }) => status === wanted).map(({ name }) => name);
