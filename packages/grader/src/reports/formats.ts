// The formats of a report, and the files that one may be written to.
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import type { Colours } from '@tilegames/console/display';
import { Stop, systemReason } from '@tilegames/console/trouble';
import type { Report } from '../results.ts';

interface ReportFormat {
  /** A file with one of these extensions gets this format without `--format`. */
  readonly extensions: readonly string[];
  /** Matches every report of this format, so that an earlier one may be replaced. */
  readonly signature: RegExp;
  /** Its code is loaded only when it is used. */
  readonly load: () => Promise<(report: Report, colours?: Colours) => string>;
}

const TABLE = {
  text: {
    extensions: ['.txt', '.log'],
    signature: /( passed every case|\. Score: \d+ of \d+)\.\n$/,
    load: async () => (await import('./text.ts')).formatText,
  },
  json: {
    extensions: ['.json'],
    signature: /^\{\s*"version"/,
    load: async () => (await import('./json.ts')).formatJson,
  },
  junit: {
    extensions: ['.xml'],
    signature: /^<\?xml.*\n<testsuites /,
    load: async () => (await import('./junit.ts')).formatJunit,
  },
  gradescope: {
    extensions: [],
    signature: /^\{\s*"(score|output|tests)"/,
    load: async () => (await import('./gradescope.ts')).formatGradescope,
  },
  csv: {
    extensions: ['.csv'],
    signature: /^submission,score,/,
    load: async () => (await import('./csv.ts')).formatCsv,
  },
  html: {
    extensions: ['.html'],
    signature: /^<!doctype html>/,
    load: async () => (await import('./html.ts')).formatHtml,
  },
} satisfies Record<string, ReportFormat>;

export type Format = keyof typeof TABLE;
export const FORMATS = Object.keys(TABLE) as Format[];

const entry = (format: Format): ReportFormat => TABLE[format];

/** These are devices, even while the shell points them at a plain file. */
const STREAM = /^\/dev\/(stdout|stderr|fd\/\d+)$/;
const MAX_REPORT_BYTES = 64 * 2 ** 20;

/** Only the text format uses `colours`. */
export async function formatReport(
  report: Report,
  format: Format,
  colours?: Colours,
): Promise<string> {
  return (await entry(format).load())(report, colours);
}

/** The format that a file's extension stands for. */
export function formatOf(file: string): Format | undefined {
  const extension = extname(file).toLowerCase();
  return FORMATS.find((format) => entry(format).extensions.includes(extension));
}

/** Stops if a report cannot go to this file. That is better learnt before a class is graded. */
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
      const known = FORMATS.flatMap((format) => entry(format).extensions).join(', ');
      throw new Error(
        `no report has the extension ${extension}; use one of ${known}, or add --format`,
      );
    }
  } catch (error) {
    throw new Stop(2, `cannot write ${file}: ${systemReason(error)}`);
  }
}

function isReport(file: string, size: number): boolean {
  if (size > MAX_REPORT_BYTES) return false;
  const text = readFileSync(file, 'utf8');
  return FORMATS.some((format) => entry(format).signature.test(text));
}
