// The file of `--out`. Better to learn what is wrong with it before a class is graded than after.
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { Stop, systemReason } from '@tilegames/console/trouble';
import type { Format } from '../request.ts';

const EXTENSIONS: Readonly<Record<string, Format>> = {
  '.txt': 'text',
  '.log': 'text',
  '.html': 'html',
  '.csv': 'csv',
  '.json': 'json',
  '.xml': 'junit',
};
/** These are devices, even while the shell points them at a plain file. */
const STREAM = /^\/dev\/(stdout|stderr|fd\/\d+)$/;
const MAX_REPORT_BYTES = 64 * 2 ** 20;
/** Something that each format has at its start or its end. */
const REPORT =
  /^submission,score,|^<\?xml.*\n<testsuites |^<!doctype html>|^\{\s*"(version|score|output|tests)"|( passed every case|\. Score: \d+ of \d+)\.\n$/;

/** The format that a file's extension stands for. */
export function formatOf(file: string): Format | undefined {
  return EXTENSIONS[extname(file).toLowerCase()];
}

export function checkDestination(file: string, hasFormat: boolean): void {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error('it is a folder');
    accessSync(stats ? file : dirname(file), constants.W_OK);

    const extension = extname(file).toLowerCase();
    if (stats?.isFile() === false || STREAM.test(file) || formatOf(file)) return;
    // A name with no extension may be that of an earlier report, but also of a program or a Makefile.
    if (stats?.size && (extension || !isReport(file, stats.size))) {
      throw new Error('it is there already, and seems to be no report; remove it, or name another');
    }
    if (extension && !hasFormat) {
      throw new Error(
        `no report has the extension ${extension}; use one of ${Object.keys(EXTENSIONS).join(', ')}, or add --format`,
      );
    }
  } catch (error) {
    throw new Stop(2, `cannot write ${file}: ${systemReason(error)}`);
  }
}

function isReport(file: string, size: number): boolean {
  return size <= MAX_REPORT_BYTES && REPORT.test(readFileSync(file, 'utf8'));
}
