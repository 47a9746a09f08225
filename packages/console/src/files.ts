import { closeSync, openSync, statSync, writeFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import writeFileAtomic from 'write-file-atomic';
import { readSome, sleep } from './blocking.ts';
import { mayBeInUse } from './system.ts';
import { errorCode, Stop, systemReason } from './trouble.ts';

const MEGABYTE = 1024 * 1024;
const LONGEST_PAUSE_MS = 256;

/** How a message names the FILE of a command line. */
export function nameOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** A whole file, or for `-` all of standard input. Trouble, or a file past the limit, is exit 2. */
export function readInput(file: string, maxMegabytes = 16): Buffer {
  let fd = 0;
  try {
    if (file !== '-') fd = openSync(file, 'r');
    const buffer = Buffer.allocUnsafe(64 * 1024);
    const chunks: Buffer[] = [];
    for (let total = 0, length; (length = readSome(fd, buffer)) > 0;) {
      if ((total += length) > maxMegabytes * MEGABYTE)
        throw new Error(`it is over the limit of ${maxMegabytes} MB`);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw new Stop(2, `cannot read ${nameOf(file)}: ${systemReason(error)}`);
  } finally {
    if (fd) closeSync(fd);
  }
}

/** Bytes as text with LF line ends. A byte-order mark decides the encoding, which is otherwise UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
}

/** A file in which every character matters. One that is not text is exit 2, with its line. */
export function readText(file: string, maxMegabytes?: number): string {
  const text = decodeText(readInput(file, maxMegabytes));
  const at = text.search(/[\0\ufffd]/);
  if (at < 0) return text;
  const where = `${nameOf(file)}:${text.slice(0, at).split('\n').length}`;
  throw new Stop(2, `${where}: this line is not UTF-8. Save the file again, as UTF-8 or CSV UTF-8`);
}

/** Replaces a file with `replace`, and tries again for half a second if another program has it open. */
export function whenFree(replace: () => void): void {
  for (let pause = 1; ; pause *= 2) {
    try {
      replace();
      return;
    } catch (error) {
      if (!mayBeInUse(errorCode(error)) || pause > LONGEST_PAUSE_MS) throw error;
      sleep(pause);
    }
  }
}

/** Replaces a file in one step, so that a kill leaves the old content or the new. Trouble is exit 2. */
export function writeWhole(file: string, content: string | Buffer): void {
  try {
    // A device or a pipe, such as /dev/stdout, is written to rather than replaced.
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(file, content);
    else whenFree(() => writeFileAtomic.sync(file, content));
  } catch (error) {
    throw new Stop(2, `cannot write ${file}: ${systemReason(error)}`);
  }
}
