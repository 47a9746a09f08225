// How a tile is drawn and named.
import type { ExposedTile, Labels } from '@tilegames/engine/mines';
import { icon } from '../game/drawing/frame.ts';
import type { Translate } from '../game/texts.ts';
import type { TileGrid } from '../game/drawing/tile-grid.ts';

export const FLAG_ICON = 'M6 20V4l13 4.5L6 13';
export const QUESTION_ICON = 'M8 9a4 4 0 1 1 6 3q-2 1-2 3M12 19v.1';
const MINE_ICON = 'M12 7a5 5 0 1 0 .1 0M12 3v18M3 12h18M6 6l12 12M18 6 6 18';

const TILE_ICONS: Readonly<Partial<Record<ExposedTile, string>>> = {
  flag: FLAG_ICON,
  question: QUESTION_ICON,
  mine: MINE_ICON,
  exploded: MINE_ICON,
  'wrong-flag': `${FLAG_ICON}M21 21 3 3`,
};

/** What a screen reader calls a tile. */
function nameOf(tile: ExposedTile, index: number, labels: Labels, text: Translate): string {
  const content =
    typeof tile === 'number' ? tile : text(tile === 'wrong-flag' ? 'wrongFlag' : tile);
  return text('tile', { content, ...labels.of(index) });
}

export function paintTile(
  grid: TileGrid,
  index: number,
  tile: ExposedTile,
  labels: Labels,
  text: Translate,
): void {
  const path = TILE_ICONS[tile];
  const name = nameOf(tile, index, labels, text);
  if (typeof tile === 'number') grid.paint(index, `revealed count-${tile}`, name, tile || '');
  else grid.paint(index, tile, name, path && icon(tile === 'exploded' ? 'mine' : tile, path));
}

/** For tiles that have just been painted: shows a flood, and gives what a screen reader is to say. */
export function showChange(grid: TileGrid, changed: ArrayLike<number>, text: Translate): string {
  if (changed.length < 2) return grid.cells[changed[0]!]?.ariaLabel ?? '';
  showFlood(grid, changed);
  return text('revealed', { count: changed.length });
}

/** More animations than this would cost the move its frame. */
const MOST_FLOODED = 120;

/** Lets a shade drain from tiles in the order in which they were revealed. They take clicks meanwhile. */
function showFlood({ cells }: TileGrid, flooded: ArrayLike<number>): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (let n = 0; n < Math.min(flooded.length, MOST_FLOODED); n++)
    cells[flooded[n]!]!.animate({ boxShadow: ['inset 0 0 0 1em #89b9', 'none'] }, 150 + 3 * n);
}
