import { symbolOf, type LayoutBoard, type PositionBoard } from '@tilegames/boards/mines';
import type { Colours } from '@tilegames/console/display';
import { Labels, type Layout } from '@tilegames/engine/mines';
import { rolesOf, wholePercent, type Analysis, type Hint } from '@tilegames/engine/mines/solver';

type Paint = (text: string) => string;
type Painted = readonly [text: string, paint?: Paint];

export const LEGEND = 'S safe   * mine   ! flag   % chance of a mine';

/** Each concealed tile's chance of a mine, among the numbers, with the tiles of a hint picked out. */
export function drawChances(
  { position, flags, rules }: PositionBoard,
  { probabilities }: Analysis,
  hint: Hint,
  colours: Colours,
): string {
  const flagged = new Set(flags);
  const roles = rolesOf(hint);
  return drawGrid(position, new Labels({ ...position, rules }), colours, (index) => {
    const tile = position.tiles[index]!;
    if (roles.get(index) === 'clue')
      return [`${tile}`, (text) => colours.inverse(colours.cyan(text))];
    if (tile >= 0) return tile === 0 ? ['.', colours.dim] : [`${tile}`];
    const [text, paint] = drawChance(probabilities[index]!, colours);
    return [
      flagged.has(index) ? `!${text}` : text,
      roles.has(index) ? (shown) => colours.inverse(paint(shown)) : paint,
    ];
  });
}

function drawChance(chance: number, colours: Colours): readonly [string, Paint] {
  if (chance === 0) return ['S', (text) => colours.bold(colours.green(text))];
  if (chance === 1) return ['*', (text) => colours.bold(colours.red(text))];
  const text = `${wholePercent(chance)}%`;
  return [text, chance < 0.15 ? colours.green : chance < 0.4 ? colours.yellow : colours.red];
}

export function drawLayout({ layout, rules }: LayoutBoard, colours: Colours): string {
  const { rows, cols } = layout;
  return drawGrid(layout, new Labels({ rows, cols, rules }), colours, (index) => {
    const symbol = symbolOf(layout, index);
    if (symbol === '0') return ['.', colours.dim];
    return symbol === '*' ? [symbol, colours.red] : [symbol];
  });
}

/** A board that is too wide for the terminal is drawn in bands of columns, one under another. */
function drawGrid(
  { rows, cols }: Pick<Layout, 'rows' | 'cols'>,
  { first, rowsRunUp }: Labels,
  colours: Colours,
  draw: (index: number) => Painted,
): string {
  const label = (n: number): Painted => [`${n + first}`, colours.dim];
  // Line 0 has the columns' labels. Tiles are drawn when they are needed, since they may be a million.
  const lines = [...Array(rows + 1).keys()];
  if (rowsRunUp) lines.reverse();
  const tileAt = (line: number, col: number): Painted =>
    line === 0 ? label(col) : draw((line - 1) * cols + col);

  const margin = label(rows - 1)[0].length;
  let width = 0;
  for (const line of lines)
    for (let col = 0; col < cols; col++) width = Math.max(width, 1 + tileAt(line, col)[0].length);
  const fitting = Math.max(1, Math.floor(((process.stdout.columns || Infinity) - margin) / width));
  const bands = Math.max(1, Math.ceil(cols / fitting));
  const perBand = Math.ceil(cols / bands);
  const columns = [...Array(cols).keys()];
  const pad = ([text, paint]: Painted, to: number): string =>
    ' '.repeat(to - text.length) + (paint?.(text) ?? text);
  const drawBand = (_: unknown, band: number): string =>
    lines
      .map((line) => {
        const shown = columns.slice(band * perBand, (band + 1) * perBand);
        const head = pad(line === 0 ? [''] : label(line - 1), margin);
        return head + shown.map((col) => pad(tileAt(line, col), width)).join('');
      })
      .join('\n');
  return Array.from({ length: bands }, drawBand).join('\n\n');
}
