// Two texts side by side, with what differs marked and with nothing invisible left.
import { printable, spell } from '@tilegames/console/text';
import { diffArrays } from 'diff';
import { linesOf, sharedStart } from '../judging/excerpt.ts';

export interface Span {
  readonly text: string;
  readonly marked: boolean;
}

/** A line of each text. A side is empty where only the other has a line. */
export type Row = readonly [expected: readonly Span[], actual: readonly Span[]];

const SIGNS: Readonly<Partial<Record<string, string>>> = {
  ' ': '·',
  '\t': '→',
  '\r': '␍',
  '\n': '↵',
};

/** An unusual space looks like a plain one, and a letter with an accent after it like one letter. */
const LOOKALIKE = /[\s\p{M}]/u;

export function markDifferences(expected: string, actual: string): Row[] {
  const [want, got] = [linesOf(expected), linesOf(actual)];
  if (want.length === got.length) return pair(want, got);

  const rows: Row[] = [];
  let [removed, added]: [string[], string[]] = [[], []];
  for (const change of diffArrays(want, got)) {
    if (change.removed) removed = change.value;
    else if (change.added) added = change.value;
    else {
      rows.push(...pair(removed, added), ...pair(change.value, change.value));
      [removed, added] = [[], []];
    }
  }
  return [...rows, ...pair(removed, added)];
}

/** Lines up two runs of lines at their start, or at their end if they are more alike there. */
function pair(left: readonly string[], right: readonly string[]): Row[] {
  const length = Math.max(left.length, right.length);
  const likeness = (at: number): number => sharedStart(left.at(at) ?? '', right.at(at) ?? '');
  const atEnd = likeness(-1) > likeness(0);
  const lineOf = (lines: readonly string[], n: number): string =>
    lines[atEnd ? n - length + lines.length : n] ?? '';
  return Array.from({ length }, (_, n) => [
    markLine(lineOf(left, n), lineOf(right, n)),
    markLine(lineOf(right, n), lineOf(left, n)),
  ]);
}

function markLine(line: string, other: string): Span[] {
  const start = sharedStart(line, other);
  const reversed = (text: string): string => text.slice(start).split('').reverse().join('');
  const end = line.length - sharedStart(reversed(line), reversed(other));
  // Lines of one length, such as two rows of a board, differ tile by tile.
  const trailing = line.trimEnd().length;
  const aligned = trailing === other.trimEnd().length;
  const differs = (at: number): boolean =>
    aligned && at < trailing ? line[at] !== other[at] : at >= start && at < end;
  // Where the words differ too, signs for the spaces between them would only be noise.
  const onlySpacing = line.replace(/\s/g, '') === other.replace(/\s/g, '');
  const isSpacing = onlySpacing || !line.slice(start, end).trim();

  const spans: Span[] = [];
  for (const { 0: character, index } of line.matchAll(/./gsu)) {
    const marked = differs(index) || differs(index + character.length - 1);
    let text =
      SIGNS[character] ?? (marked && LOOKALIKE.test(character) ? spell : printable)(character);
    if (character === ' ' && index < trailing && !(marked && isSpacing)) text = ' ';
    if (character === '\n' && !(marked && isSpacing && !other.endsWith('\n'))) continue;
    const last = spans.at(-1);
    if (last?.marked === marked) spans[spans.length - 1] = { text: last.text + text, marked };
    else spans.push({ text, marked });
  }
  return spans;
}
