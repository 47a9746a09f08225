// The first difference between two texts, in the words of a report.
import { quote } from '@tilegames/console/text';
import type { Finding, Match } from '../model/finding.ts';
import { linesOf, countLineEnds, startOfLine } from '../model/lines.ts';
import { firstDifference, matches } from './match.ts';

const LINES_BEFORE = 2;
const LINES_AFTER = 4;
/** The characters of a line that are sure to be shown before its difference. */
const LEAD = 80;

/** The first difference that `match` does not ignore, if there is one. The texts start at `firstLine`. */
export function compareText(
  expected: string,
  actual: string,
  match: Match,
  firstLine = 1,
): Finding | undefined {
  const difference = expected === actual ? undefined : firstDifference(expected, actual, match);
  if (!difference) return undefined;
  const { expectedAt, actualAt, numbers } = difference;
  const [wantRest, gotRest] = [expected.slice(expectedAt), actual.slice(actualAt)];
  const isOver = (rest: string): boolean => !(match.spacing === 'exact' ? rest : rest.trim());
  const line = firstLine + countLineEnds(expected.slice(0, expectedAt));
  const stops = isOver(gotRest) && wantRest.trim() !== '';
  const spacing = matches(expected, actual, { ...match, spacing: 'words' });

  let summary = `Line ${line} differs${spacing ? ' in its whitespace' : ''}.`;
  if (stops) summary = `The output stops at line ${line}, too early.`;
  else if (isOver(wantRest) && !spacing) summary = 'The output goes on after its end.';
  else if (numbers) {
    const [want, got] = numbers;
    summary = `Line ${line} has ${quote(got)}, which is not within ${match.tolerance!} of ${quote(want)}.`;
  }
  const words = `${wordAt(expected, expectedAt)} ${wordAt(actual, actualAt)}`;
  const [wantLead, gotLead] = leads(before(expected, expectedAt), before(actual, actualAt));
  return {
    cause: spacing ? 'whitespace' : `text ${words}`,
    misprint: spacing,
    summary,
    expected: wantLead + firstLines(wantRest),
    actual: gotLead + firstLines(gotRest),
    match: { ...match, anyPrompt: false },
    stops,
  };
}

/** What one print statement gives, whatever its numbers and its spacing. */
export function shapeOf(text: string): string {
  return text.replace(/-?\d+/g, '0').replace(/\s+/g, ' ').trim();
}

/** Boards and tables have digits and signs, and at most single letters. */
export const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text);

/** The word that differs. One mistake gives the same pair of words in every case, numbers aside. */
function wordAt(text: string, at: number): string {
  const start = /\S*$/.exec(text.slice(Math.max(0, at - 30), at))![0];
  return shapeOf(start + /^\S*/.exec(text.slice(at, at + 30))![0]);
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
