import { printable } from '@tilegames/console/text';
import {
  warningsOf,
  type CaseResult,
  type Failure,
  type Report,
  type Submission,
} from '../model/results.ts';
import { describeFailure } from './failure-text.ts';
import { markup, type Markup } from './markup.ts';
import { formatFailure } from './terminal.ts';
import { formatObstacle, formatRemarks } from './text.ts';

type Counts = Record<'tests' | 'failures' | 'errors' | 'seconds', number>;

const NONE: Counts = { tests: 0, failures: 0, errors: 0, seconds: 0 };

export function* formatJunit(report: Report): Iterable<string> {
  let all = NONE;
  for (const submission of report.submissions) all = testsOf(submission).reduce(count, all);
  yield markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${printable(report.title)}" ${formatCounts(all)}>\n`.source;
  // The format has no place for what concerns the whole report, so the first suite takes it.
  let warnings = warningsOf(report);
  for (const submission of report.submissions) {
    yield formatSuite(submission, report, warnings).source;
    warnings = [];
  }
  yield '</testsuites>\n';
}

/** A broken rule on source, or a failed check, has no case, and would otherwise show as green. */
function testsOf({ cases, failures }: Submission): CaseResult[] {
  const others = failures
    .filter((failure) => failure.cases.length === 0)
    .map((failure): CaseResult => {
      const { example, rule } = failure;
      return { name: example.name, status: 'failed', rule, failure, seconds: 0 };
    });
  return [...cases, ...others];
}

/** A case that was not run is an error and not a skip, or a failed build would show as green. */
function count(sum: Counts, { status, seconds }: CaseResult): Counts {
  return {
    tests: sum.tests + 1,
    failures: sum.failures + Number(status === 'failed'),
    errors: sum.errors + Number(status !== 'failed' && status !== 'passed'),
    seconds: sum.seconds + seconds,
  };
}

function formatCounts({ tests, failures, errors, seconds }: Counts): Markup {
  return markup`tests="${tests}" failures="${failures}" errors="${errors}" time="${seconds.toFixed(3)}"`;
}

function formatSuite(submission: Submission, report: Report, warnings: readonly string[]): Markup {
  const [{ obstacle }, cases] = [submission, testsOf(submission)];
  const suite = printable(submission.name);
  // Jenkins takes all before the last dot for a package, which would leave "out" of ./a.out.
  const className = suite.replace(/(?<=^| )\.[\\/]/g, '').replaceAll('.', '_');
  const remarks = formatRemarks(submission, warnings).join('\n\n');
  const texts = new Map<Failure, string>(
    submission.failures.map((each) => [
      each,
      formatFailure(describeFailure(each, submission, report)),
    ]),
  );
  const formatCase = ({ name, status, rule, failure, seconds }: CaseResult): Markup => {
    const attributes = markup`name="${printable(name)}" classname="${className}" time="${seconds.toFixed(3)}"`;
    if (status === 'passed') return markup`    <testcase ${attributes}/>\n`;
    const tag = status === 'failed' ? 'failure' : 'error';
    const summary = failure?.finding.summary ?? obstacle?.summary ?? '';
    const message = printable(failure && rule ? `${rule}: ${summary}` : summary);
    const body = failure ? texts.get(failure) : obstacle && formatObstacle(obstacle);
    return markup`    <testcase ${attributes}>
      <${tag} type="${status}" message="${message}">${body}</${tag}>
    </testcase>\n`;
  };
  return markup`  <testsuite name="${suite}" ${formatCounts(cases.reduce(count, NONE))}>
${cases.map(formatCase)}${remarks && markup`    <system-out>${remarks}</system-out>\n`}  </testsuite>\n`;
}
