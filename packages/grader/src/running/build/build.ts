// Building a submission, and what is worth keeping of the compiler's words.
import { host } from '../../host/index.ts';
import { DEFAULT_CAPS, MEGABYTE, type Executed } from '../../model/run.ts';
import { badEnding } from '../ending.ts';
import type { Executor, Job } from '../executor.ts';
import type { Workspace } from '../workspace/workspace.ts';

const BUILD_SECONDS = 120;
const BUILD_MEGABYTES = 1024;
const KEPT_LINES = 40;
const KEPT_COLUMNS = 300;

const ERROR = /\berror\b/i;
const WARNING = /\bwarning(\[\w+\]| \w+\d)?:|^Note: /im;

export type Built =
  | { readonly failure: { readonly summary: string; readonly output: string } }
  | { readonly warnings: string | undefined };

/** Runs a line of shell in a workspace, with the limits of a build. */
export function runLine(
  line: string,
  where: Workspace,
  executor: Executor,
  env?: Job['env'],
): Promise<Executed> {
  // A tight --memory is meant for the program, and not for its compiler.
  const memory = Math.max(DEFAULT_CAPS.memory, executor.caps.memory);
  const job: Job = {
    command: host.shellCommand(line),
    env,
    caps: { memory, disk: BUILD_MEGABYTES },
    maxOutput: 4 * MEGABYTE,
    timeouts: { seconds: BUILD_SECONDS },
  };
  return executor.execute(job, where);
}

export async function build(line: string, where: Workspace, executor: Executor): Promise<Built> {
  const run = await runLine(line, where, executor);
  if (run.exitCode === 0) {
    const warned = [run.stderr, run.stdout].find((text) => WARNING.test(text));
    return { warnings: warned && excerpt(warned, WARNING) };
  }

  const summary =
    run.end === 'exit' && run.exitCode
      ? `The build failed with exit code ${run.exitCode}.`
      : `The build ${badEnding(run) ?? 'failed'}.`;
  // A compiler's first error is the one to fix, and warnings may have come before it.
  return { failure: { summary, output: excerpt(run.stdout.slice(-2000) + run.stderr, ERROR) } };
}

/** All of a short text, or of a long one a screenful from just before the first line that matters. */
function excerpt(text: string, matters: RegExp): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const from = lines.length > KEPT_LINES ? lines.findIndex((each) => matters.test(each)) : 0;
  const kept = lines.slice(Math.max(0, from - 2)).slice(0, KEPT_LINES);
  // A copy, since a slice of a string keeps the whole of it alive.
  return structuredClone(kept.map((each) => each.slice(0, KEPT_COLUMNS)).join('\n'));
}
