// Where the reports go. What cannot be written is better learnt before anything is graded.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { coloursFor } from '@tilegames/console/display';
import { printable } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { isWithin, realPath } from '../host/files.ts';
import { checkingFile, hasContent, isDevice, piecesOf, writeContent } from '../host/output-file.ts';
import { FORMATS, type Format, type Options } from '../model/options.ts';
import type { Report } from '../model/results.ts';
import { describeFormat, reportIn } from './formats.ts';
import { formatTotals } from './text.ts';

export interface Destination {
  /** Without one, it is standard output. */
  readonly file: string | undefined;
  readonly format: Format;
}

export const NOT_OURS =
  'it is there already, and seems to be no report; remove it, or name another';

type Wishes = Pick<Options, 'format' | 'out' | 'class' | 'suites'>;

export function planReports(wishes: Wishes): Destination[] {
  const { format: asked, out = ['-'] } = wishes;
  if (asked === 'gradescope' && wishes.class !== undefined) {
    throw new Stop(
      2,
      'Gradescope takes one submission at a time, so its format cannot go with --class',
    );
  }
  checkDistinct(out);
  const destinations = out.map((file) => {
    const extension = extname(file).toLowerCase();
    const fitting = FORMATS.filter((each) => describeFormat(each).extensions.includes(extension));
    if (file !== '-' && !isDevice(file)) {
      checkingFile(file, () => {
        checkReplaceable(file, wishes);
        if (extension && fitting.length === 0 && !asked) throw unknownExtension(extension);
      });
    }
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

export function checkDistinct(paths: readonly (string | undefined)[]): void {
  const seen = new Set<string>();
  for (const path of paths) {
    if (path === undefined || path === '-' || isDevice(path)) continue;
    if (path === '') throw new Stop(2, 'the name of a file or a folder is empty');
    const real = realPath(path);
    if (seen.has(real)) throw new Stop(2, `${path} is named twice, and would be written over`);
    seen.add(real);
  }
}

function checkReplaceable(file: string, { suites, class: download }: Wishes): void {
  if (!existsSync(file)) return;
  if (!hasContent(file)) {
    // An empty file may be waiting for the report, but in a suite it is an input or an answer.
    if (suites.some((suite) => isWithin(realPath(suite), realPath(file))))
      throw new Error(NOT_OURS);
    return;
  }
  const found = reportIn(file);
  if (!found) throw new Error(NOT_OURS);
  if (found === 'class' && download === undefined) {
    throw new Error('it is the report on a whole class; remove it, or name another');
  }
}

function unknownExtension(extension: string): Error {
  const known = new Set(FORMATS.flatMap((format) => describeFormat(format).extensions));
  return new Error(
    `no report has the extension ${extension}; use one of ${[...known].join(', ')}, or add --format`,
  );
}

export async function writeReport(
  report: Report,
  { file, format }: Destination,
  write = writeContent,
): Promise<void> {
  const formatReport = await describeFormat(format).load();
  if (file !== undefined) {
    write(file, formatReport(report));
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
