import { inputOf } from '@tilegames/conformance';
import { printable } from '@tilegames/console/text';
import { tally, type Report, type Submission } from '../results.ts';

const VERSION = 1;

/** JSON escapes the low controls itself. This does so for the rest of what a terminal would obey. */
export function stringify(value: unknown): string {
  const escape = (character: string): string =>
    printable(character) === character
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(value, (_, each: unknown) => each ?? null, 2);
  return `${json.replace(/[^\n -~]/g, escape)}\n`;
}

export function formatJson(report: Report): string {
  const submissions = report.submissions.map((each) => describe(each, report));
  if (!report.isClass) return stringify({ version: VERSION, ...submissions[0] });
  const total = (key: 'passed' | 'failed'): number =>
    submissions.reduce((sum, each) => sum + each[key], 0);
  return stringify({
    version: VERSION,
    passed: total('passed'),
    failed: total('failed'),
    cases: submissions.flatMap(({ name, cases }) =>
      cases.map((each) => ({ submission: name, ...each })),
    ),
    submissions,
  });
}

function describe(
  submission: Submission,
  report: Report,
): ReturnType<typeof tally> & { name: string; cases: object[] } & Record<string, unknown> {
  return {
    name: submission.name,
    ...tally(submission),
    obstacle: submission.obstacle,
    rules: submission.rules.map(({ name, text, status }) => ({ name, text, status })),
    failures: submission.failures.map((failure) => {
      const { rule, ruleText, cases, example, finding, stderr, passesWith } = failure;
      const { summary, turn, file, expected, actual, notes = [] } = finding;
      return {
        rule,
        ruleText,
        summary,
        cases,
        example: {
          name: example.name,
          args: example.args,
          input: inputOf(example),
          turn,
          file,
          expected,
          actual,
          stderr,
        },
        notes,
        passesWith,
        reproduce: report.reproduce(submission, failure),
      };
    }),
    cases: submission.cases.map(({ name, status, rule }) => ({ name, status, rule })),
  };
}
