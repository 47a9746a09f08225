// One command, from its start to the end of its last process.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { fromBytes, toBytes } from '../host/bytes.ts';
import { host } from '../host/index.ts';
import type { Census } from './census.ts';
import { InputFile } from './input.ts';
import { atCap, CannotStart, type Caps, type RunResult } from '../model/run.ts';
import type { User } from './user.ts';
import type { Look, Watch } from './watch.ts';

/** How long a process that could not be found may hold the pipes open after the program's end. */
const GRACE_MS = 500;
/** Standard error is not compared, so only this much of its start and of its end is kept. */
const STDERR_KEPT = 32 * 1024;

export interface Order {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly user?: User | undefined;
  /** Whether the command is a sandbox, which no process outlives. */
  readonly confined?: boolean;
  readonly input: string;
  /** The run's own folder, which holds `cwd`, and the bytes that it is given there. */
  readonly folder: string;
  readonly given: number;
  readonly caps: Caps;
  /** The bytes that it may print on standard output. It may print 16 times that on the other. */
  readonly maxOutput: number;
}

/** News of a run that is still going. */
export interface Pulse extends Look {
  /** Its standard output since the last pulse. */
  readonly printed: Uint8Array;
  readonly inputUntouched: boolean;
}

export interface Supervision {
  readonly census: Census;
  readonly watch: Watch;
  readonly onPulse: (pulse: Pulse) => void;
  /** Aborted when the run's time is up. */
  readonly timeUp: AbortSignal;
}

type Ending = Pick<RunResult, 'end' | 'cap' | 'exitCode' | 'signal'>;

export async function execute(
  order: Order,
  supervision: Supervision,
): Promise<Omit<RunResult, 'files'>> {
  const input = new InputFile(toBytes(order.input), join(order.folder, 'input'));
  try {
    const child = launch(order, input);
    if (child.pid === undefined) throw refusal((await once(child, 'error'))[0]);
    return await supervise(child, input, order, supervision);
  } finally {
    input.close();
  }
}

function launch({ command, cwd, env, user }: Order, input: InputFile): ChildProcess {
  try {
    return host.spawn(command, { cwd, env, ...user, stdio: [input.fd, 'pipe', 'pipe'] });
  } catch (error) {
    throw refusal(error);
  }
}

function refusal(cause: unknown): CannotStart {
  return new CannotStart((cause as Error).message, { cause });
}

async function supervise(
  child: ChildProcess,
  input: InputFile,
  { folder, given, caps, maxOutput, confined }: Order,
  { census, watch, onPulse, timeUp }: Supervision,
): Promise<Omit<RunResult, 'files'>> {
  const started = performance.now();
  const family = census.found(child, folder);
  let ending: Ending | undefined;
  const stop = (how: Ending): void => {
    ending ??= how;
    census.end(family, !confined);
  };
  const stopAt = (end: RunResult['end']): void => stop({ end, exitCode: null, signal: null });
  const flood = (): void => {
    // The last of a flood may arrive after the exit, and is a flood all the same.
    if (ending?.end === 'exit') ending = undefined;
    stopAt('output-limit');
  };
  const stdout = collect(child.stdout!, maxOutput, maxOutput, flood);
  const stderr = collect(child.stderr!, STDERR_KEPT, 16 * maxOutput, flood);
  timeUp.addEventListener('abort', () => stopAt('timeout'));

  let told = 0;
  const endWatch = watch.add({
    family,
    caps,
    given,
    onCap: (on) => stop(atCap(on, caps)),
    onLook(look) {
      const printed = Buffer.concat(stdout.slice(told));
      told = stdout.length;
      onPulse({ ...look, printed, inputUntouched: input.isUntouched() });
    },
  });

  let grace: NodeJS.Timeout | undefined;
  child.on('exit', (exitCode, signal) => {
    endWatch();
    stop({ end: 'exit', exitCode, signal });
    grace = setTimeout(() => {
      setImmediate(() => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()));
    }, GRACE_MS);
  });
  await once(child, 'close');
  clearTimeout(grace);
  return {
    ...ending!,
    stdout: fromBytes(Buffer.concat(stdout)),
    stderr: Buffer.concat(stderr).toString().replaceAll('\r\n', '\n'),
    seconds: (performance.now() - started) / 1000,
    read: input.taken(),
  };
}

/** Fills a list with about `kept` bytes of a stream, and its last chunk. */
function collect(stream: Readable, kept: number, limit: number, onFlood: () => void): Buffer[] {
  const chunks: Buffer[] = [];
  let full = false;
  let total = 0;
  stream.on('data', (chunk: Buffer) => {
    if (full) chunks.pop();
    full = total > kept;
    chunks.push(chunk);
    if ((total += chunk.length) <= limit) return;
    onFlood();
    stream.destroy();
  });
  return chunks;
}
