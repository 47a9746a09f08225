import { printable } from '@tilegames/console/text';
import { stringify } from 'csv-stringify/sync';
import { earned, firstOf, namesOf, tally, type Report } from '../model/results.ts';

/** A line of CSV in which every text stays text, in a spreadsheet too. */
export function formatRow(cells: readonly (string | number)[]): string {
  const row = cells.map((cell) => (typeof cell === 'string' ? printable(cell) : cell));
  // Some spreadsheets split at semicolons, or trim a cell, before they look for a formula.
  return stringify([row], { escape_formulas: true, quoted_match: /;|^\s/ });
}

/** A row for each submission, and a column for each rule. */
export function* formatCsv(report: Report): Iterable<string> {
  const rules = firstOf(report).rules.map(({ name }) => name);
  const totals = ['score', 'max_score', 'passed', 'failed'];
  yield formatRow(['submission', ...totals, ...rules, 'note', 'untested']);
  for (const submission of report.submissions) {
    const { score, maxScore, passed, failed } = tally(submission);
    yield formatRow([
      submission.name,
      ...[score, maxScore, passed, failed],
      ...submission.rules.map(earned),
      submission.obstacle?.summary ?? '',
      namesOf(submission, 'untested').join(', '),
    ]);
  }
}
