// The file of `--gradebook`: the scores, as the system that the download came from imports them.
import { warn } from '@tilegames/console/trouble';
import { parse } from 'csv-parse/sync';
import type { Roster } from '../downloads/roster.ts';
import { ungraded } from '../judging/program.ts';
import type { Options } from '../model/options.ts';
import { tally, type Report, type Student } from '../model/results.ts';
import type { Course } from '../model/course.ts';
import { formatRow } from './csv.ts';
import { checkingFile, contentOf, writeContent } from './destinations.ts';
import { isReport } from './formats.ts';

type Cells = readonly (string | number)[];

interface Layout {
  /** Matches the start of every gradebook of ours, and not the system's own, fuller export. */
  readonly signature: RegExp;
  /** What comes before the first row. */
  readonly start?: string;
  readonly head: (title: string, maxScore: number) => Cells[];
  /** Its first two cells say who the student is. */
  readonly row: (student: Student, score: number, now: Date) => Cells;
}

const LAYOUTS = {
  canvas: {
    signature: /^Student,ID,Section,.*\r?\nPoints Possible,,,[\d.]+\r?\n/,
    head: (title, maxScore) => [
      ['Student', 'ID', 'Section', title],
      ['Points Possible', '', '', maxScore],
    ],
    row: ({ name, id }, score) => [name, id, '', score],
  },
  moodle: {
    signature: /^Identifier,Full name,Grade,Last modified \(grade\)\r?\n/,
    head: () => [['Identifier', 'Full name', 'Grade', 'Last modified (grade)']],
    row: ({ name, id }, score, now) => [
      `Participant ${id}`,
      name,
      score,
      now.toISOString().replace(/\.\d+/, ''),
    ],
  },
  general: {
    signature: /^name,id,score\r?\n/,
    // Without a byte-order mark, Excel reads the system's old code page, and garbles accents.
    start: '\ufeff',
    head: () => [['name', 'id', 'score']],
    row: ({ name, id }, score) => [name, id, score],
  },
} satisfies Record<string, Layout>;

/** Checks the file, and gives the function that writes it and says what it wrote. */
export function planGradebook(
  file: string,
  roster: Roster,
  course: Course,
  { only }: Options,
): (report: Report) => string {
  const layout = layoutFor(roster);
  const { maxScore } = tally(course.weigh(ungraded(course.cases, { kind: 'empty', summary: '' })));
  const head = layout.head(course.publicTitle, maxScore).map(formatRow).join('');
  const earlier = checkingFile(file, () => {
    const old = contentOf(file)
      .replace(/^\ufeff/, '')
      .replaceAll('\r\n', '\n');
    const isOurs = isReport(old) || Object.values(LAYOUTS).some((each) => each.signature.test(old));
    if (old && !isOurs) {
      throw new Error(
        'it is there already, and is no gradebook of ours; remove it, or name another',
      );
    }
    if (!only || !old) return [];
    if (!old.startsWith(head)) {
      throw new Error('it has other columns or points, so --only cannot update it; name another');
    }
    return rowsOf(old.slice(head.length));
  });

  return (report) => {
    const now = new Date();
    // A student who is graded again keeps their place, and everyone else keeps their row.
    const rows = new Map(earlier.map((row) => [ownerOf(row), row]));
    for (const submission of report.submissions) {
      for (const student of submission.students ?? []) {
        const row = formatRow(layout.row(student, tally(submission).score, now));
        rows.set(ownerOf(row), row);
      }
    }
    writeContent(file, [layout.start ?? '', head, ...rows.values()]);
    return file;
  };
}

function layoutFor({ system, everyone }: Roster): Layout {
  if (system === 'moodle') return LAYOUTS.moodle;
  if (system !== 'canvas') return LAYOUTS.general;
  if (everyone.some(({ students }) => students[0]!.id)) return LAYOUTS.canvas;
  warn('an anonymous download has no ids, so Canvas cannot import this gradebook');
  return LAYOUTS.general;
}

/** The rows of a CSV file, each as it was written. */
function rowsOf(text: string): string[] {
  const options = { raw: true, skip_empty_lines: true, relax_column_count: true };
  const records = parse(text, options) as unknown as { raw: string }[];
  return records.map(({ raw }) => `${raw.replace(/^\n+|\n+$/g, '')}\n`);
}

function ownerOf(row: string): string {
  return JSON.stringify(parse(row)[0]?.slice(0, 2));
}
