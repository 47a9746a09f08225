import { existsSync } from 'node:fs';
import { normalize, resolve, sep } from 'node:path';
import { inputOf, outputOf } from '@tilegames/transcript';
import { Stop, systemReason } from '@tilegames/console/trouble';
import type { Case } from '../model/assignment.ts';
import { toBytes } from '../host/bytes.ts';
import type { Contents } from './copy.ts';
import { wasCutShort, wasKilled, withoutFolder } from './ending.ts';
import { remove } from '../host/files.ts';
import { host } from '../host/index.ts';
import { findOnPath, withExtension } from '../host/lookup.ts';
import { Pace } from './pace.ts';
import type { Execute, Launcher } from './launcher.ts';
import {
  atCap,
  CannotStart,
  DEFAULT_CAPS,
  MEGABYTE,
  type Caps,
  type RunResult,
} from '../model/run.ts';
import { checkStarted, whyNotStarted, whyUnfit, type Launch } from './start.ts';
import type { Workspace } from './workspace.ts';

const SPARE_OUTPUT = MEGABYTE;
/** Every file of a copy is checked after every run. */
const MAX_FILES = 2000;
/** A buffer is sent on when it is full, and holds a multiple of this many bytes. */
const BUFFER_UNIT = 1024;

/** The address sanitizer would otherwise refuse to start with the library that stdbuf preloads. */
const UNBUFFERED = {
  PYTHONUNBUFFERED: '1',
  ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ''}:verify_asan_link_order=0`,
};

export interface RunOptions {
  readonly seconds: number;
  /** The seconds that it may sleep besides, as long as it keeps waking. */
  readonly maySleep?: () => number;
  /** The bytes that it may print. Without it, that goes by what the case expects. */
  readonly maxOutput?: number;
  /** Asks the program's runtime not to hold output back, so that a crash loses none. */
  readonly unbuffered?: boolean;
}

/** Runs one program on a case. It may be called again before an earlier call has ended. */
export type Runner = (testCase: Case, options: RunOptions) => Promise<RunResult>;

/** Lends a runner for a command that works as typed in the folder `home`. */
export async function withRunner<Result>(
  program: Launch & { cases: readonly Case[] },
  launcher: Launcher,
  use: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  const { home } = program;
  const words = program.command.with(0, withExtension(program.command[0]!, home));
  const unfit = whyUnfit({ ...program, command: words });
  if (unfit) throw new CannotStart(unfit);
  const contents = contentsOf(program, launcher);
  launcher.share(contents);
  // A copy has nothing above it.
  const command = words.map((word) =>
    normalize(word).split(sep)[0] === '..' && existsSync(resolve(home, word))
      ? resolve(home, word)
      : word,
  );
  const caps = { ...DEFAULT_CAPS, memory: launcher.options.memory ?? DEFAULT_CAPS.memory };
  const setting = { command, caps, execute: launcher.prepare(command, home) };
  const idle: Workspace[] = [];

  const runner: Runner = async (testCase, options) => {
    const workspace = idle.pop() ?? launcher.open(contents);
    let isNew = false;
    try {
      const run = await runCase(testCase, options, workspace, setting);
      const cleaned = workspace.clean();
      isNew = cleaned.isNew;
      // The system stops a single file at the cap, with a signal or with an error.
      const isFull = run.signal === 'SIGXFSZ' || cleaned.grown >= caps.disk * MEGABYTE;
      // A compiler puts the folder that it ran in into the program.
      const stderr = withoutFolder(run.stderr, home);
      return { ...run, stderr, ...(isFull && atCap('disk', caps)) };
    } finally {
      if (isNew) idle.push(workspace);
      else remove(workspace.folder);
    }
  };
  try {
    return await use(runner);
  } catch (error) {
    throw error instanceof CannotStart ? new CannotStart(whyNotStarted(error, program)) : error;
  } finally {
    for (const { folder } of idle) remove(folder);
  }
}

/** A file that a case expects has to be the run's own work, so none is there beforehand. */
function contentsOf(program: Launch & { cases: readonly Case[] }, launcher: Launcher): Contents {
  const expected = new Set(program.cases.flatMap(({ files }) => Object.keys(files)));
  try {
    return launcher.survey(program.home, MAX_FILES, [...expected]);
  } catch (error) {
    if (error instanceof Stop) throw error;
    throw new CannotStart(`its folder cannot be read: ${systemReason(error)}`);
  }
}

async function runCase(
  testCase: Case,
  options: RunOptions,
  workspace: Workspace,
  { command, caps, execute }: { command: readonly string[]; caps: Caps; execute: Execute },
): Promise<RunResult> {
  const expected = outputOf(testCase);
  const {
    seconds,
    unbuffered,
    maySleep = new Pace().allowanceFor(testCase),
    maxOutput = SPARE_OUTPUT + 4 * expected.length,
  } = options;
  const prefix = unbuffered && host.hasStdbuf && findOnPath('stdbuf') ? ['stdbuf', '-o0'] : [];
  const job = {
    command: [...prefix, ...command, ...testCase.args],
    env: { ...(unbuffered && UNBUFFERED), ...testCase.env },
    input: inputOf(testCase),
    exitCode: testCase.exitCode,
    caps,
    maxOutput,
  };
  const ended = await execute(job, workspace, { seconds, maySleep, expected });
  checkStarted(ended);

  const files = new Map<string, string>();
  for (const name of Object.keys(testCase.files)) {
    // The start of an endless log still shows where the program went wrong.
    const text = workspace.read(name, ended.exitCode === null ? SPARE_OUTPUT : undefined);
    if (text !== undefined) files.set(name, text);
  }
  const run = { ...ended, files };
  const isInDoubt = unbuffered && wasCutShort(run) && run.stdout !== expected;
  const wasBuffered = (): boolean =>
    prefix.length === 0 ? wasKilled(run) : job.input !== '' && endsWithBuffer(run);
  return isInDoubt && wasBuffered() ? { ...run, incomplete: true } : run;
}

/** stdbuf has no hold on a program that is linked statically, or that sets up its own buffer. */
function endsWithBuffer({ stdout, read }: RunResult): boolean {
  return read !== 'nothing' && toBytes(stdout).length % BUFFER_UNIT === 0;
}
