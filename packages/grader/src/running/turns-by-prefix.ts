// Finding a program's turns where the system does not show when it waits. What it had printed
// before it read a line is what it prints alike when its input ends there.
import { inputOf, type Exchange } from '@tilegames/transcript';
import type { Case } from '../model/assignment.ts';
import { linesOf } from '../model/lines.ts';
import type { RunResult } from '../model/run.ts';
import type { RunCase } from './case-runner.ts';

/** Longer input is data, and no dialogue. A pipe holds 64 kB. */
const MAX_BYTES = 60_000;
const MAX_LINES = 2000;
/** Here each line costs a run. */
const MAX_RUNS = 200;
const SPARE_SECONDS = 0.5;

const linesIn = (testCase: Case): string[] => linesOf(inputOf(testCase));

export function fitsByLine(testCase: Case): boolean {
  return Buffer.byteLength(inputOf(testCase)) <= MAX_BYTES && linesIn(testCase).length <= MAX_LINES;
}

/** `whole` is an unbuffered run on all of the input. It is given back with its turns, if it can be. */
export async function turnsByPrefix(
  testCase: Case,
  whole: RunResult,
  runCase: RunCase,
): Promise<RunResult> {
  const lines = fitsByLine(testCase) ? linesIn(testCase) : undefined;
  if (!lines || lines.length > MAX_RUNS || whole.end === 'timeout') return whole;
  // At the end of their input many programs loop, and only what comes before that matters.
  const request = {
    seconds: 2 * whole.seconds + SPARE_SECONDS,
    maxOutput: 2 * Buffer.byteLength(whole.stdout) + 1024,
    unbuffered: true,
  };
  const shorter = await Promise.all(
    lines.map((_, count) => {
      const dialogue = [{ output: '', input: lines.slice(0, count).join('') }];
      return runCase({ ...testCase, dialogue }, request);
    }),
  );
  // From some line on, more input makes no difference: the program had ended by then.
  const isWhole = ({ stdout, end, exitCode }: RunResult): boolean =>
    stdout === whole.stdout && end === whole.end && exitCode === whole.exitCode;
  const read = shorter.findLastIndex((run) => !isWhole(run)) + 1;
  const cut = (stream: 'stdout' | 'stderr'): string[] => {
    const text = whole[stream];
    let from = 0;
    const turns = shorter.slice(0, read).map(({ [stream]: other }) => {
      const start = from;
      while (from < text.length && text[from] === other[from]) from++;
      return text.slice(start, from);
    });
    return [...turns, text.slice(from)];
  };
  const turns: Exchange[] = cut('stdout').map((output, n) => ({
    output,
    input: n < read ? lines[n]! : '',
  }));
  const some = read > 0 ? 'some' : 'nothing';
  return {
    ...whole,
    turns: turns.filter(({ output, input }) => output || input),
    turnErrors: cut('stderr'),
    read: read === lines.length ? 'all' : some,
  };
}
