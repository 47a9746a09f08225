import { spawn, type ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { systemReason } from '@tilegames/console/trouble';
import { fromBytes } from '../bytes.ts';
import { CannotStart, type Executed, type Run } from './run.ts';

/** How long a process that has left the group may hold the pipes open after the program's end. */
const GRACE_MS = 500;
/** Standard error is not compared, so only this much of its start and of its end is kept. */
const STDERR_KEPT = 32 * 1024;

export interface Execution {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  /** A descriptor to read from. */
  readonly stdin: number | 'ignore';
  readonly seconds: number;
  /** The bytes that it may print on standard output. It may print 16 times that on the other. */
  readonly maxOutput: number;
}

/** The process groups of the programs that are running, each known by its leader. */
export class Groups {
  readonly #leaders = new Set<number>();

  add(leader: number): void {
    this.#leaders.add(leader);
  }

  end(leader: number): void {
    if (!this.#leaders.delete(leader)) return;
    try {
      process.kill(process.platform === 'win32' ? leader : -leader, 'SIGKILL');
    } catch {
      // The group is empty already, as it is after most runs.
    }
  }

  endAll(): void {
    for (const leader of this.#leaders) this.end(leader);
  }
}

/** Runs a command within limits, and leaves none of its process group behind. */
export function execute(execution: Execution, groups: Groups): Promise<Executed> {
  const { command, cwd, env, stdin, seconds, maxOutput } = execution;
  const [program, ...args] = command as [string, ...string[]];
  return new Promise((resolve, reject) => {
    const refuse = (error: unknown): void =>
      reject(new CannotStart(systemReason(error), { cause: error }));
    let child: ChildProcess;
    try {
      const detached = process.platform !== 'win32';
      child = spawn(program, args, { cwd, env, detached, stdio: [stdin, 'pipe', 'pipe'] });
    } catch (error) {
      refuse(error);
      return;
    }
    child.on('error', refuse);
    const { pid } = child;
    if (pid === undefined) return;
    groups.add(pid);

    const started = performance.now();
    let end: Run['end'] = 'exit';
    const stop = (limit: Run['end']): void => {
      if (end === 'exit') end = limit;
      groups.end(pid);
    };
    // The wait for one more round of events lets an exit be seen that came while we were busy.
    let timer = setTimeout(() => {
      timer = setTimeout(() => stop('timeout'), 1);
    }, seconds * 1000);
    const flood = (): void => stop('output-limit');
    const stdout = collect(child.stdout!, maxOutput, maxOutput, flood);
    const stderr = collect(child.stderr!, STDERR_KEPT, 16 * maxOutput, flood);

    child.on('exit', () => {
      clearTimeout(timer);
      groups.end(pid);
      timer = setTimeout(() => {
        setImmediate(() => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()));
      }, GRACE_MS);
    });
    child.on('close', (exitCode, signal) => {
      clearTimeout(timer);
      const ending = end === 'exit' ? { exitCode, signal } : { exitCode: null, signal: null };
      const taken = end === 'timeout' ? seconds : (performance.now() - started) / 1000;
      resolve({ end, ...ending, stdout: stdout(), stderr: stderr(), seconds: taken });
    });
  });
}

/** Keeps about `kept` bytes of a stream, and its last chunk. */
function collect(stream: Readable, kept: number, limit: number, onFlood: () => void): () => string {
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
  return () => fromBytes(Buffer.concat(chunks));
}
