// The formats of a report. Each format's code waits until it is used.
import type { Colours } from '@tilegames/console/display';
import { FORMATS, type Format } from '../model/options.ts';
import type { Report } from '../model/results.ts';

/** A text, or its pieces in order. The report of a large class is never in memory as a whole. */
export type Content = string | Iterable<string>;

interface ReportFormat {
  /** A file with one of these extensions gets this format without `--format`. */
  readonly extensions: readonly string[];
  /** Matches every report of this format, so that an earlier one may be replaced. */
  readonly signature: RegExp;
  /** Only the text format uses `colours`. */
  readonly load: () => Promise<(report: Report, colours?: Colours) => Content>;
}

const TABLE = {
  text: {
    extensions: ['.txt', '.log'],
    signature: /( passed every case|\. Score: [\d.]+ of [\d.]+)\.\n$/,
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
    // A .json file is the format above's, unless this one is asked for.
    extensions: ['.json'],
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
    async load() {
      const { formatClassPage } = await import('./pages/class-page.ts');
      const { formatStudentPage } = await import('./pages/student-page.ts');
      return (report) => (report.isClass ? formatClassPage(report) : formatStudentPage(report));
    },
  },
} satisfies Record<Format, ReportFormat>;

export const describeFormat = (format: Format): ReportFormat => TABLE[format];

export function isReport(text: string): boolean {
  return FORMATS.some((format) => describeFormat(format).signature.test(text));
}
