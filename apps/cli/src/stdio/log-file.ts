import { ftruncateSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { systemReason } from '@tilegames/console/trouble';
import { isLog } from '../exact/fifteen-board.ts';
import type { Io } from '../io.ts';
import { decoderFor } from './decoder.ts';

/** A larger file is not read to see whether it is a log. */
const MAX_BYTES = 64 * 1024 * 1024;

/**
 * Gives a function that writes Fifteen's log, which is ASCII. The first call starts the file anew,
 * unless it holds something else: `log.txt` is a common name. Any trouble is one warning, and the
 * end of logging.
 */
export function logToFile(path: string, io: Io): (text: string) => void {
  let fd: number | undefined;
  let failed = false;
  return (text) => {
    if (failed) return;
    try {
      if (fd === undefined) fd = startLog(path, text);
      else writeFileSync(fd, text);
    } catch (error) {
      failed = true;
      io.warn(`not writing ${path}: ${systemReason(error)}`);
    }
  };
}

function startLog(path: string, text: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats) {
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > MAX_BYTES) throw new Error('it is over 64 MB');
    if (!holdsLog(path)) throw new Error("it holds something other than a game's log");
  }
  // An old log is written over and then cut. Emptying it first would make ext4 rush it to the disk.
  const fd = openSync(path, stats ? 'r+' : 'w');
  writeFileSync(fd, text);
  ftruncateSync(fd, text.length);
  return fd;
}

function holdsLog(path: string): boolean {
  const bytes = readFileSync(path);
  return isLog(decoderFor(bytes).decode(bytes).replace(/\r\n?/g, '\n'));
}
