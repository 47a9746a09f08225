// Two texts side by side, with what differs marked and with nothing invisible left.
import { printable, spell } from '@tilegames/console/text';
import { diffArrays } from 'diff';
import { sharedStart } from '../judging/excerpt.ts';
import { foldCase, matches } from '../judging/match.ts';
import type { Match } from '../model/finding.ts';
import { linesOf, startOfLine } from '../model/lines.ts';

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

const EXACT: Match = { spacing: 'exact' };

/** A line, and for each of its offsets whether the match would count a difference there. */
interface Line {
  readonly text: string;
  readonly counts: readonly boolean[];
}

const isStrict = ({ spacing, ignoreCase, tolerance }: Match): boolean =>
  spacing === 'exact' && !ignoreCase && tolerance === undefined;

const NO_LINE: Line = { text: '', counts: [] };

export function markDifferences(expected: string, actual: string, match = EXACT): Row[] {
  const [wantCounts, gotCounts] = whatCounts(expected, actual, match);
  const [want, got] = [cutInLines(expected, wantCounts), cutInLines(actual, gotCounts)];
  if (want.length === got.length) return pair(want, got, match);

  const rows: Row[] = [];
  let [removed, added]: [Line[], Line[]] = [[], []];
  const comparator = (a: Line, b: Line): boolean => matches(a.text, b.text, match);
  for (const change of diffArrays(want, got, { comparator })) {
    if (change.removed) removed = want.splice(0, change.count);
    else if (change.added) added = got.splice(0, change.count);
    else {
      const same = pair(want.splice(0, change.count), got.splice(0, change.count), match);
      rows.push(...pair(removed, added, match), ...same);
      [removed, added] = [[], []];
    }
  }
  return [...rows, ...pair(removed, added, match)];
}

function cutInLines(whole: string, counts: readonly boolean[]): Line[] {
  let at = 0;
  return linesOf(whole).map((text) => ({ text, counts: counts.slice(at, (at += text.length)) }));
}

/** For each offset of the two texts, whether it is in a word or a gap that the match holds against the other. */
function whatCounts(expected: string, actual: string, match: Match): [boolean[], boolean[]] {
  const [want, got] = [expected, actual].map((text) =>
    match.anyPrompt ? text.slice(0, startOfLine(text, text.length)) : text,
  ) as [string, string];
  if (isStrict(match))
    return [Array<boolean>(want.length).fill(true), Array<boolean>(got.length).fill(true)];

  const [left, right] = [piecesOf(want, match), piecesOf(got, match)];
  // Between two words, a gap counts as it does in the middle of a text.
  const comparator = (a: Piece, b: Piece): boolean =>
    matches(`. ${a.text} .`, `. ${b.text} .`, match) && !a.text.trim() === !b.text.trim();
  const counts: [boolean[], boolean[]] = [[], []];
  const count = (side: 0 | 1, { text, at }: Piece): void => {
    const from = match.spacing === 'trim' ? text.search(/\n|\S|[^\n]*$/) : 0;
    for (let n = from; n < text.length; n++) counts[side][at + n] = true;
  };
  if (left.length === right.length) {
    // Pieces that are as many, such as the tiles of two boards, are compared in their places.
    for (const [n, piece] of left.entries()) {
      if (comparator(piece, right[n]!)) continue;
      count(0, piece);
      count(1, right[n]!);
    }
    return counts;
  }
  for (const { added, removed, count: length } of diffArrays(left, right, { comparator })) {
    for (const piece of added ? [] : left.splice(0, length)) if (removed) count(0, piece);
    for (const piece of removed ? [] : right.splice(0, length)) if (added) count(1, piece);
  }
  return counts;
}

interface Piece {
  readonly text: string;
  readonly at: number;
}

/** The words of a text, and those of its gaps that may count. */
function piecesOf(text: string, { spacing }: Match): Piece[] {
  const found = (spacing === 'exact' ? text : text.trimEnd()).matchAll(
    spacing === 'words' ? /\S+/g : /\S+|\s+/g,
  );
  return Array.from(found, ({ 0: piece, index }) => ({ text: piece, at: index }));
}

/** Lines up two runs of lines at their start, or at their end if they are more alike there. */
function pair(left: readonly Line[], right: readonly Line[], match: Match): Row[] {
  const length = Math.max(left.length, right.length);
  const likeness = (at: number): number =>
    sharedStart(left.at(at)?.text ?? '', right.at(at)?.text ?? '');
  const atEnd = likeness(-1) > likeness(0);
  const lineOf = (lines: readonly Line[], n: number): Line =>
    lines[atEnd ? n - length + lines.length : n] ?? NO_LINE;
  return Array.from({ length }, (_, n) => [
    markLine(lineOf(left, n), lineOf(right, n).text, match),
    markLine(lineOf(right, n), lineOf(left, n).text, match),
  ]);
}

function markLine({ text: printed, counts }: Line, against: string, match: Match): Span[] {
  const [line, other] = match.ignoreCase
    ? [foldCase(printed), foldCase(against)]
    : [printed, against];
  const start = sharedStart(line, other);
  const reversed = (text: string): string => text.slice(start).split('').reverse().join('');
  const end = line.length - sharedStart(reversed(line), reversed(other));
  // Lines of one length, such as two rows of a board, differ tile by tile.
  const trailing = line.trimEnd().length;
  const aligned = trailing === other.trimEnd().length;
  const isOther = (at: number): boolean =>
    aligned && at < trailing ? line[at] !== other[at] : at >= start && at < end;
  // A word may count although the line beside it has it too, if lines are broken in other places.
  const isWhole = !isStrict(match) && !counts.some((counted, at) => counted && isOther(at));
  const differs = (at: number): boolean => counts[at] === true && (isWhole || isOther(at));
  // Where the words differ too, signs for the spaces between them would only be noise.
  const onlySpacing = line.replace(/\s/g, '') === other.replace(/\s/g, '');
  const isSpacing = onlySpacing || !line.slice(start, end).trim();

  const spans: Span[] = [];
  for (const { 0: character, index } of printed.matchAll(/./gsu)) {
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
