// Plain reads and writes. Nothing here may touch `process.stdin` or `process.stdout`: they make
// their descriptors non-blocking, and `process.exit` cuts what the latter still holds.
import { readSync, writeSync } from 'node:fs';
import { errorCode } from './trouble.ts';

/** The process that started us may have handed over a non-blocking descriptor. */
function whenReady(transfer: () => number): number {
  for (let pause = 1; ; pause = Math.min(2 * pause, 16)) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN' && errorCode(error) !== 'EINTR') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

export function writeAll(fd: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(fd, bytes, done));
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
