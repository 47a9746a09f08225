import { printable } from '@tilegames/console/text';
import type { CaseResult, Failure, Report, Submission } from '../results.ts';
import { describeFailure } from './failure-text.ts';
import { markup, type Markup } from './markup.ts';
import { formatFailure, formatObstacle } from './text.ts';

export function formatJunit(report: Report): string {
  const all = report.submissions.flatMap(({ cases }) => cases);
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${printable(report.title)}" ${counts(all)}>
${report.submissions.map((submission) => formatSuite(submission, report))}</testsuites>
`.source;
}

/** A case that was not run is an error and not a skip, or a failed build would show as green. */
function counts(cases: readonly CaseResult[]): Markup {
  const count = (wanted: string): number => cases.filter(({ status }) => status === wanted).length;
  const errors = cases.length - count('passed') - count('failed');
  return markup`tests="${cases.length}" failures="${count('failed')}" errors="${errors}"`;
}

function formatSuite(submission: Submission, report: Report): Markup {
  const { obstacle, cases } = submission;
  const suite = printable(submission.name);
  const texts = new Map<Failure, string>(
    submission.failures.map((each) => [
      each,
      formatFailure(describeFailure(each, submission, report)),
    ]),
  );
  const formatCase = ({ name, status, rule, failure }: CaseResult): Markup => {
    const attributes = markup`name="${printable(name)}" classname="${suite}"`;
    if (status === 'passed') return markup`    <testcase ${attributes}/>\n`;
    const tag = status === 'failed' ? 'failure' : 'error';
    const summary = failure?.finding.summary ?? obstacle?.summary ?? '';
    const message = printable(failure && rule ? `${rule}: ${summary}` : summary);
    const body = failure ? texts.get(failure) : obstacle && formatObstacle(obstacle);
    return markup`    <testcase ${attributes}>
      <${tag} type="${status}" message="${message}">${body}</${tag}>
    </testcase>\n`;
  };
  return markup`  <testsuite name="${suite}" ${counts(cases)}>\n${cases.map(formatCase)}  </testsuite>\n`;
}
