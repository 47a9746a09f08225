import { printable } from '@tilegames/console/text';
import { stringify } from 'csv-stringify/sync';
import { tally, type Report } from '../results.ts';

/** A gradebook: a row for each submission, and a column for each rule. */
export function formatCsv({ submissions }: Report): string {
  const rules = submissions[0]!.rules.map(({ name }) => printable(name));
  const rows = submissions.map((submission) => {
    const { score, maxScore, passed, failed } = tally(submission);
    const points = submission.rules.map(({ status }) => Number(status === 'kept'));
    const note = printable(submission.obstacle?.summary ?? '');
    return [printable(submission.name), score, maxScore, passed, failed, ...points, note];
  });
  const header = ['submission', 'score', 'max_score', 'passed', 'failed', ...rules, 'note'];
  // Some spreadsheets split at semicolons, or trim a cell, before they look for a formula.
  return stringify([header, ...rows], { escape_formulas: true, quoted_match: /;|^\s/ });
}
