import { inputOf } from '@tilegames/transcript';
import { printableJson, spell } from '@tilegames/console/text';
import {
  firstOf,
  markOf,
  tally,
  warningsOf,
  worth,
  type Report,
  type Submission,
} from '../model/results.ts';

const VERSION = 1;

/** No field is left out, and a stray byte is spelt out, as many readers refuse half a character. */
export function stringify(value: unknown): string {
  const mend = (_: string, each: unknown): unknown =>
    typeof each === 'string' ? each.replace(/[\ud800-\udfff]/gu, spell) : (each ?? null);
  return printableJson(value, mend, 2);
}

export function* formatJson(report: Report): Iterable<string> {
  const { submissions } = report;
  const warnings = warningsOf(report);
  if (!report.isClass) {
    yield `${stringify({ version: VERSION, ...describe(firstOf(report), report), warnings })}\n`;
    return;
  }
  const totals = { passed: 0, failed: 0 };
  for (const submission of submissions) {
    const { passed, failed } = tally(submission);
    totals.passed += passed;
    totals.failed += failed;
  }
  yield stringify({ version: VERSION, ...totals, warnings }).replace(/\n}$/, '');
  yield* formatList('cases', submissions, (each) =>
    casesOf(each).map((result) => ({ submission: each.name, ...result })),
  );
  yield* formatList('submissions', submissions, (each) => [describe(each, report)]);
  yield '\n}\n';
}

/** One more field of the outermost object, a submission at a time. */
function* formatList(
  field: string,
  submissions: Iterable<Submission>,
  itemsOf: (submission: Submission) => object[],
): Iterable<string> {
  yield `,\n  "${field}": [`;
  let before = '';
  for (const submission of submissions) {
    const items = itemsOf(submission);
    if (items.length === 0) continue;
    yield before + stringify(items).slice(1, -2).replaceAll('\n', '\n  ');
    before = ',';
  }
  yield '\n  ]';
}

function casesOf({ cases }: Submission): object[] {
  return cases.map(({ name, status, rule }) => ({ name, status, rule }));
}

function describe(submission: Submission, report: Report): object {
  const {
    name,
    students,
    late = false,
    obstacle,
    notes = [],
    doubts = [],
    buildWarnings,
  } = submission;
  return {
    name,
    ...(students && { students, late }),
    ...tally(submission),
    penalties: submission.penalties ?? [],
    ...(students && { mark: markOf(submission) }),
    obstacle,
    notes,
    doubts,
    buildWarnings,
    rules: submission.rules.map((rule) => {
      const { name, text, status } = rule;
      return { name, text, status, points: worth(rule) };
    }),
    failures: submission.failures.map((failure) => {
      const { rule, ruleText, cases, example, finding, stderr, passesWith } = failure;
      const { summary, turn, before, file, expected, actual, notes = [] } = finding;
      return {
        rule,
        ruleText,
        summary,
        cases,
        example: {
          name: example.name,
          hidden: example.hidden ?? false,
          args: example.args,
          input: inputOf(example),
          turn,
          before,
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
    cases: casesOf(submission),
  };
}
