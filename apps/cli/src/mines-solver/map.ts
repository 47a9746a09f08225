import type { Colours } from '@tilegames/console/display';
import type { Layout } from '@tilegames/engine/mines';
import type { Analysis, Hint } from '@tilegames/engine/mines/solver';
import { symbolOf } from './board-text.ts';
import type { Seen } from './board.ts';
import type { Labelled } from './labels.ts';
import { uncertainPercent } from './sentences.ts';

type Paint = (text: string) => string;
type Drawn = readonly [text: string, paint?: Paint];

export const LEGEND = 'S safe   * mine   ! flag   % chance of a mine';

/** Each concealed tile's chance of a mine, among the numbers, with the tiles of a hint picked out. */
export function drawChances(
  { position, flags, assignment }: Seen,
  { probabilities }: Analysis,
  hint: Hint,
  colours: Colours,
): string {
  const flagged = new Set(flags);
  const clues = new Set(hint.clues);
  const decided = new Set(hint.kind === 'guess' ? [hint.index] : [...hint.safe, ...hint.mined]);
  return drawGrid({ ...position, assignment }, colours, (index) => {
    const tile = position.tiles[index]!;
    if (clues.has(index)) return [`${tile}`, (text) => colours.inverse(colours.cyan(text))];
    if (tile >= 0) return tile === 0 ? ['.', colours.dim] : [`${tile}`];
    const [text, paint] = drawChance(probabilities[index]!, colours);
    return [
      flagged.has(index) ? `!${text}` : text,
      decided.has(index) ? (shown) => colours.inverse(paint(shown)) : paint,
    ];
  });
}

function drawChance(chance: number, colours: Colours): readonly [string, Paint] {
  if (chance === 0) return ['S', (text) => colours.bold(colours.green(text))];
  if (chance === 1) return ['*', (text) => colours.bold(colours.red(text))];
  const text = `${uncertainPercent(chance)}%`;
  return [text, chance < 0.15 ? colours.green : chance < 0.4 ? colours.yellow : colours.red];
}

export function drawLayout(layout: Layout, assignment: boolean, colours: Colours): string {
  return drawGrid({ rows: layout.rows, cols: layout.cols, assignment }, colours, (index) => {
    const symbol = symbolOf(layout, index);
    if (symbol === '0') return ['.', colours.dim];
    return symbol === '*' ? [symbol, colours.red] : [symbol];
  });
}

/** A board that is too wide for the terminal is drawn in bands of columns, one under another. */
function drawGrid(
  { rows, cols, assignment }: Labelled,
  colours: Colours,
  draw: (index: number) => Drawn,
): string {
  const first = assignment ? 0 : 1;
  const label = (n: number): Drawn => [`${n + first}`, colours.dim];
  const lines = [
    { head: [''] as Drawn, tiles: Array.from({ length: cols }, (_, col) => label(col)) },
    ...Array.from({ length: rows }, (_, row) => ({
      head: label(row),
      tiles: Array.from({ length: cols }, (_, col) => draw(row * cols + col)),
    })),
  ];
  if (assignment) lines.reverse();

  const margin = label(rows - 1)[0].length;
  const width =
    1 + Math.max(...lines.map(({ tiles }) => Math.max(...tiles.map(([text]) => text.length))));
  const fitting = Math.max(1, Math.floor(((process.stdout.columns || Infinity) - margin) / width));
  const bands = Math.max(1, Math.ceil(cols / fitting));
  const perBand = Math.ceil(cols / bands);
  const pad = ([text, paint]: Drawn, to: number): string =>
    ' '.repeat(to - text.length) + (paint?.(text) ?? text);
  const drawBand = (_: unknown, band: number): string =>
    lines
      .map(({ head, tiles }) => {
        const shown = tiles.slice(band * perBand, (band + 1) * perBand);
        return pad(head, margin) + shown.map((tile) => pad(tile, width)).join('');
      })
      .join('\n');
  return Array.from({ length: bands }, drawBand).join('\n\n');
}
