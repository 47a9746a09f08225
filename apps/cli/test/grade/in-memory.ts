import { inputOf } from '@tilegames/conformance';
import { gradeProgram, loadCases } from '@tilegames/grader';
import { assignments } from '../../src/assignments/index.ts';

const END_OF_INPUT = new Error('end of input');

/** Runs a test program as `student.js` would, but without a process: there are thousands of runs. */
function runnerOf(play, mistake) {
  return async (testCase) => {
    const words = inputOf(testCase).split(/\s+/).filter(Boolean);
    const run = {
      end: 'exit',
      exitCode: null,
      signal: null,
      stdout: '',
      stderr: '',
      seconds: 0,
      read: 'all',
      files: new Map(),
    };
    const io = {
      args: testCase.args,
      print: (text) => (run.stdout += text),
      log: (text) => run.files.set('log.txt', (run.files.get('log.txt') ?? '') + text),
      readInteger() {
        if (words.length === 0) throw END_OF_INPUT;
        return Number(words.shift());
      },
    };
    try {
      run.exitCode = play(io, mistake);
    } catch (error) {
      if (error === END_OF_INPUT) run.end = 'output-limit';
      else if (error instanceof RangeError) run.signal = 'SIGSEGV';
      else throw error;
    }
    return run;
  };
}

export const load = (suite, { rand, ...selection } = {}) =>
  loadCases(assignments(rand), { suites: [suite], seed: 1, ...selection }).cases;

export const gradeInMemory = (cases, play, mistake, match = 'exact') =>
  gradeProgram(cases, runnerOf(play, mistake), { match, timeout: 5, jobs: 1 });

export const rulesThatAre = (wanted, { rules }) =>
  rules.filter(({ status }) => status === wanted).map(({ name }) => name);
