// One failure for a terminal, with its two sides next to each other.
import type { Colours } from '@tilegames/console/display';
import pc from 'picocolors';
import stringWidth from 'string-width';
import type { FailureText } from './failure-text.ts';
import type { Row, Span } from './differences.ts';

export const PLAIN = pc.createColors(false);
const SIDE_WIDTH = 36;

export const indent = (text: string, by = '  '): string => text.replace(/^(?=.)/gm, by);
export const pad = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - stringWidth(text)));

export function formatFailure(failure: FailureText, colours: Colours = PLAIN): string {
  const { heading, rule, summary, facts, before, notes, stderr, reproduce } = failure;
  const { bold, dim, red, yellow } = colours;
  const blocks = [
    facts.map(([label, value]) => `${dim(label.padEnd(10))} ${value}`).join('\n'),
    before && `${dim('Until then')}\n${indent(before)}`,
    formatSides(failure, colours),
    stderr && `${dim('Standard error')}\n${indent(stderr)}`,
    notes.map((note) => yellow(note)).join('\n'),
    reproduce && `${dim('Reproduce ')} ${reproduce}`,
  ];
  const top = `${red(bold(`✗ ${heading}:`))} ${bold(summary)}${rule ? `\n  The rule: ${rule}` : ''}`;
  return [top, ...blocks.flatMap((block) => (block ? indent(block) : []))].join('\n\n');
}

const widthOf = (spans: readonly Span[]): number =>
  spans.reduce((sum, { text }) => sum + stringWidth(text), 0);

/** Side by side if they fit, and otherwise one above the other. Carets mark without colour too. */
function formatSides({ rows, sides }: FailureText, colours: Colours): string {
  if (rows.length === 0) return '';
  const paints = [colours.green, colours.red] as const;
  const draw = (row: Row, side: 0 | 1): [line: string, carets: string] => [
    row[side]
      .map(({ text, marked }) => (marked ? colours.inverse(paints[side](text)) : text))
      .join(''),
    row[side].map(({ text, marked }) => (marked ? '^' : ' ').repeat(stringWidth(text))).join(''),
  ];
  // Under a whole line that the other side lacks, carets would add nothing.
  const pointed = (row: Row): boolean =>
    !colours.isColorSupported &&
    row.every((spans) => spans.length > 0) &&
    row.flat().some(({ marked }) => marked);

  const width = Math.max(stringWidth(sides[0]), ...rows.map(([expected]) => widthOf(expected)));
  if (width > SIDE_WIDTH || rows.some(([, actual]) => widthOf(actual) > 2 * SIDE_WIDTH - width)) {
    const block = (side: 0 | 1): string => {
      const lines = rows.flatMap((row) => {
        const [line, carets] = draw(row, side);
        return row[side].length
          ? [line, ...(pointed(row) && carets.trim() ? [carets.trimEnd()] : [])]
          : [];
      });
      return `${colours.dim(sides[side])}\n${indent(lines.join('\n') || '(nothing)')}`;
    };
    return `${block(0)}\n${block(1)}`;
  }
  const bar = colours.dim(' │ ');
  const lines = rows.flatMap((row) => {
    const [left, right] = [draw(row, 0), draw(row, 1)];
    const gap = ' '.repeat(width - widthOf(row[0])) + bar;
    return [left[0] + gap + right[0], ...(pointed(row) ? [left[1] + gap + right[1]] : [])];
  });
  return [colours.dim(`${pad(sides[0], width)} │ ${sides[1]}`), ...lines]
    .map((line) => line.trimEnd())
    .join('\n');
}
