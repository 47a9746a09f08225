import { openSync, readFileSync, statSync } from 'node:fs';
import { decodeText } from '@tilegames/conformance/encoding';
import { writeAll } from '@tilegames/console/blocking';
import { systemReason } from '@tilegames/console/trouble';
import { isLog } from '../exact/fifteen-board.ts';
import type { Io } from '../io.ts';

/** A larger file is not read to see whether it is a log. */
const MAX_BYTES = 64 * 1024 * 1024;

/**
 * Gives a function that writes Fifteen's log. The first call starts the file anew, unless it holds
 * something else: `log.txt` is a common name. Any trouble is one warning, and the end of logging.
 */
export function logToFile(path: string, io: Io): (text: string) => void {
  let fd: number | undefined;
  let failed = false;
  return (text) => {
    if (failed) return;
    try {
      writeAll((fd ??= openAnew(path)), Buffer.from(text));
    } catch (error) {
      failed = true;
      io.warn(`not writing ${path}: ${systemReason(error)}`);
    }
  };
}

function openAnew(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats) {
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > MAX_BYTES) throw new Error('it is over 64 MB');
    if (!isLog(decodeText(readFileSync(path))))
      throw new Error("it holds something other than a game's log");
  }
  return openSync(path, 'w');
}
