// How a case is judged when we know nothing of its rules: by the first difference in its text.
import { inputOf, outputOf, type Exchange } from '@tilegames/transcript';
import { quote } from '@tilegames/console/text';
import type { Attempt } from '../model/assignment.ts';
import { countLineEnds, linesOf, startOfLine } from './excerpt.ts';
import type { Comparison, Finding, Match } from '../model/finding.ts';
import { firstDifference, matches } from './match.ts';

const LINES_BEFORE = 2;
const LINES_AFTER = 4;
/** The characters of a line that are sure to be shown before its difference. */
const LEAD = 80;
const MAX_TYPED = 200;

export function compareOutput({ case: testCase, run }: Attempt, match: Match): Comparison {
  const { stdout, files } = run;
  const findings = [
    compareText(outputOf(testCase), stdout, match, testCase.dialogue),
    ...Object.entries(testCase.files).map(([file, expected]): Finding | undefined => {
      const actual = files.get(file);
      if (actual === undefined) {
        const summary = `The program left no ${file}.`;
        return { cause: `no ${file}`, summary, file, expected, actual: '' };
      }
      const finding = compareText(expected, actual, match);
      return finding && { ...finding, file, stops: false };
    }),
  ].filter((finding) => finding !== undefined);
  const derailed = findings.length > 0;
  return { findings: findings.slice(0, 1), derailed };
}

/** The first difference that `match` does not ignore, if there is one. */
export function compareText(
  expected: string,
  actual: string,
  match: Match,
  dialogue: readonly Exchange[] = [],
): Finding | undefined {
  const difference = expected === actual ? undefined : firstDifference(expected, actual, match);
  if (!difference) return undefined;
  const { expectedAt, actualAt, numbers } = difference;
  const [wantRest, gotRest] = [expected.slice(expectedAt), actual.slice(actualAt)];
  const isOver = (rest: string): boolean => !(match.spacing === 'exact' ? rest : rest.trim());
  const line = countLineEnds(expected.slice(0, expectedAt)) + 1;
  const stops = isOver(gotRest) && wantRest.trim() !== '';
  const spacing = matches(expected, actual, { ...match, spacing: 'words' });

  let summary = `Line ${line} differs${spacing ? ' in its whitespace' : ''}.`;
  if (stops) summary = `The output stops at line ${line}, too early.`;
  else if (isOver(wantRest) && !spacing) summary = 'The output goes on after its end.';
  else if (numbers) {
    const [want, got] = numbers;
    summary = `Line ${line} has ${quote(got)}, which is not within ${match.tolerance!} of ${quote(want)}.`;
  }
  const words = `${signature(expected, expectedAt)} ${signature(actual, actualAt)}`;
  const [wantLead, gotLead] = leads(before(expected, expectedAt), before(actual, actualAt));
  return {
    cause: spacing ? 'whitespace' : `text ${words}`,
    summary,
    ...typedBefore(dialogue, expectedAt),
    expected: wantLead + firstLines(wantRest),
    actual: gotLead + firstLines(gotRest),
    stops,
  };
}

/** The word that differs. One mistake gives the same pair of words in every case, numbers aside. */
function signature(text: string, at: number): string {
  const start = /\S*$/.exec(text.slice(Math.max(0, at - 30), at))![0];
  return (start + /^\S*/.exec(text.slice(at, at + 30))![0]).replace(/\d+/g, '0');
}

function before(text: string, at: number): string {
  return text.slice(startOfLine(text, at, LINES_BEFORE), at);
}

/**
 * A report cuts long lines around the first character that differs. If that is one which the match
 * overlooks, the difference that counts could be cut off, so the lines are cut here instead.
 */
function leads(expected: string, actual: string): readonly [string, string] {
  const lastLine = (text: string): string => text.slice(startOfLine(text, text.length));
  const cut = (text: string): string => `…${lastLine(text).slice(-LEAD / 2)}`;
  const isLong = Math.max(lastLine(expected).length, lastLine(actual).length) > LEAD;
  return isLong && expected !== actual ? [cut(expected), cut(actual)] : [expected, actual];
}

function firstLines(text: string): string {
  return linesOf(text.slice(0, 4096)).slice(0, LINES_AFTER).join('');
}

function typedBefore(dialogue: readonly Exchange[], at: number): Pick<Finding, 'turn' | 'typed'> {
  let printed = 0;
  const later = dialogue.findIndex(({ output }) => (printed += output.length) > at);
  const input = inputOf({ dialogue: later < 0 ? dialogue : dialogue.slice(0, later) });
  const from = startOfLine(input, input.length, MAX_TYPED);
  const typed = linesOf(input.slice(from)).map((line) => line.trimEnd());
  // A layout that keeps input and output apart has all the input first, and so no turns.
  const hasTurns = dialogue.some((exchange) => exchange.output && exchange.input);
  return { turn: hasTurns ? countLineEnds(input.slice(0, from)) + typed.length : undefined, typed };
}
