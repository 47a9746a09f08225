// How a case is judged when we know nothing of its rules: by the first difference in its text.
import { outputOf, type Exchange } from '@tilegames/conformance';
import type { Attempt } from '../assignment.ts';
import { linesOf, sharedStart } from './excerpt.ts';
import type { Finding, Comparison } from './finding.ts';
import { matches, normalise, type Match } from './match.ts';

const LINES_BEFORE = 2;
const LINES_AFTER = 4;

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
  return { findings: findings.slice(0, 1), derailed, tested: !derailed };
}

/** The first difference that `match` does not ignore, if there is one. */
export function compareText(
  expected: string,
  actual: string,
  match: Match,
  dialogue: readonly Exchange[] = [],
): Finding | undefined {
  if (matches(expected, actual, match)) return undefined;
  const [want, got] = [normalise(expected, match), normalise(actual, match)];
  const shared = sharedStart(want, got);
  const [wantAt, gotAt] = [expected, actual].map((text) =>
    offsetIn(text, want.slice(0, shared), match),
  ) as [number, number];
  const line = expected.slice(0, wantAt).split('\n').length;
  const stops = shared === got.length && want.slice(shared).trim() !== '';
  const spacing = matches(expected, actual, { ...match, spacing: 'words' });

  let summary = `Line ${line} differs${spacing ? ' in its whitespace' : ''}.`;
  if (stops) summary = `The output stops at line ${line}, too early.`;
  else if (shared === want.length && !spacing) summary = 'The output goes on after its end.';
  return {
    cause: spacing ? 'whitespace' : `text ${signature(want, shared)} ${signature(got, shared)}`,
    summary,
    ...typedBefore(dialogue, wantAt),
    expected: around(expected, wantAt),
    actual: around(actual, gotAt),
    stops,
  };
}

/** Where the difference is in the text as printed, given the normalised text before it. */
function offsetIn(text: string, before: string, match: Match): number {
  if (match.spacing === 'exact') return before.length;
  let at = 0;
  for (let left = before.replace(/\s/g, '').length; left > 0; at++) if (text[at]!.trim()) left--;
  return /\s$/.test(before) ? text.length - text.slice(at).trimStart().length : at;
}

/** The word that differs. One mistake gives the same pair of words in every case, numbers aside. */
function signature(text: string, at: number): string {
  const start = /\S*$/.exec(text.slice(Math.max(0, at - 30), at))![0];
  return (start + /^\S*/.exec(text.slice(at, at + 30))![0]).replace(/\d+/g, '0');
}

function around(text: string, at: number): string {
  const before = text.slice(0, at).split('\n');
  const after = linesOf(text.slice(at, at + 4096));
  return before.slice(-1 - LINES_BEFORE).join('\n') + after.slice(0, LINES_AFTER).join('');
}

function typedBefore(dialogue: readonly Exchange[], at: number): Pick<Finding, 'turn' | 'typed'> {
  const typed: string[] = [];
  let printed = 0;
  for (const { output, input } of dialogue) {
    if ((printed += output.length) > at) break;
    for (const line of linesOf(input)) typed.push(line.trimEnd());
  }
  // A layout that keeps input and output apart has all the input first, and so no turns.
  const hasTurns = dialogue.some(({ output, input }) => output && input);
  return { turn: hasTurns ? typed.length : undefined, typed };
}
