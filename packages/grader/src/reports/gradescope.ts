import { printable } from '@tilegames/console/text';
import { tally, type Failure, type Report } from '../results.ts';
import { describeFailure, UNTESTED } from './failure-text.ts';
import { stringify } from './json.ts';
import { formatFailure, formatObstacle } from './text.ts';

/** The `results.json` of one submission, with a test for each rule. */
export function formatGradescope(report: Report): string {
  const submission = report.submissions[0]!;
  const { obstacle, rules } = submission;
  const { passed, failed } = tally(submission);
  const toldUnder = new Map<Failure, string>();
  const tests = rules.map(({ name, text, status, failures }) => {
    const texts = failures.map((failure) => {
      const earlier = toldUnder.get(failure);
      if (earlier !== undefined) return `This has the same cause as the failure under ${earlier}.`;
      toldUnder.set(failure, printable(name));
      return formatFailure(describeFailure(failure, submission, report));
    });
    const reason = obstacle ? printable(obstacle.summary) : UNTESTED;
    return {
      name: printable(name),
      score: status === 'kept' ? 1 : 0,
      max_score: 1,
      status: status === 'kept' ? 'passed' : 'failed',
      output: { kept: printable(text), broken: texts.join('\n\n'), untested: reason }[status],
      output_format: 'text',
      visibility: 'visible',
    };
  });
  return stringify({
    output: obstacle ? formatObstacle(obstacle) : `${passed} of ${passed + failed} cases passed.`,
    output_format: 'text',
    test_name_format: 'text',
    tests,
  });
}
