// Giving a program its input as a person would: a line each time that it waits for one.
import { closeSync, constants, fstatSync, openSync, writeSync } from 'node:fs';
import { fromBytes, toBytes } from '../../host/bytes.ts';
import { waitsForInput } from '../../host/waiting.ts';
import { linesOf } from '../../model/lines.ts';
import type { Executed } from '../../model/run.ts';
import { readWaiting, type Output } from './streams.ts';

/** Most programs answer sooner than any timer, so the first looks follow one another at once. */
const QUICK_LOOKS = 12;
const LONGEST_WAIT_MS = 20;

export interface Fed {
  readonly processes: () => Iterable<number>;
  /** Brings those up to date, which takes longer than a look. */
  readonly refresh: () => void;
  readonly stdout: Output;
  readonly stderr: Output;
}

export class LineFeeder {
  readonly #lines: readonly string[];
  /** It is open for reading too, so that it can be opened before the program is there. */
  readonly #pipe: number;
  readonly #inode: number;
  /** For each line that was given, the bytes that had been printed by then. */
  readonly #marks: Record<'stdout' | 'stderr', number>[] = [];
  #state: 'feeding' | 'stopped' | 'all read' | 'cannot tell' = 'feeding';

  /** The input has to fit in a pipe, which holds 64 kB. */
  constructor(pipe: string, input: string) {
    this.#lines = linesOf(input);
    this.#pipe = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
    this.#inode = fstatSync(this.#pipe).ino;
  }

  get linesGiven(): number {
    return this.#marks.length;
  }

  start(program: Fed, looks = 0): void {
    if (this.#state !== 'feeding') return;
    if (looks >= QUICK_LOOKS) program.refresh();
    const waits = this.#isEmpty() && waitsForInput(program.processes(), this.#inode);
    if (waits === undefined) {
      writeSync(this.#pipe, toBytes(this.#lines.slice(this.linesGiven).join('')));
      this.#close('cannot tell');
      return;
    }
    if (waits) this.#giveLine(program);
    const next = (): void => this.start(program, waits ? 0 : looks + 1);
    if (waits || looks < QUICK_LOOKS) setImmediate(next);
    else setTimeout(next, Math.min(LONGEST_WAIT_MS, (looks - QUICK_LOOKS) / 2));
  }

  stop(): void {
    if (this.#state === 'feeding') this.#close('stopped');
  }

  /** Cuts all that a run printed into its turns. */
  turnsOf(
    stdout: Buffer,
    stderr: Buffer,
  ): Pick<Executed, 'turns' | 'turnErrors' | 'read' | 'askedForMore'> {
    if (this.#state === 'cannot tell') return { read: 'unknown' };
    const marks = this.#marks;
    const cut = (bytes: Buffer, stream: 'stdout' | 'stderr'): string[] =>
      [...marks, undefined].map((mark, n) =>
        fromBytes(bytes.subarray(marks[n - 1]?.[stream], mark?.[stream])),
      );
    const turns = cut(stdout, 'stdout').map((output, n) => ({
      output,
      input: n < marks.length ? this.#lines[n]! : '',
    }));
    const some = marks.length > 0 ? 'some' : 'nothing';
    return {
      turns: turns.filter(({ output, input }) => output || input),
      turnErrors: cut(stderr, 'stderr'),
      read: marks.length === this.#lines.length ? 'all' : some,
      askedForMore: this.#state === 'all read',
    };
  }

  #giveLine({ stdout, stderr }: Fed): void {
    const line = this.#lines[this.linesGiven];
    if (line === undefined) {
      this.#close('all read');
      return;
    }
    stdout.catchUp();
    stderr.catchUp();
    this.#marks.push({ stdout: stdout.length, stderr: stderr.length });
    writeSync(this.#pipe, toBytes(line));
  }

  /** Node cannot ask what a pipe holds, so that is taken out and put back. */
  #isEmpty(): boolean {
    const unread = readWaiting(this.#pipe);
    if (unread.length > 0) writeSync(this.#pipe, unread);
    return unread.length === 0;
  }

  #close(state: 'stopped' | 'all read' | 'cannot tell'): void {
    this.#state = state;
    closeSync(this.#pipe);
  }
}
