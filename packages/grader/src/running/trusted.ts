// A program that has to work, such as the solution. If it cannot be built or started, that is exit 2.
import { printable } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import type { Case } from '../model/assignment.ts';
import { CannotStart } from '../model/run.ts';
import type { RunCase } from './case-runner.ts';
import type { Executor } from './executor.ts';
import { Program, type ProgramSource } from './program.ts';

export interface Trusted {
  readonly program: Program;
  readonly runCase: RunCase;
}

/** `name` is what messages call it. */
export async function openTrusted(
  name: string,
  source: Omit<ProgramSource, 'owner'>,
  cases: readonly Case[],
  executor: Executor,
): Promise<Trusted> {
  const program = await Program.open({ ...source, owner: 'own' }, executor);
  const { obstacle } = program;
  if (obstacle) {
    warn(`${name} cannot be run. ${obstacle.summary}`);
    const said = obstacle.output?.split('\n') ?? [];
    process.stderr.write(said.map((line) => `  ${printable(line)}\n`).join(''));
    executor.adviseOnHidden(said.join('\n')).forEach(warn);
    throw new Stop(2);
  }
  const explain = (error: unknown): never => {
    if (!(error instanceof CannotStart)) throw error;
    throw new Stop(2, `${name} cannot be started: ${error.message}`);
  };
  try {
    const { run } = program.runnerFor(cases);
    return { program, runCase: (testCase, request) => run(testCase, request).catch(explain) };
  } catch (error) {
    return explain(error);
  }
}
