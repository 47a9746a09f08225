import { printable } from '@tilegames/console/text';
import { earned, firstOf, tally, worth, type Failure, type Report } from '../model/results.ts';
import { describeFailure } from './failure-text.ts';
import { stringify } from './json.ts';
import { formatFailure } from './terminal.ts';
import { formatObstacle, formatRemarks } from './text.ts';

const UNTESTED = 'Not tested: the runs do not show whether the program keeps this rule.';

/** The `results.json` of one submission, with a test for each rule. */
export function formatGradescope(report: Report): string {
  const submission = firstOf(report);
  const { obstacle, rules } = submission;
  const { passed, failed, score } = tally(submission);
  const tell = (failure: Failure): string =>
    formatFailure(describeFailure(failure, submission, report));
  const toldUnder = new Map<Failure, string>();
  const tests = rules.map((rule) => {
    const { name, text, status, failures } = rule;
    const texts = failures.map((failure) => {
      const earlier = toldUnder.get(failure);
      if (earlier !== undefined) return `This has the same cause as the failure under ${earlier}.`;
      toldUnder.set(failure, printable(name));
      return tell(failure);
    });
    const reason = obstacle ? printable(obstacle.summary) : UNTESTED;
    const verdict = { kept: [printable(text)], broken: [], untested: [reason] }[status];
    return {
      name: printable(name),
      score: earned(rule),
      max_score: worth(rule),
      status: status === 'kept' ? 'passed' : 'failed',
      output: [...verdict, ...texts].join('\n\n'),
      output_format: 'text',
      visibility: 'visible',
    };
  });
  const output = [
    obstacle
      ? formatObstacle(obstacle)
      : passed + failed > 0 && `${passed} of ${passed + failed} cases passed.`,
    ...formatRemarks(submission, report.warnings),
    // A penalty belongs to no rule, and so the score is not just the sum of the tests'.
    ...submission.failures.filter((failure) => !toldUnder.has(failure)).map(tell),
  ]
    .filter(Boolean)
    .join('\n\n');
  return `${stringify({ score, output, output_format: 'text', test_name_format: 'text', tests })}\n`;
}
