import { printable } from '@tilegames/console/text';
import { stringify } from 'csv-stringify/sync';
import {
  earned,
  firstOf,
  hasMarks,
  markOf,
  namesOf,
  tally,
  type Report,
} from '../model/results.ts';

const FORMULA = /^[=+\-@\t\r＝＋－＠]/;
const HARMLESS = /^[+-]?[\d.,]*$/;

/** A line of CSV in which every text stays text, in a spreadsheet too. */
export function formatCells(cells: readonly string[], delimiter = ','): string {
  const row = cells.map((cell) => (FORMULA.test(cell) && !HARMLESS.test(cell) ? `'${cell}` : cell));
  // Some spreadsheets split at semicolons, or trim a cell, before they look for a formula.
  return stringify([row], { delimiter, quoted_match: /;|^\s/ });
}

const formatRow = (cells: readonly (string | number)[]): string =>
  formatCells(cells.map((cell) => printable(String(cell))));

/** A row for each submission, and a column for each rule. */
export function* formatCsv(report: Report): Iterable<string> {
  const rules = firstOf(report).rules.map(({ name }) => name);
  const totals = ['score', 'max_score', 'passed', 'failed'];
  const withMarks = hasMarks(report);
  yield formatRow([
    'submission',
    ...totals,
    ...rules,
    'note',
    'untested',
    ...(withMarks ? ['mark'] : []),
  ]);
  for (const submission of report.submissions) {
    const { name, obstacle, doubts = [], penalties = [] } = submission;
    const charges = penalties.map((penalty) => `One point off: ${penalty}.`);
    const { score, maxScore, passed, failed } = tally(submission);
    yield formatRow([
      name,
      ...[score, maxScore, passed, failed],
      ...submission.rules.map(earned),
      [obstacle?.summary ?? [], charges, doubts].flat().join(' '),
      namesOf(submission, 'untested').join(', '),
      ...(withMarks ? [markOf(submission) ?? ''] : []),
    ]);
  }
}
