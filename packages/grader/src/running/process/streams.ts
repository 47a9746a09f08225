// A program's standard input, output and error. On Linux they are named pipes: Node's own are
// sockets, which a program cannot open again as /dev/stdout.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, mkdtempSync, openSync, readSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

const PIPES = ['stdin', 'stdout', 'stderr'] as const;

/** How long a process that could not be found may hold a pipe open after the program's end. */
const GRACE_MS = 500;
const READ_BUFFER = Buffer.allocUnsafe(64 * 1024);

/** Folders that each hold the three pipes of a run. Making them takes a process, so they are reused. */
export class PipeFolders {
  readonly #parent: string;
  readonly #free: string[] = [];

  constructor(parent: string) {
    this.#parent = parent;
  }

  take(): string {
    const free = this.#free.pop();
    if (free) return free;
    const folder = mkdtempSync(join(this.#parent, 'pipes-'));
    // The folder keeps other users out, so the pipes may be open to the account of `--user`.
    const env = { PATH: `${process.env.PATH ?? ''}:/usr/bin:/bin` };
    execFileSync('mkfifo', ['-m', '666', ...PIPES], { cwd: folder, env });
    return folder;
  }

  /** Only for pipes that no process has open any more. */
  giveBack(folder: string): void {
    this.#free.push(folder);
  }
}

/** What waits in a pipe that was opened without blocking, up to a buffer's worth. */
export function readWaiting(fd: number): Buffer {
  try {
    return Buffer.from(READ_BUFFER.subarray(0, readSync(fd, READ_BUFFER)));
  } catch {
    return Buffer.alloc(0);
  }
}

export interface OutputLimits {
  /** About this many bytes are kept, and the last chunk. */
  readonly kept: number;
  readonly limit: number;
  readonly onFlood: () => void;
}

/** Collects what a program prints on one stream. */
export class Output {
  readonly chunks: Buffer[] = [];
  /** The bytes that have been printed. */
  length = 0;
  /** The end to hand to the program. */
  readonly writer: number | 'pipe' = 'pipe';
  readonly #reader: number | undefined;
  readonly #limits: OutputLimits;
  #stream: Readable | undefined;
  #isFull = false;

  /** Without a named pipe, it waits to be told which stream to `follow`. */
  constructor(pipe: string | undefined, limits: OutputLimits) {
    this.#limits = limits;
    if (pipe === undefined) return;
    this.#reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
    this.writer = openSync(pipe, constants.O_WRONLY);
    this.follow(new Socket({ fd: this.#reader, writable: false }));
  }

  follow(stream: Readable): void {
    this.#stream = stream.on('data', (chunk: Buffer) => this.#add(chunk));
  }

  /** Takes in what has been printed but has not arrived yet. */
  catchUp(): void {
    while (this.#reader !== undefined && !this.#stream?.destroyed) {
      const chunk = readWaiting(this.#reader);
      if (chunk.length === 0) return;
      this.#add(chunk);
    }
  }

  /** Waits for the rest, and says whether every process has closed the stream. */
  async finish(): Promise<boolean> {
    if (this.writer !== 'pipe') closeSync(this.writer);
    const stream = this.#stream;
    if (!stream) return true;
    // What has arrived by then is still taken, however busy this process was.
    const grace = setTimeout(() => setImmediate(() => stream.destroy()), GRACE_MS);
    if (!stream.destroyed) await once(stream, 'close');
    clearTimeout(grace);
    return stream.readableEnded;
  }

  #add(chunk: Buffer): void {
    const { kept, limit, onFlood } = this.#limits;
    if (this.#isFull) this.chunks.pop();
    this.#isFull = this.length > kept;
    this.chunks.push(chunk);
    if ((this.length += chunk.length) <= limit) return;
    onFlood();
    this.#stream?.destroy();
  }
}
