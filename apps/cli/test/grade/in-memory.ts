import { inputOf } from '@tilegames/transcript';
import { gradeProgram, loadCases } from '@tilegames/grader';
import { assignments } from '../../src/assignments/index.ts';
import { readerOf } from './students/input.js';

class Ended extends Error {}

/** Runs a test program as `student.js` would, but without a process: there are thousands of runs. */
export function runInMemory(play, switches, args, input) {
  const ending = { end: 'exit', exitCode: null, signal: null };
  let [stdout, log] = ['', undefined];
  const turns = [];
  let printed = 0;
  const endTurn = (input) => {
    turns.push({ output: stdout.slice(printed), input });
    printed = stdout.length;
  };
  const atEnd = (quits) => {
    ending.askedForMore = true;
    Object.assign(ending, quits ? { exitCode: 1 } : { end: 'output-limit' });
    throw new Ended();
  };
  const io = {
    args,
    print: (text) => (stdout += text),
    log: (text) => (log = (log ?? '') + text),
    read: readerOf(input, atEnd, endTurn),
  };
  try {
    ending.exitCode = play(io, switches);
  } catch (error) {
    if (error instanceof RangeError) ending.signal = 'SIGSEGV';
    else if (!(error instanceof Ended)) throw error;
  }
  endTurn('');
  const files = new Map(log === undefined ? [] : [['log.txt', log]]);
  return { ...ending, stdout, turns, stderr: '', seconds: 0, read: 'all', files };
}

export const load = (suite, { rand, wording, platform = 'linux', ...selection } = {}) =>
  loadCases(assignments(rand, wording, platform), { suites: [suite], seed: 1, ...selection }).cases;

/** As with processes, only an observed run has turns. */
export function runsOf(play, switches) {
  const attempt = (each) => ({
    case: each,
    run: runInMemory(play, switches, each.args, inputOf(each)),
  });
  const quick = ({ run, ...rest }) => ({
    ...rest,
    run: { ...run, turns: undefined, askedForMore: undefined, read: 'unknown' },
  });
  return {
    run: async (cases, keep) => cases.map((each) => keep(quick(attempt(each)))),
    observe: async (cases) => cases.map(attempt),
  };
}

export const gradeInMemory = (cases, play, switches, match = 'exact', options = {}) =>
  gradeProgram(cases, runsOf(play, switches), { match, ...options });

export const rulesThatAre = (wanted, { rules }) =>
  rules.filter(({ status }) => status === wanted).map(({ name }) => name);
