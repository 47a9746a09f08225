// The turns of a run that was not observed, or that showed none, are told by the questions in its text.
import { linesOf } from '@tilegames/grader';
import type { Exchange } from '@tilegames/transcript';
import { patternOf } from './wording.ts';

const QUESTION = /\p{L}[^\n]{0,200}?[:?>] /gu;

/** A pattern for any of these texts, whatever their numbers. */
export function anyOf(questions: readonly string[]): RegExp {
  const longestFirst = questions.toSorted((a, b) => b.length - a.length);
  return new RegExp(`(${longestFirst.map((each) => patternOf(each).source).join('|')})`);
}

/** What looks like a question in a text: words up to a sign that asks. */
export function questionsIn(text: string): string[] {
  return [...new Set(text.slice(0, 4096).match(QUESTION))];
}

/** Each question takes a line of the input. What the program prints once that has run out is left out. */
export function cutAtQuestions(
  text: string,
  input: string,
  questions: RegExp,
): (Exchange & { question?: string | undefined })[] {
  const lines = linesOf(input).filter((line) => line.trim());
  const pieces = text.split(questions, 2 * lines.length + 2);
  return pieces.flatMap((piece, n) => {
    const question = pieces[n + 1];
    return n % 2
      ? []
      : [{ output: piece + (question ?? ''), question, input: (question && lines[n / 2]) ?? '' }];
  });
}
