// Plain reads and writes. On a pipe or a file, nothing here may touch `process.stdin` or
// `process.stdout`: they make it non-blocking, and `process.exit` cuts what the latter still holds.
import { readSync, writeSync } from 'node:fs';
import { consoleStream } from './system.ts';
import { errorCode } from './trouble.ts';

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** The process that started us may have handed over a non-blocking descriptor. */
function whenReady(transfer: () => number): number {
  for (let pause = 1; ; pause = Math.min(2 * pause, 16)) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN' && errorCode(error) !== 'EINTR') throw error;
      sleep(pause);
    }
  }
}

export function writeAll(fd: number, bytes: Uint8Array): void {
  const stream = consoleStream(fd);
  if (stream) stream.write(bytes);
  else for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(fd, bytes, done));
}

/** Waits for some bytes and says how many came. 0 is the end. */
export function readSome(fd: number, into: Uint8Array): number {
  try {
    return whenReady(() => readSync(fd, into));
  } catch (error) {
    // How a Windows pipe, and a terminal that has been closed, say that they have ended.
    if (errorCode(error) === 'EOF' || errorCode(error) === 'EIO') return 0;
    throw error;
  }
}
