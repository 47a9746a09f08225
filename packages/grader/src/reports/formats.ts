// The formats of a report. Each format's code waits until it is used.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { Colours } from '@tilegames/console/display';
import type { Content } from '../host/output-file.ts';
import { FORMATS, type Format } from '../model/options.ts';
import type { Report } from '../model/results.ts';

/** A report is known by this much of its start and its end. */
const SAMPLE_BYTES = 16 * 1024;

interface ReportFormat {
  /** A file with one of these extensions gets this format without `--format`. */
  readonly extensions: readonly string[];
  /** Matches every report of this format and nobody else's file, so that an earlier one may be replaced. */
  readonly signature: RegExp;
  /** Matches those that are on a class. */
  readonly ofClass?: RegExp;
  /** Only the text format uses `colours`. */
  readonly load: () => Promise<(report: Report, colours?: Colours) => Content>;
}

const TABLE = {
  text: {
    extensions: ['.txt', '.log'],
    signature: /( passed every case| kept every rule|(^|\n|\. )Score: [\d.]+ of [\d.]+)\.\n$/,
    ofClass: / (passed every case|kept every rule)\.\n$/,
    load: async () => (await import('./text.ts')).formatText,
  },
  json: {
    extensions: ['.json'],
    signature: /^\{\n {2}"version": 1,\n( {2}"name": .*\n)? {2}"passed": \d+,\n {2}"failed"/,
    ofClass: /^.*\n.*\n {2}"passed"/,
    load: async () => (await import('./json.ts')).formatJson,
  },
  junit: {
    extensions: ['.xml'],
    signature:
      /^<\?xml.*\n<testsuites .*\n {2}<testsuite name="[^"]*" tests="\d+" failures="\d+" errors="\d+" time="[\d.]+">\n/,
    ofClass: /<\/testsuite>\n {2}<testsuite /,
    load: async () => (await import('./junit.ts')).formatJunit,
  },
  gradescope: {
    // A .json file is the format above's, unless this one is asked for.
    extensions: ['.json'],
    signature:
      /^\{\n {2}"(score|output)": [^]*"output_format": "text",\n +"visibility": "\w+"\n +\}\n +\]\n\}\n$/,
    load: async () => (await import('./gradescope.ts')).formatGradescope,
  },
  csv: {
    extensions: ['.csv'],
    signature: /^submission,score,max_score,passed,failed,/,
    ofClass: /^.*\n.*\n./,
    load: async () => (await import('./csv.ts')).formatCsv,
  },
  html: {
    extensions: ['.html'],
    signature: /<meta name="generator" content="tilegames">/,
    ofClass: /: the class<\/title>/,
    async load() {
      const { formatClassPage } = await import('./pages/class-page.ts');
      const { formatStudentPage } = await import('./pages/student-page.ts');
      return (report) => (report.isClass ? formatClassPage(report) : formatStudentPage(report));
    },
  },
} satisfies Record<Format, ReportFormat>;

export const describeFormat = (format: Format): ReportFormat => TABLE[format];

/** Whether a file is a report of ours, and on what. */
export function reportIn(file: string): 'class' | 'program' | undefined {
  const sample = sampleOf(file);
  const format = FORMATS.map(describeFormat).find(({ signature }) => signature.test(sample));
  return format && (format.ofClass?.test(sample) ? 'class' : 'program');
}

function sampleOf(file: string): string {
  const fd = openSync(file, 'r');
  try {
    const { size } = fstatSync(fd);
    const sample = Buffer.alloc(Math.min(size, 2 * SAMPLE_BYTES));
    const start = readSync(fd, sample.subarray(0, SAMPLE_BYTES));
    readSync(fd, sample.subarray(start), { position: size - (sample.length - start) });
    return sample.toString().replaceAll('\r\n', '\n');
  } finally {
    closeSync(fd);
  }
}
