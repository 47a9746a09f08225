// Whether two texts count as the same, and where they part if they do not.
import type { Match } from '../model/finding.ts';
import type { MatchOptions, Spacing } from '../model/options.ts';
import { sharedStart } from './excerpt.ts';

/** Where two texts part, as an offset into each. */
export interface Difference {
  readonly expectedAt: number;
  readonly actualAt: number;
  /** The two words, if they are numbers that are too far apart. */
  readonly numbers?: readonly [expected: string, actual: string];
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GAP = /\s*/y;
const WORD = /\S*/y;

export function matchOf({ match, tolerance, ignoreCase, prompts }: MatchOptions): Match {
  return { spacing: match, tolerance, ignoreCase, anyPrompt: prompts === 'any' };
}

/** What is left of a text without the spacing and the case that `match` ignores. */
export function normalise(text: string, match: Match): string {
  const spaced = text.replace(/\s+/g, (gap, at: number) => normalGap(text, at, gap, match.spacing));
  return match.ignoreCase ? foldCase(spaced) : spaced;
}

export function matches(expected: string, actual: string, match: Match): boolean {
  return expected === actual || firstDifference(expected, actual, match) === undefined;
}

/** Walks both texts, a gap and a word at a time, so that neither is ever copied. */
export function firstDifference(
  expected: string,
  actual: string,
  match: Match,
): Difference | undefined {
  const { spacing, tolerance, ignoreCase } = match;
  let expectedAt = lastSharedGap(expected, actual);
  let actualAt = expectedAt;
  const next = (pattern: RegExp): [string, string] => [
    readAt(expected, expectedAt, pattern),
    readAt(actual, actualAt, pattern),
  ];
  const past = (length: number, actualLength = length): Difference => ({
    expectedAt: expectedAt + length,
    actualAt: actualAt + actualLength,
  });

  while (expectedAt < expected.length || actualAt < actual.length) {
    const [wantGap, gotGap] = next(GAP);
    const wantSpace = normalGap(expected, expectedAt, wantGap, spacing);
    const gotSpace = normalGap(actual, actualAt, gotGap, spacing);
    if (wantSpace !== gotSpace) {
      const shared = sharedStart(wantSpace, gotSpace);
      return spacing === 'exact' || !shared ? past(shared) : past(wantGap.length, gotGap.length);
    }
    ({ expectedAt, actualAt } = past(wantGap.length, gotGap.length));

    const [want, got] = next(WORD);
    if (want !== got && tolerance !== undefined && isNumber(want) && isNumber(got)) {
      if (!isWithin(Number(want), Number(got), tolerance))
        return { ...past(0), numbers: [want, got] };
    } else if (want !== got) {
      const [a, b] = ignoreCase ? [foldCase(want), foldCase(got)] : [want, got];
      if (a !== b) return past(sharedStart(a, b));
    }
    ({ expectedAt, actualAt } = past(want.length, got.length));
  }
  return undefined;
}

/** The start of the gap before the word in which two texts first differ at all. */
function lastSharedGap(expected: string, actual: string): number {
  let at = sharedStart(expected, actual);
  while (at > 0 && expected[at - 1]!.trim()) at--;
  while (at > 0 && !expected[at - 1]!.trim()) at--;
  return at;
}

function readAt(text: string, at: number, pattern: RegExp): string {
  pattern.lastIndex = at;
  return pattern.exec(text)![0];
}

/** What counts of the whitespace `gap`, which is at an offset of a text. */
function normalGap(text: string, at: number, gap: string, spacing: Spacing): string {
  if (spacing === 'exact') return gap;
  if (at + gap.length === text.length) return '';
  if (spacing === 'words') return at > 0 ? ' ' : '';
  const lines = gap.split(/\r\n?|\n/);
  return '\n'.repeat(lines.length - 1) + lines.at(-1)!;
}

/** Keeps every offset: `İ` alone grows in lower case, and `Σ` has two small forms. */
export function foldCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

function isNumber(word: string): boolean {
  return NUMBER.test(word) && Number.isFinite(Number(word));
}

function isWithin(expected: number, actual: number, tolerance: number): boolean {
  // Decimals are rounded as they are read, which would put 0.4 further than 0.1 from 0.3.
  const rounding = tolerance && Number.EPSILON * Math.max(Math.abs(expected), Math.abs(actual));
  return Math.abs(expected - actual) <= tolerance * Math.max(1, Math.abs(expected)) + rounding;
}
