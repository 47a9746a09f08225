// Where the reports go. What cannot be written is better learnt before a class is graded.
import { once } from 'node:events';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { writeAll } from '@tilegames/console/blocking';
import { coloursFor } from '@tilegames/console/display';
import { whenFree } from '@tilegames/console/files';
import { printable } from '@tilegames/console/text';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { FORMATS, type Format, type Options } from '../model/options.ts';
import type { Report } from '../model/results.ts';
import { describeFormat, isReport, type Content } from './formats.ts';
import { formatTotals } from './text.ts';

export interface Destination {
  /** Without one, it is standard output. */
  readonly file: string | undefined;
  readonly format: Format;
}

/** These are devices, even while the shell points them at a plain file. */
const STREAM = /^\/dev\/(stdout|stderr|fd\/\d+)$/;
const MAX_REPORT_BYTES = 64 * 2 ** 20;

export const NOT_OURS =
  'it is there already, and seems to be no report; remove it, or name another';

export function planReports(options: Options): Destination[] {
  const { format: asked, out = ['-'] } = options;
  if (asked === 'gradescope' && options.class !== undefined) {
    throw new Stop(
      2,
      'Gradescope takes one submission at a time, so its format cannot go with --class',
    );
  }
  checkDistinct(options);
  const destinations = out.map((file) => {
    const extension = extname(file).toLowerCase();
    const fitting = FORMATS.filter((each) => describeFormat(each).extensions.includes(extension));
    if (file !== '-') checkingFile(file, () => checkReport(file, fitting.length > 0, asked));
    // Among several files, `--format` is for those whose extension does not speak against it.
    const obeys = out.length === 1 || fitting.length === 0 || fitting.includes(asked ?? 'text');
    const format = (obeys ? asked : undefined) ?? fitting[0] ?? 'text';
    return { file: file === '-' ? undefined : file, format };
  });
  if (asked && !destinations.some(({ format }) => format === asked)) {
    throw new Stop(2, `--format ${asked} fits the extension of no --out`);
  }
  return destinations;
}

function checkDistinct({ out = [], gradebook, feedback, rubric, class: download }: Options): void {
  const seen = new Set<string>();
  for (const path of [download, rubric, ...out, gradebook, feedback]) {
    if (path === undefined || path === '-' || STREAM.test(path)) continue;
    if (path === '') throw new Stop(2, 'the name of a file or a folder is empty');
    const real = existsSync(path) ? realpathSync(path) : resolve(path);
    if (seen.has(real)) throw new Stop(2, `${path} is named twice, and would be written over`);
    seen.add(real);
  }
}

/** Runs `check`, once it is sure that the file can be written at all. */
export function checkingFile<Result>(file: string, check: () => Result): Result {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error('it is a folder');
    accessSync(stats ? file : dirname(file), constants.W_OK);
    // Only this shows that a spreadsheet on Windows has it open.
    if (stats?.isFile()) closeSync(openSync(file, 'r+'));
    return check();
  } catch (error) {
    throw new Stop(2, `cannot write ${file}: ${systemReason(error)}`);
  }
}

function isDevice(file: string): boolean {
  return STREAM.test(file) || statSync(file, { throwIfNoEntry: false })?.isFile() === false;
}

/** The text that writing to a file would replace. */
export function contentOf(file: string): string {
  if (isDevice(file) || !existsSync(file)) return '';
  if (statSync(file).size > MAX_REPORT_BYTES) throw new Error(NOT_OURS);
  return readFileSync(file, 'utf8');
}

function checkReport(file: string, hasKnownExtension: boolean, asked: Format | undefined): void {
  if (hasKnownExtension || isDevice(file)) return;
  // A name with no extension may be that of an earlier report, but also of a program or a Makefile.
  const [extension, content] = [extname(file).toLowerCase(), contentOf(file)];
  if (content && (extension || !isReport(content))) throw new Error(NOT_OURS);
  if (extension && !asked) {
    const known = new Set(FORMATS.flatMap((format) => describeFormat(format).extensions));
    throw new Error(
      `no report has the extension ${extension}; use one of ${[...known].join(', ')}, or add --format`,
    );
  }
}

const piecesOf = (content: Content): Iterable<string> =>
  typeof content === 'string' ? [content] : content;

export async function writeReport(report: Report, { file, format }: Destination): Promise<void> {
  const formatReport = await describeFormat(format).load();
  if (file !== undefined) {
    writeContent(file, formatReport(report));
    return;
  }
  for (const piece of piecesOf(formatReport(report, coloursFor()))) {
    if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
  }
}

export function showsText(destinations: readonly Destination[]): boolean {
  return destinations.some(({ file, format }) => !file && format === 'text');
}

/** Says what was written, after the totals if those are not on the screen already. */
export function announce(
  report: Report,
  destinations: readonly Destination[],
  more: readonly string[] = [],
): void {
  const written = [...destinations.flatMap(({ file }) => file ?? []), ...more];
  if (written.length === 0) return;
  const colours = coloursFor(process.stderr);
  const totals = showsText(destinations) ? '' : `${formatTotals(report, colours)} `;
  process.stderr.write(`${totals}Wrote ${printable(written.join(', '))}.\n`);
}

/** As `writeWhole` does, it leaves the old content or the new, but it takes that piece by piece. */
export function writeContent(file: string, content: Content): void {
  let draft: string | undefined;
  try {
    const old = isDevice(file) ? undefined : statSync(file, { throwIfNoEntry: false });
    const target = old ? realpathSync(file) : file;
    draft = isDevice(file) ? undefined : `${target}.${process.pid}.part`;
    const fd = openSync(draft ?? file, draft ? 'wx' : 'w', old?.mode);
    try {
      for (const piece of piecesOf(content)) writeAll(fd, Buffer.from(piece));
      if (old) fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    if (draft) whenFree(() => renameSync(draft!, target));
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    throw error instanceof Stop
      ? error
      : new Stop(2, `cannot write ${file}: ${systemReason(error)}`);
  }
}
