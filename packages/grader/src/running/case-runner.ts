// One run of a program that is ready, on one case, in a fresh copy of its folder.
import { join } from 'node:path';
import { inputOf, outputOf } from '@tilegames/transcript';
import pLimit, { type LimitFunction } from 'p-limit';
import { toBytes } from '../host/bytes.ts';
import { filesAt, overlay, type Contents } from '../host/copy.ts';
import { host } from '../host/index.ts';
import { findOnPath } from '../host/lookup.ts';
import type { Case } from '../model/assignment.ts';
import { CannotStart, MEGABYTE, type Executed, type RunResult } from '../model/run.ts';
import { wasCutShort, wasKilled, withoutFolder } from './ending.ts';
import type { Executor, Job } from './executor.ts';
import type { Timeouts } from './limits/time-limit.ts';
import { checkStarted, whyNotStarted, type Launch } from './start-errors.ts';
import type { Workspace } from './workspace/workspace.ts';

const SPARE_OUTPUT = MEGABYTE;
/** Printing this much of the expected output counts as getting on with a case. */
const FOLLOWED_OUTPUT = 16 * 1024;
/** So does writing a file, up to this many times its expected size. Its line ends may be longer. */
const LONGEST_FILE = 1.25;
/** A buffer is sent on when it is full, and holds a multiple of this many bytes. */
const BUFFER_UNIT = 1024;
/** Runs that sleep are many at a time, but their copies together hold no more than this. */
const MAX_COPIED = { bytes: 1024 * MEGABYTE, files: 50_000 };

/** The words and the variables that keep C and Python from holding output back. */
export function unbuffering(): { words: string[]; env: NodeJS.ProcessEnv } {
  return {
    words: host.hasStdbuf && findOnPath('stdbuf') ? ['stdbuf', '-o0'] : [],
    env: {
      PYTHONUNBUFFERED: '1',
      // The address sanitizer would otherwise refuse to start with the library that stdbuf preloads.
      ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ''}:verify_asan_link_order=0`,
    },
  };
}

export interface RunRequest extends Timeouts {
  /** The bytes that it may print. Without it, that goes by what the case expects. */
  readonly maxOutput?: number | undefined;
  /** Asks the program's runtime to hold no output back, or only a line that is not ended. */
  readonly unbuffered?: boolean | 'whole lines' | undefined;
  /** Gives the input a line at a time, which shows the turns. */
  readonly byLine?: boolean | undefined;
}

/** Runs one program on a case. It may be called again before an earlier call has ended. */
export type RunCase = (testCase: Case, request: RunRequest) => Promise<RunResult>;

export class CaseRunner {
  readonly #launch: Launch;
  readonly #contents: Contents;
  readonly #executor: Executor;
  readonly #unbuffering = unbuffering();
  /** Copies that no run is using, and that no run has changed. One that has seen a hidden case is not used for another kind. */
  readonly #unused = { hidden: [] as Workspace[], visible: [] as Workspace[] };
  readonly #limit: LimitFunction;
  #failure: Error | undefined;

  constructor(launch: Launch, contents: Contents, executor: Executor) {
    this.#launch = launch;
    this.#contents = contents;
    this.#executor = executor;
    let bytes = 0;
    for (const entry of contents.values()) bytes += 'stats' in entry ? entry.stats.size : 0;
    const copies = Math.min(256, MAX_COPIED.bytes / bytes, MAX_COPIED.files / contents.size);
    this.#limit = pLimit(Math.max(1, Math.floor(copies)));
  }

  readonly run: RunCase = (testCase, request) =>
    this.#limit(async () => {
      const slot = await this.#executor.slots.take();
      try {
        // What kept one run from starting would keep all.
        if (this.#failure) throw this.#failure;
        return await this.#inCopy(testCase, async (workspace) => {
          const job = this.#jobOf(testCase, request, workspace);
          const ended = await this.#executor.execute(job, workspace, slot);
          checkStarted(ended);
          return this.#resultOf(testCase, request, workspace, ended);
        });
      } catch (error) {
        const isStart = error instanceof CannotStart && !this.#failure;
        this.#failure ??= isStart
          ? new CannotStart(whyNotStarted(error, this.#launch))
          : (error as Error);
        throw this.#failure;
      } finally {
        slot.release();
      }
    });

  /** Removes the copies, and starts no more runs. */
  close(): void {
    this.#failure ??= new Error('the program has been removed');
    for (const unused of Object.values(this.#unused)) {
      for (const workspace of unused.splice(0)) this.#executor.close(workspace);
    }
  }

  async #inCopy(
    { hidden, dataFiles }: Case,
    use: (workspace: Workspace) => Promise<RunResult>,
  ): Promise<RunResult> {
    const unused = dataFiles ? undefined : this.#unused[hidden ? 'hidden' : 'visible'];
    const workspace =
      unused?.pop() ??
      this.#executor.open(dataFiles ? overlay(this.#contents, filesAt(dataFiles)) : this.#contents);
    let isReusable = false;
    try {
      const run = await use(workspace);
      isReusable = workspace.clean();
      return run;
    } finally {
      if (unused && isReusable && !this.#failure) unused.push(workspace);
      else this.#executor.close(workspace);
    }
  }

  #jobOf(testCase: Case, request: RunRequest, { cwd }: Workspace): Job {
    const expected = outputOf(testCase);
    const { seconds, workLimit, unbuffered, byLine } = request;
    const sizes = Object.entries(testCase.files).map(
      ([name, text]) => [join(cwd, name), LONGEST_FILE * text.length] as const,
    );
    const { words, env } = this.#unbuffering;
    const before =
      unbuffered === 'whole lines' ? words.map((word) => word.replace('-o0', '-oL')) : words;
    return {
      command: [...(unbuffered ? before : []), ...this.#launch.command, ...testCase.args],
      env: { ...(unbuffered && env), ...testCase.env },
      input: inputOf(testCase),
      byLine,
      exitCode: testCase.exitCode,
      maxOutput: request.maxOutput ?? SPARE_OUTPUT + 4 * expected.length,
      timeouts: { seconds, workLimit },
      expected: { stdout: expected.slice(0, FOLLOWED_OUTPUT), files: Object.fromEntries(sizes) },
    };
  }

  #resultOf(testCase: Case, request: RunRequest, workspace: Workspace, ended: Executed): RunResult {
    const files = new Map<string, string>();
    for (const [name, expected] of Object.entries(testCase.files)) {
      // The start of an endless log still shows where the program went wrong.
      const text = workspace.read(name, ended.exitCode === null ? SPARE_OUTPUT : undefined);
      if (text !== undefined) files.set(name, asPrinted(text, expected));
    }
    const expected = outputOf(testCase);
    const stdout = asPrinted(ended.stdout, expected);
    // A compiler puts the folder that it ran in into the program.
    const stderr = withoutFolder(ended.stderr, this.#launch.home);
    // stdbuf has no hold on a program that is linked statically, or that sets up its own buffer.
    const wasBuffered = (): boolean =>
      this.#unbuffering.words.length === 0
        ? wasKilled(ended)
        : inputOf(testCase) !== '' &&
          ended.read !== 'nothing' &&
          toBytes(stdout).length % BUFFER_UNIT === 0;
    const isInDoubt = request.unbuffered && wasCutShort(ended) && stdout !== expected;
    return {
      ...ended,
      stdout,
      stderr,
      files,
      ...(isInDoubt && wasBuffered() && { incomplete: true }),
    };
  }
}

/** A text without the carriage returns that Windows adds, unless the case is about those. */
function asPrinted(text: string, expected: string): string {
  return host.addsCarriageReturns && !expected.includes('\r')
    ? text.replaceAll('\r\n', '\n')
    : text;
}
