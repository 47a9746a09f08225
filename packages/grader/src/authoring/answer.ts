// Taking a case's expected output from a program that is trusted to be right.
import { inputOf } from '@tilegames/transcript';
import type { Case } from '../model/assignment.ts';
import { MEGABYTE, type RunResult } from '../model/run.ts';
import type { RunCase } from '../running/case-runner.ts';
import { badEnding, stderrExcerpt } from '../running/ending.ts';
import { nextSecond, SuiteRunner } from '../running/suite-runner.ts';
import { MAX_MEGABYTES } from '../suites/case-file.ts';
import { apart } from '../suites/form.ts';

/** The run cannot be taken for the truth. The message follows "the program". */
export class BadAnswer extends Error {}

export interface Answer {
  readonly run: RunResult;
  /** The run's turns, with only the input that it read, or else all input and then all output. */
  readonly dialogue: Case['dialogue'];
}

/** Runs a program on a case turn by turn. Throws if it does not end well. */
export async function answerOnce(
  testCase: Case,
  runCase: RunCase,
  timeout: number,
): Promise<Answer> {
  const runner = new SuiteRunner(roomy(runCase), timeout);
  const [{ run }] = (await runner.observe([testCase])) as [{ case: Case; run: RunResult }];
  if (run.end === 'output-limit') {
    throw new BadAnswer(`kept printing, and a case holds at most ${MAX_MEGABYTES} MB`);
  }
  const ending = badEnding(run);
  const said = stderrExcerpt({ stderr: run.stderr.replace(RULE_LINE, '') })
    .split('\n')
    .at(-1);
  if (ending) throw new BadAnswer(said ? `${ending}: ${said}` : ending);
  return { run, dialogue: run.turns ?? apart(inputOf(testCase), run.stdout) };
}

/** As `answerOnce`, but it also throws if a second run does something else. */
export async function answer(testCase: Case, runCase: RunCase, timeout: number): Promise<Answer> {
  const first = await answerOnce(testCase, runCase, timeout);
  await checkSame(testCase, first.run, runCase, timeout);
  return first;
}

export async function checkSame(
  testCase: Case,
  first: RunResult,
  runCase: RunCase,
  timeout: number,
): Promise<void> {
  await nextSecond();
  const runner = new SuiteRunner(roomy(runCase), timeout, true);
  const shown = ({ stdout, exitCode, files }: RunResult): string =>
    JSON.stringify([stdout, exitCode, ...files]);
  const [again] = await runner.run([testCase], ({ run }) => shown(run));
  if (again !== shown(first)) throw new BadAnswer(VARIES);
}

/** How a solution says that it is applying a rule. */
export const RULE_LINE = /^rule: *(\S+)\s*$/gm;

const VARIES = 'printed something else when it was run again, so its output varies';

/** Nothing is expected yet, so only what a case can hold limits the output. */
function roomy(runCase: RunCase): RunCase {
  return (testCase, request) =>
    runCase(testCase, { ...request, maxOutput: request.maxOutput ?? MAX_MEGABYTES * MEGABYTE });
}
