import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join, resolve, sep } from 'node:path';
import { inputOf, outputOf } from '@tilegames/conformance';
import type { Case } from '../assignment.ts';
import { remove, type Leftovers } from './leftovers.ts';
import { CannotStart, type Run } from './run.ts';
import { COMPILE_IT, isSource, whyNotStarted, type Launch } from './start.ts';
import { Workspace } from './workspace.ts';

const SPARE_OUTPUT = 1024 * 1024;

/** The address sanitizer would otherwise refuse to start with the library that stdbuf preloads. */
const UNBUFFERED = {
  PYTHONUNBUFFERED: '1',
  ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ''}:verify_asan_link_order=0`,
};

export interface RunOptions {
  readonly seconds: number;
  /** Asks the program's runtime not to hold output back, so that a crash loses none. */
  readonly unbuffered?: boolean;
  /** The bytes that it may print, where the case's own output is no guide. */
  readonly maxOutput?: number;
}

/** Runs one program on a case. It may be called again before an earlier call has ended. */
export type Runner = (testCase: Case, options: RunOptions) => Promise<Run>;

export function isOnPath(program: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((dir) => existsSync(join(dir, program)));
}

/** Lends a runner for a command that works as typed in the folder `home`. */
export async function withRunner<Result>(
  program: Launch & { cases: readonly Case[] },
  leftovers: Leftovers,
  use: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  if (isSource(program)) throw new CannotStart(COMPILE_IT);
  const { home, cases } = program;
  // A link would let the program write over the user's own copy of these.
  const written = new Set(cases.flatMap(({ files }) => Object.keys(files)));
  const names = readdirSync(home).filter((name) => !written.has(name));
  // Links cannot stand in for what is above the folder.
  const command = program.command.map((word) =>
    /^(\.\/)?\.\.(\/|$)/.test(word) && existsSync(resolve(home, word)) ? resolve(home, word) : word,
  );
  const inherited = { ...process.env };
  const folders: string[] = [];
  const idle: Workspace[] = [];
  const open = (): Workspace => {
    folders.push(leftovers.makeFolder());
    return new Workspace(folders.at(-1)!, home, names);
  };

  const runner: Runner = async (testCase, { seconds, unbuffered, maxOutput }) => {
    const workspace = idle.pop() ?? open();
    const { cwd } = workspace;
    const prefix = unbuffered && isOnPath('stdbuf') ? ['stdbuf', '-o0'] : [];
    const run = await leftovers.spawner.execute({
      command: [...prefix, ...command, ...testCase.args],
      cwd,
      env: {
        ...inherited,
        PWD: cwd,
        ...(unbuffered && UNBUFFERED),
        ...testCase.env,
      },
      seconds,
      maxOutput: maxOutput ?? SPARE_OUTPUT + 4 * outputOf(testCase).length,
      input: { text: inputOf(testCase), file: workspace.inputFile },
    });
    const files = new Map<string, string>();
    for (const name of Object.keys(testCase.files)) {
      const text = workspace.read(name);
      if (text !== undefined) files.set(name, text);
    }
    if (workspace.clean()) idle.push(workspace);
    return { ...run, files, stderr: run.stderr.replaceAll(cwd + sep, '') };
  };
  try {
    return await use(runner);
  } catch (error) {
    throw error instanceof CannotStart ? new CannotStart(whyNotStarted(error, program)) : error;
  } finally {
    folders.forEach(remove);
  }
}
